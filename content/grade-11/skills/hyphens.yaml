id: g11-hyphens
name: Hyphenate compound modifiers
strand: language
chapter: Usage and Conventions
order: 11
standards:
- L.11-12.2.a
demo:
- tell: Hyphenate words that act as one modifier before a noun.
  show: a **small-town** lawyer; a lawyer from a small town
- tell: Use no hyphen after an -ly adverb. Suspend a hyphen when a second part is shared.
  show: a widely read author; **first- and second-class** mail
- tell: A hyphen can change the meaning.
  show: a small-business owner
  reveal:
    What is small?: The business, not the owner.
assisted:
- id: a1
  type: fill_in_the_blank
  ask: Choose the correctly hyphenated form.
  fill: She studies {*nineteenth-century|nineteenth century|nineteenth-century-|nineteenth, century} fiction.
  wrong:
    nineteenth century: The modifier needs linking.
    nineteenth-century-: Do not link it to the noun.
    nineteenth, century: These are not separate adjectives.
  hints:
  - Two words form one idea.
  - They precede the noun.
  why: The compound modifier takes a hyphen.
- id: a2
  type: fill_in_the_blank
  ask: Choose the correctly hyphenated form.
  fill: It was a {*closely guarded|closely-guarded|closely-guarded-|closely, guarded} secret.
  wrong:
    closely-guarded: An -ly adverb needs no link.
    closely-guarded-: Neither link belongs.
    closely, guarded: Do not divide adverb and participle.
  hints:
  - Look at the first word.
  - What is its ending?
  why: An -ly adverb takes no hyphen.
exercises:
- id: e1
  type: fill_in_the_blank
  ask: Choose the correctly hyphenated form.
  fill: The oak is {*ninety years old|ninety-years-old|ninety-year-old|ninety years-old}.
  wrong:
    ninety-years-old: No noun follows.
    ninety-year-old: That form precedes a noun.
    ninety years-old: No link is needed.
  hint: Does a noun follow?
  why: After the verb, the age is open.
- id: e2
  type: text_drag_and_sort
  ask: Does the bold phrase need a hyphen?
  groups:
    'Yes':
    - a **long term** lease
    - a **last minute** appeal
    'No':
    - in the **long term**
    - at the **last minute**
  hint: Is it modifying a noun?
  why: The phrases are hyphenated only as modifiers.
- id: e3
  type: fill_in_the_blank
  ask: Type the compound modifier.
  fill: A voyage lasting six weeks is a {=six-week|6-week} voyage.
  hint: The unit becomes singular.
  why: “Six-week” is linked and drops the s.
- id: e4
  type: pairing
  ask: Match phrase and meaning.
  pairs:
    three-hour tours: tours of three hours each
    three hour-long tours: three tours of one hour
    three-hour-old tours: tours begun three hours ago
  hint: See which words are linked.
  why: Hyphens show what the number counts.
- id: e5
  type: fill_in_the_blank
  ask: Choose the correctly hyphenated form.
  fill: The bank offers {*short- and long-term|short and long-term|short-and-long-term|short- and long term} loans.
  wrong:
    short and long-term: The first half loses its link.
    short-and-long-term: That makes one kind.
    short- and long term: The second link is missing.
  hint: Both share a word.
  why: A suspended hyphen stands for “term.”
- id: e6
  type: clickable_text
  ask: Choose the two words that need a hyphen between them.
  pick: The newly elected mayor gave a {*friendly} {*sounding} reply.
  hint: Not every -ly word is an adverb.
  why: “Friendly” is an adjective, so “friendly-sounding” is linked.
- id: e7
  type: selection
  ask: Which names a dealer in books that are rare?
  right: a rare-book dealer
  wrong:
    a rare book-dealer: The dealer is rare.
    a rare, book dealer: The comma misleads.
    a rare-book-dealer: The noun should stand free.
  hint: Link the words that belong together.
  why: “Rare-book” is the modifier.
- id: e8
  type: fill_in_the_blank
  ask: Choose the correctly hyphenated form.
  fill: He made a {*take-it-or-leave-it|take it-or-leave it|take-it or leave-it|take it or leave-it} offer.
  wrong:
    take it-or-leave it: The ends are loose.
    take-it or leave-it: The middle is loose.
    take it or leave-it: Only one link appears.
  hint: The whole phrase is one adjective.
  why: Every word of it is linked.
- id: e9
  type: markdown_clickable_text
  ask: Choose the sentence with a hyphen error.
  pick: '{We took a little-used road.} {*It ended twenty-miles from town.} {There stood a half-built church.}'
  wrong:
    We took: The modifier precedes its noun.
    There stood: “Half-built” is one modifier.
  hint: Which compound modifies no noun?
  why: “Twenty miles” is a plain noun phrase.
- id: e10
  type: fill_in_the_blank
  ask: Choose the correctly hyphenated form.
  fill: After the sofa tore, we had it {*re-covered|recovered|re covered|recover-ed} in green velvet.
  wrong:
    recovered: That means regained.
    re covered: A prefix cannot stand alone.
    recover-ed: An ending takes no hyphen.
  hint: Avoid confusion with another verb.
  why: “Re-covered” means covered again.
- id: e11
  type: fill_in_the_blank
  ask: Choose the correctly hyphenated form.
  fill: The study followed a thousand teenagers, all of them {*sixteen-year-olds|sixteen year-olds|sixteen-years-olds|sixteen-year olds}.
  wrong:
    sixteen year-olds: That counts sixteen infants.
    sixteen-years-olds: The unit stays singular.
    sixteen-year olds: The last link is missing.
  hint: The subjects are teenagers.
  why: The whole age noun is linked.
- id: e12
  type: selection
  ask: What does “more-experienced pilots” make clear?
  right: The pilots have greater experience.
  wrong:
    The pilots are more numerous.: That reading is removed.
    The pilots are overqualified.: No excess is stated.
    The pilots are older.: Age is not stated.
  hint: What is “more” tied to?
  why: It modifies “experienced,” not “pilots.”
- id: e13
  type: fill_in_the_blank
  ask: Choose the correctly hyphenated form.
  fill: They will {*follow up with a follow-up|follow-up with a follow-up|follow-up with a follow up|follow up with a follow up} visit.
  wrong:
    follow-up with a follow-up: The verb stays open.
    follow-up with a follow up: The forms are reversed.
    follow up with a follow up: The modifier needs a link.
  hint: One is a verb.
  why: The verb is open; the modifier is hyphenated.
- id: e14
  type: selection
  ask: Which is correct throughout?
  right: a poorly lit, smoke-filled room
  wrong:
    a poorly-lit, smoke-filled room: The adverb takes no link.
    a poorly lit, smoke filled room: Noun and participle need one.
    a poorly-lit, smoke filled room: Both are wrong.
  hint: Apply two rules.
  why: Only “smoke-filled” is hyphenated.
allow: [olds]
