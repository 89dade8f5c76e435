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
    nineteenth century: Left open, the two words are not shown to be one modifier of “fiction.”
    nineteenth-century-: The last hyphen wrongly ties the modifier to the noun it describes.
    nineteenth, century: A comma separates two adjectives, but the fiction is not both “nineteenth” and “century.”
  hints:
  - Ask whether “nineteenth” and “century” describe the fiction separately or as one idea.
  - They come before the noun. Recall how a two-word modifier is written there.
  why: “Nineteenth-century” takes a hyphen because the two words act as one modifier before the noun “fiction.”
- id: a2
  type: fill_in_the_blank
  ask: Choose the correctly hyphenated form.
  fill: It was a {*closely guarded|closely-guarded|closely-guarded-|closely, guarded} secret.
  wrong:
    closely-guarded: An adverb ending in -ly already points to the next word, so it needs no hyphen.
    closely-guarded-: An -ly adverb takes no hyphen, and a modifier is not tied to its noun.
    closely, guarded: The comma cuts “closely” off from the word that it modifies.
  hints:
  - Look at the ending of “closely,” and name its part of speech.
  - Recall the rule for that kind of word. Could a reader mistake which word it modifies?
  why: “Closely guarded” stays open, because an adverb ending in -ly takes no hyphen after it.
exercises:
- id: e1
  type: fill_in_the_blank
  ask: Choose the correctly hyphenated form.
  fill: The oak is {*ninety years old|ninety-years-old|ninety-year-old|ninety years-old}.
  wrong:
    ninety-years-old: Hyphens tie an age together before a noun, and no noun follows here.
    ninety-year-old: This form needs a noun after it, as in “a ninety-year-old oak.”
    ninety years-old: This ties “years” to “old,” although the phrase is not modifying a noun after it.
  hint: Check whether the age comes before a noun or stands alone after the verb.
  why: “Ninety years old” takes no hyphens because it follows the verb. It would be hyphenated before a noun, as in “a ninety-year-old oak.”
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
  hint: Look just after each bold phrase. Is there a noun that the two words describe together?
  why: “Long-term lease” and “last-minute appeal” need hyphens because the two words modify a noun after them. In “in the long term” and “at the last minute,” “term” and “minute” are themselves the nouns.
- id: e3
  type: fill_in_the_blank
  ask: Type the compound modifier.
  fill: A voyage lasting six weeks is a {=six-week|6-week} voyage.
  hint: Follow the pattern by which a walk of ten miles becomes “a ten-mile walk.”
  why: The answer is “six-week.” Before a noun, a number and its unit are hyphenated, and the unit is singular.
- id: e4
  type: pairing
  ask: Match phrase and meaning.
  pairs:
    three-hour tours: tours of three hours each
    three hour-long tours: three tours of one hour
    three-hour-old tours: tours begun three hours ago
  hint: Read the hyphenated words as one unit, and ask whether “three” is inside that unit or outside it.
  why: In “three-hour” and “three-hour-old,” the number counts hours, giving the tours’ length or age. In “three hour-long tours,” it stands outside the hyphen and counts the tours.
- id: e5
  type: fill_in_the_blank
  ask: Choose the correctly hyphenated form.
  fill: The bank offers {*short- and long-term|short and long-term|short-and-long-term|short- and long term} loans.
  wrong:
    short and long-term: Nothing ties “short” to “term,” so it reads as if the loans themselves were short.
    short-and-long-term: Linking every word makes one kind of loan out of two.
    short- and long term: “Long” and “term” form one modifier before “loans,” but nothing links them.
  hint: Write out the two kinds of loan in full. What must be left behind when their shared word is dropped?
  why: “Short- and long-term” stands for “short-term and long-term.” The first hyphen is suspended to hold the place of “term.”
- id: e6
  type: clickable_text
  ask: Choose the two words that need a hyphen between them.
  pick: The newly elected mayor gave a {*friendly} {*sounding} reply.
  hint: An -ly adverb takes no hyphen, but not every -ly word is an adverb. Test each one.
  why: “Friendly” is an adjective, so “friendly-sounding” needs a hyphen before “reply.” “Newly” is an -ly adverb, so “newly elected” stays open.
- id: e7
  type: selection
  ask: Which names a dealer in books that are rare?
  right: a rare-book dealer
  wrong:
    a rare book-dealer: This makes “book-dealer” the unit, so it is the dealer who is rare.
    a rare, book dealer: The comma separates “rare” from “book,” so it seems to describe the dealer.
    a rare-book-dealer: “Dealer” is the noun being described, so it should not be tied to its modifier.
  hint: Ask which noun “rare” should describe, and remember that a hyphen ties the words of a modifier together.
  why: In “a rare-book dealer,” the hyphen ties “rare” to “book,” so it is the books that are rare.
