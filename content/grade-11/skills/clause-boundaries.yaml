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
    1860, the: A comma alone cannot join two independent clauses; that is a comma splice.
    1860 the: With no mark, the two independent clauses run together.
    1860, and, the: A comma may come before this “and,” but none belongs after it.
  hints:
  - Read the words on each side of the gap, and ask whether they could be a sentence alone.
  - Both sides are independent clauses. Which choice is strong enough to join them and adds no stray mark?
  why: “The canal was obsolete by 1860” and “the railroads had taken its freight” are both independent clauses, so a semicolon joins them.
- id: a2
  type: fill_in_the_blank
  ask: Which choice conforms to the conventions of Standard English?
  fill: 'The pamphlet that provoked the {*riot was|riot, was|riot; was|riot: was} only eight pages long.'
  wrong:
    riot, was: This comma cuts the subject off from its verb.
    riot; was: A semicolon needs a complete clause on each side, and neither side is one.
    'riot: was': A colon must follow a complete clause, and the words before it have no main verb.
  hints:
  - Find the whole subject by asking what was only eight pages long.
  - The gap falls where the subject meets its verb. Recall the rule for that position.
  why: “The pamphlet that provoked the riot” is the subject and “was” is its verb, so no mark belongs between them.
exercises:
- id: e1
  type: fill_in_the_blank
  ask: Which choice conforms to the conventions of Standard English?
  fill: Although the harvest was {*abundant, prices|abundant; prices|abundant. Prices|abundant, but prices} fell.
  wrong:
    abundant; prices: A semicolon joins independent clauses, but a clause beginning with “Although” cannot stand alone.
    abundant. Prices: A period leaves “Although the harvest was abundant” as a fragment.
    abundant, but prices: “Although” already signals the contrast, and adding “but” leaves no main clause.
  hint: Ask whether the words beginning with “Although” could stand alone as a sentence.
  why: “Although the harvest was abundant” is a dependent clause, so a comma links it to the main clause, “prices fell.”
- id: e2
  type: fill_in_the_blank
  ask: Which choice conforms to the conventions of Standard English?
  fill: 'The expedition lacked two {*things: maps|things; maps|things maps|things. Maps} and luck.'
  wrong:
    things; maps: A semicolon needs a complete clause after it, and “maps and luck” has no verb.
    things maps: With no break, “things” runs straight into the list that explains it.
    things. Maps: A period leaves “Maps and luck” as a fragment.
  hint: Test whether each side could stand alone, and ask how “maps and luck” relates to “two things.”
  why: A colon is right because a complete clause, “The expedition lacked two things,” introduces the items that explain it.
- id: e3
  type: fill_in_the_blank
  ask: Which choice conforms to the conventions of Standard English?
  fill: The printer—a former {*sailor—set|sailor, set|sailor set|sailor; set} the type by hand.
  wrong:
    sailor, set: The marks around an aside must match, and this one does not open with a comma.
    sailor set: The aside is opened but never closed, so it runs into the verb.
    sailor; set: A semicolon cannot close an aside, and here it cuts the subject off from its verb.
  hint: “A former sailor” interrupts the sentence. Look at how the interruption begins.
  why: The aside “a former sailor” opens with a dash, so it must close with a dash.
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
  hint: Cover everything after the gap, and ask whether what is left could be a sentence.
  why: “The vote ended” and “It ended” are independent clauses, so a semicolon joins each to the next clause. “The vote over” and “When it ended” cannot stand alone, so they take a comma.
- id: e5
  type: fill_in_the_blank
  ask: Which choice conforms to the conventions of Standard English?
  fill: 'The collection includes {*letters, maps,|: letters, maps,|letters; maps,|letters, maps;} and deeds.'
  wrong:
    ': letters, maps,': A colon must follow a complete clause, and “The collection includes” is unfinished.
    letters; maps,: This separates the items of one list with two different marks.
    letters, maps;: A semicolon is not needed in a list of single words, and it does not match the earlier mark.
  hint: Ask whether “The collection includes” is a complete clause, and whether any item has a comma inside it.
  why: The list is the object of “includes,” so nothing comes before it, and ordinary commas separate “letters, maps, and deeds.”
- id: e6
  type: fill_in_the_blank
  ask: Which choice conforms to the conventions of Standard English?
  fill: 'Novelist {*Willa Cather|Willa Cather,|, Willa Cather,|: Willa Cather} grew up in Nebraska.'
  wrong:
    Willa Cather,: This comma cuts the subject off from its verb, “grew.”
    ', Willa Cather,': A pair of commas marks the name as removable, but “Novelist grew up in Nebraska” does not work.
    ': Willa Cather': A colon must follow a complete clause, and “Novelist” is only one word.
  hint: Take the name out and see whether the sentence still works. Only removable words are set off.
  why: “Novelist” works as a title, and the name after it is essential, so “Novelist Willa Cather grew up” takes no marks.
