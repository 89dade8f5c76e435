id: g11-clause-boundaries
name: Punctuate clause boundaries in context
strand: language
chapter: Usage and Conventions
order: 12
standards:
- L.11-12.2
demo:
- tell: Test each side of a boundary. Two independent clauses need a period, a semicolon, or a comma and conjunction.
  show: The ice broke; the boats sailed.
- tell: A colon follows a complete clause. No mark splits subject from verb.
  show: 'They lacked one thing: salt.'
- tell: A transition belongs with the clause whose logic it serves.
  show: Most left. A few stayed, however; they had nowhere to go.
  reveal:
    Why is the semicolon after “however”?: The contrast is with “Most left.”
assisted:
- id: a1
  type: fill_in_the_blank
  ask: Which choice conforms to the conventions of Standard English?
  fill: The canal was obsolete by {*1860; the|1860, the|1860 the|1860, and, the} railroads had taken its freight.
  wrong:
    1860, the: That is a splice.
    1860 the: The clauses are fused.
    1860, and, the: No comma follows “and.”
  hints:
  - Test both sides.
  - Each can stand alone.
  why: A semicolon joins independent clauses.
- id: a2
  type: fill_in_the_blank
  ask: Which choice conforms to the conventions of Standard English?
  fill: 'The pamphlet that provoked the {*riot was|riot, was|riot; was|riot: was} only eight pages long.'
  wrong:
    riot, was: That splits subject and verb.
    riot; was: Neither side is complete.
    'riot: was': No clause precedes.
  hints:
  - Find the subject.
  - Then find its verb.
  why: No mark belongs between them.
exercises:
- id: e1
  type: fill_in_the_blank
  ask: Which choice conforms to the conventions of Standard English?
  fill: Although the harvest was {*abundant, prices|abundant; prices|abundant. Prices|abundant, but prices} fell.
  wrong:
    abundant; prices: The first clause is dependent.
    abundant. Prices: That leaves a fragment.
    abundant, but prices: “Although” already contrasts.
  hint: Can the opening stand alone?
  why: A comma follows the dependent clause.
- id: e2
  type: fill_in_the_blank
  ask: Which choice conforms to the conventions of Standard English?
  fill: 'The expedition lacked two {*things: maps|things; maps|things maps|things. Maps} and luck.'
  wrong:
    things; maps: A fragment follows.
    things maps: A break is needed.
    things. Maps: That leaves a fragment.
  hint: The list explains a full clause.
  why: A colon introduces it.
- id: e3
  type: fill_in_the_blank
  ask: Which choice conforms to the conventions of Standard English?
  fill: The printer—a former {*sailor—set|sailor, set|sailor set|sailor; set} the type by hand.
  wrong:
    sailor, set: The marks must match.
    sailor set: The aside is unclosed.
    sailor; set: A semicolon cannot close it.
  hint: How does the aside open?
  why: A second dash closes it.
- id: e4
  type: text_drag_and_sort
  ask: Which mark fills each gap?
  groups:
    Comma:
    - The vote over ___ we left.
    - When it ended ___ we left.
    Semicolon:
    - The vote ended ___ we left.
    - It ended ___ therefore, we left.
  hint: Is the first part independent?
  why: Only independent clauses take the semicolon.
- id: e5
  type: fill_in_the_blank
  ask: Which choice conforms to the conventions of Standard English?
  fill: 'The collection includes {*letters, maps,|: letters, maps,|letters; maps,|letters, maps;} and deeds.'
  wrong:
    ': letters, maps,': The clause is unfinished.
    letters; maps,: The marks are mixed.
    letters, maps;: A simple list needs no semicolon.
  hint: The list is the verb’s object.
  why: Only ordinary commas are needed.
- id: e6
  type: fill_in_the_blank
  ask: Which choice conforms to the conventions of Standard English?
  fill: 'Novelist {*Willa Cather|Willa Cather,|, Willa Cather,|: Willa Cather} grew up in Nebraska.'
  wrong:
    Willa Cather,: That splits subject and verb.
    ', Willa Cather,': The name is essential.
    ': Willa Cather': No clause precedes.
  hint: Can the name be removed?
  why: A title directly before a name takes no marks.
- id: e7
  type: markdown_clickable_text
  ask: Choose the comma splice.
  pick: '{The river rising, we moved upstairs.} {*The water followed, it took the piano.} {We waited, cold but unhurt.}'
  wrong:
    The river: Its opening is a phrase.
    We waited: Only adjectives follow.
  hint: Look for two finite clauses.
  why: “The water followed” and “it took the piano” both stand alone.
- id: e8
  type: fill_in_the_blank
  ask: Which choice conforms to the conventions of Standard English?
  fill: 'Delegates came from Salem, {*Oregon; Macon, Georgia;|Oregon, Macon; Georgia,|Oregon; Macon, Georgia,|Oregon: Macon, Georgia;} and Dover, Delaware.'
  wrong:
    Oregon, Macon; Georgia,: The pairs are broken.
    Oregon; Macon, Georgia,: The separators differ.
    'Oregon: Macon, Georgia;': A colon cannot divide items.
  hint: The items contain commas.
  why: Semicolons separate the items.
- id: e9
  type: fill_in_the_blank
  ask: Which choice conforms to the conventions of Standard English?
  fill: The inventor died poor, her patents {*having|had|have|were} expired.
  wrong:
    had: That creates a splice.
    have: That creates a splice.
    were: That adds a finite clause.
  hint: Only a comma precedes.
  why: An absolute phrase may follow a comma.
- id: e10
  type: clickable_text
  ask: Choose the word that should be followed by a semicolon.
  pick: The editor trusted the poems she had {*chosen} the public, which had not been consulted, did not.
  hint: Find the second subject.
  why: A new clause begins at “the public.”
- id: e11
  type: fill_in_the_blank
  ask: Which choice conforms to the conventions of Standard English?
  fill: Scholars long wondered why the colony {*vanished.|vanished?|did vanish?|vanished;}
  wrong:
    vanished?: The question is indirect.
    did vanish?: The sentence is a statement.
    vanished;: Nothing follows.
  hint: Is it asking or reporting?
  why: An indirect question ends with a period.
- id: e12
  type: fill_in_the_blank
  ask: Which choice conforms to the conventions of Standard English?
  fill: Most critics hated the play. One did {*not, however;|not; however,|not, however,|not however} she called it a masterpiece.
  wrong:
    not; however,: Her praise does not contrast with not hating.
    not, however,: That is a splice.
    not however: The clauses are fused.
  hint: Which ideas contrast?
  why: “However” contrasts her with most critics, so it stays in the first clause.
- id: e13
  type: fill_in_the_blank
  ask: Which choice conforms to the conventions of Standard English?
  fill: The map had a flaw that no one {*suspected:|suspected,|suspected|suspected, and,} the lake it showed did not exist.
  wrong:
    suspected,: That is a splice.
    suspected: The clauses run together.
    suspected, and,: The last comma is stray.
  hint: The second clause names the flaw.
  why: A colon can introduce an explaining clause.
- id: e14
  type: fill_in_the_blank
  ask: Which choice conforms to the conventions of Standard English?
  fill: The claim that the letters, however eloquent, were {*forged rests|forged, rests|forged; rests|forged—rests} on a single watermark.
  wrong:
    forged, rests: That splits subject and verb.
    forged; rests: Neither side stands alone.
    forged—rests: No aside is open.
  hint: Find what “claim” does.
  why: The long subject runs straight into its verb.
allow: [unclosed]