- id: e8
  type: fill_in_the_blank
  ask: Choose the correctly hyphenated form.
  fill: He made a {*take-it-or-leave-it|take it-or-leave it|take-it or leave-it|take it or leave-it} offer.
  wrong:
    take it-or-leave it: The first and last words are left outside the modifier.
    take-it or leave-it: This makes two separate modifiers, although the phrase names one kind of offer.
    take it or leave-it: Only the last two words are joined, so “take it or” is left loose.
  hint: Ask which words answer the question “What kind of offer?” They act together as one adjective.
  why: 'The whole phrase is one modifier before “offer,” so every word is linked: “take-it-or-leave-it.”'
- id: e9
  type: markdown_clickable_text
  ask: Choose the sentence with a hyphen error.
  pick: '{We took a little-used road.} {*It ended twenty-miles from town.} {There stood a half-built church.}'
  wrong:
    We took: “Little-used” is one modifier before “road,” so its hyphen is correct.
    There stood: “Half-built” is one modifier before “church,” so its hyphen is correct.
  hint: For each hyphenated pair, look for a noun right after it that the pair describes.
  why: “Twenty miles from town” needs no hyphen, because “miles” is the noun itself. The pair is not modifying a noun after it.
- id: e10
  type: fill_in_the_blank
  ask: Choose the correctly hyphenated form.
  fill: After the sofa tore, we had it {*re-covered|recovered|re covered|recover-ed} in green velvet.
  wrong:
    recovered: This verb means got back or got well, and the sofa was neither lost nor ill.
    re covered: The prefix “re” cannot stand alone as a word.
    recover-ed: The ending -ed is never set off with a hyphen.
  hint: Say in your own words what was done to the sofa, and make sure that the spelling cannot be read as another verb.
  why: “Re-covered” means covered again. The hyphen keeps it distinct from “recovered,” which means got back.
- id: e11
  type: fill_in_the_blank
  ask: Choose the correctly hyphenated form.
  fill: The study followed a thousand teenagers, all of them {*sixteen-year-olds|sixteen year-olds|sixteen-years-olds|sixteen-year olds}.
  wrong:
    sixteen year-olds: With “sixteen” left loose, this seems to count sixteen babies who are each a year old.
    sixteen-years-olds: The unit stays singular inside a compound, so “years” is wrong.
    sixteen-year olds: “Olds” is part of the compound and cannot stand by itself.
  hint: The age is being used as a noun. Ask which words belong to it, and which one should take the plural.
  why: 'An age used as a noun is hyphenated throughout, with the plural at the end: “sixteen-year-olds.”'
- id: e12
  type: selection
  ask: What does “more-experienced pilots” make clear?
  right: The pilots have greater experience.
  wrong:
    The pilots are more numerous.: That reading needs “more” to modify “pilots,” and the hyphen prevents it.
    The pilots are overqualified.: “More” makes a comparison, but it does not mean “too much.”
    The pilots are older.: The phrase says nothing about age, and an older pilot may have flown less.
  hint: Without the hyphen, the phrase could be read in two ways. See which word the hyphen ties “more” to.
  why: The hyphen ties “more” to “experienced,” so the pilots have greater experience. Without it, “more” might be counting pilots.
- id: e13
  type: fill_in_the_blank
  ask: Choose the correctly hyphenated form.
  fill: They will {*follow up with a follow-up|follow-up with a follow-up|follow-up with a follow up|follow up with a follow up} visit.
  wrong:
    follow-up with a follow-up: After “will,” the words are a verb, and a verb of this kind takes no hyphen.
    follow-up with a follow up: This hyphenates the verb and leaves the modifier of “visit” open.
    follow up with a follow up: The words before “visit” act as one modifier, but nothing links them.
  hint: The same two words appear twice. Decide what job they do after “will” and what job they do before “visit.”
  why: The verb “follow up” stays open, while “follow-up” is hyphenated because it modifies the noun “visit.”
- id: e14
  type: selection
  ask: Which is correct throughout?
  right: a poorly lit, smoke-filled room
  wrong:
    a poorly-lit, smoke-filled room: “Poorly” is an -ly adverb, so no hyphen should follow it.
    a poorly lit, smoke filled room: “Smoke” and “filled” act as one modifier before “room,” but nothing links them.
    a poorly-lit, smoke filled room: This puts a hyphen after an -ly adverb and fails to link “smoke” and “filled.”
  hint: Test the two modifiers separately. One begins with an -ly adverb, and the other begins with a noun.
  why: “Poorly lit” stays open because “poorly” is an -ly adverb. “Smoke-filled” takes a hyphen because a noun and a participle act as one modifier.
allow: [olds]