- id: e7
  type: markdown_clickable_text
  ask: Choose the comma splice.
  pick: '{The river rising, we moved upstairs.} {*The water followed, it took the piano.} {We waited, cold but unhurt.}'
  wrong:
    The river: “The river rising” is a phrase that cannot stand alone, so a comma is right after it.
    We waited: “Cold but unhurt” has no subject or verb, so the comma does not join two clauses.
  hint: In each sentence, test whether the words on both sides of the comma could stand alone.
  why: “The water followed” and “it took the piano” are both independent clauses. Joining them with only a comma makes a splice.
- id: e8
  type: fill_in_the_blank
  ask: Which choice conforms to the conventions of Standard English?
  fill: 'Delegates came from Salem, {*Oregon; Macon, Georgia;|Oregon, Macon; Georgia,|Oregon; Macon, Georgia,|Oregon: Macon, Georgia;} and Dover, Delaware.'
  wrong:
    Oregon, Macon; Georgia,: This puts a semicolon between Macon and its own state, which breaks up the pair.
    Oregon; Macon, Georgia,: The first two items are separated by one mark and the last two by another.
    'Oregon: Macon, Georgia;': A colon introduces a list; it cannot separate one item from the next.
  hint: Each item is a city and its state, with a comma inside. How can a reader tell where one item ends?
  why: 'When the items in a list contain commas, semicolons separate them: Salem, Oregon; Macon, Georgia; and Dover, Delaware.'
- id: e9
  type: fill_in_the_blank
  ask: Which choice conforms to the conventions of Standard English?
  fill: The inventor died poor, her patents {*having|had|have|were} expired.
  wrong:
    had: “Her patents had expired” could stand alone, so joining it with a comma makes a splice.
    have: “Her patents have expired” is a complete clause, so the comma becomes a splice.
    were: “Were” makes a second independent clause, which a comma alone cannot join.
  hint: Only a comma follows “The inventor died poor.” Can the words after it be a complete clause?
  why: “Her patents having expired” is an absolute phrase, not a clause, so a comma is enough to attach it.
- id: e10
  type: clickable_text
  ask: Choose the word that should be followed by a semicolon.
  pick: The editor trusted the poems she had {*chosen} the public, which had not been consulted, did not.
  hint: Find who “did not” at the end of the sentence. That subject begins a second clause.
  why: The semicolon follows “chosen,” where the first independent clause ends. The second is “the public … did not.”
- id: e11
  type: fill_in_the_blank
  ask: Which choice conforms to the conventions of Standard English?
  fill: Scholars long wondered why the colony {*vanished.|vanished?|did vanish?|vanished;}
  wrong:
    vanished?: The sentence tells us that scholars had a question, but it does not ask one.
    did vanish?: Adding “did” and a question mark treats a report as if it were a direct question.
    vanished;: A semicolon cannot end a sentence, since another clause must follow it.
  hint: Decide whether the sentence asks a question or only reports that someone had one.
  why: The sentence reports what scholars wondered. An indirect question like this is a statement, so it ends with a period.
- id: e12
  type: fill_in_the_blank
  ask: Which choice conforms to the conventions of Standard English?
  fill: Most critics hated the play. One did {*not, however;|not; however,|not, however,|not however} she called it a masterpiece.
  wrong:
    not; however,: This makes “however” contrast not hating the play with calling it a masterpiece, but those ideas agree.
    not, however,: A comma alone cannot join the two independent clauses, even with “however.”
    not however: With no marks, the two independent clauses run together.
  hint: Find where one clause ends and the next begins. Then ask which two ideas “however” is contrasting.
  why: “However” contrasts this critic with most critics, so it belongs with “One did not.” The semicolon comes after it, before the next independent clause.
- id: e13
  type: fill_in_the_blank
  ask: Which choice conforms to the conventions of Standard English?
  fill: The map had a flaw that no one {*suspected:|suspected,|suspected|suspected, and,} the lake it showed did not exist.
  wrong:
    suspected,: Both sides are independent clauses, so a comma alone makes a splice.
    suspected: With no mark, the clauses run together and seem to say that no one suspected the lake.
    suspected, and,: No comma belongs after “and,” and the second clause explains the first instead of adding to it.
  hint: Test whether each side could stand alone, and ask what the second part tells you about the “flaw.”
  why: A colon is right because the first clause is complete and the second explains what the flaw was.
- id: e14
  type: fill_in_the_blank
  ask: Which choice conforms to the conventions of Standard English?
  fill: The claim that the letters, however eloquent, were {*forged rests|forged, rests|forged; rests|forged—rests} on a single watermark.
  wrong:
    forged, rests: The aside “however eloquent” is already closed, so this comma only splits subject from verb.
    forged; rests: A semicolon needs a complete clause on each side, and neither side is one.
    forged—rests: There is no earlier dash for this one to pair with, so it only splits subject from verb.
  hint: Find the verb that goes with “The claim,” and notice where the gap falls between them.
  why: Everything from “The claim” to “forged” is the subject, and “rests” is its verb. Even a long subject takes no mark before its verb.
allow: [unclosed]
