id: g12-advanced-hyphens
name: Edit hyphens in complex compounds
strand: language
chapter: The Copy Desk
order: 11
standards:
  - L.11-12.2.a
demo:
  - tell: Hyphenate words that act as one modifier before a noun, but not after an adverb ending in -ly.
    show: a **high-risk** loan; a **highly risky** loan
  - tell: A suspended hyphen holds the place of a shared word.
    show: "**short- and long-term** effects"
  - tell: A hyphen can change the meaning.
    show: re-sign / resign
    reveal:
      Which does a player do to stay?: Re-sign, that is, sign again.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which choice is correctly written for the meaning?
    text: The fund makes ___ loans.
    right: low- and middle-income
    wrong:
      low and middle-income: With nothing to tie “low” to “income,” the loans themselves seem to be low.
      low-and-middle income: This ties the two adjectives together and cuts both off from “income.”
      low- and middle income: “Middle income” also describes “loans” as a unit, but its words are not joined.
    hints:
      - Write out both kinds of loan in full. Which word do they share?
      - When a shared word is dropped, its hyphen stays behind.
    why: “Low- and middle-income” shortens “low-income and middle-income.” The first hyphen holds the place of the shared word.
  - id: a2
    type: dynamic_selection
    ask: Which choice is correctly written for the meaning?
    text: The upholsterer will ___ the chairs in linen.
    right: re-cover
    wrong:
      recover: “Recover” is read as “get back,” and the chairs have not been lost.
      re cover: “Re” is a prefix, so it cannot stand as a separate word.
      re-cover-: A hyphen at the end signals an omitted word, and none is omitted.
    hints:
      - The upholsterer is going to cover the chairs again.
      - Check whether each spelling could be mistaken for a different verb.
    why: “Re-cover” means cover again. The hyphen keeps it from being read as “recover,” to get back.
exercises:
  - id: e1
    type: dynamic_selection
    ask: Which choice is correctly written for the meaning?
    text: It was a ___ report.
    right: widely cited, peer-reviewed
    wrong:
      widely-cited, peer-reviewed: An adverb ending in -ly already points to the next word, so it takes no hyphen.
      widely-cited, peer reviewed: This hyphenates an -ly adverb, which needs no help, and fails to join a noun and a participle.
      widely cited-peer reviewed: This joins “cited” to “peer,” though they belong to different modifiers.
    hint: Treat each modifier separately, and check what part of speech begins it.
    why: “Widely cited” stays open because it begins with an -ly adverb. “Peer-reviewed” joins a noun and a participle before a noun, so it needs a hyphen.
  - id: e2
    type: dynamic_selection
    ask: Which choice is correctly written for the meaning?
    text: The statute is ___.
    right: ninety years old
    wrong:
      ninety-years-old: Hyphens bind an age that comes before a noun, and no noun follows here.
      ninety-year-old: This form belongs before a noun, as in “a ninety-year-old statute.”
      ninety years-old: Joining “years” to “old” cuts the unit off from its number.
    hint: Notice whether the age comes before the noun that it describes or after the verb.
    why: An age that follows the verb takes no hyphens, so the statute is “ninety years old.”
  - id: e3
    type: pairing
    ask: Match each phrase with its meaning.
    pairs:
      small-business owner: one who runs a little firm
      small business-owner: a proprietor who is short
      twenty-odd guests: slightly more than twenty
      twenty odd guests: exactly twenty, all peculiar
    hint: Read each hyphenated pair as a single word, and then ask what the remaining word describes.
    why: 'A hyphen makes a unit: “small-business” describes the firm, and “twenty-odd” means a little over twenty. Left outside a unit, “small” describes the owner and “odd” describes the guests.'
  - id: e4
    type: dynamic_selection
    ask: Which choice is correctly written for the meaning?
    text: She studies ___ trade.
    right: pre-1914
    wrong:
      pre 1914: “Pre” is a prefix, so it cannot stand as a separate word.
      pre1914: A prefix is not run straight into a numeral.
      pre-1914-: The last hyphen would tie the date to “trade,” but a modifier is not joined to its noun.
    hint: Ask how a prefix is attached when what follows is a numeral rather than a word.
    why: A prefix is joined to a numeral with one hyphen, as in “pre-1914.”
  - id: e5
    type: selection
    ask: Which means three shifts of eight hours each?
    right: three eight-hour shifts
    wrong:
      three-eight hour shifts: This joins the two numbers, though one counts shifts and the other counts hours.
      three-eight-hour shifts: This pulls “three” into the modifier, so it no longer counts the shifts.
      three- to eight-hour shifts: This describes shifts lasting anywhere from three to eight hours.
    hint: Decide which words tell how long a shift is and which word tells how many there are.
    why: In “three eight-hour shifts,” the hyphenated unit gives the length, and “three” stays outside it to count the shifts.
  - id: e6
    type: dynamic_selection
    ask: Which choice is correctly written for the meaning?
    text: The program serves ___.
    right: six- to nine-year-olds
    wrong:
      six to nine-year-olds: Nothing shows that “six” shares the ending “year-olds.”
      six- to nine-years-olds: Inside a compound, the unit of time is singular, as in “a two-week trip.”
      six- to nine year olds: The second age is a compound noun, but its words are not joined.
    hint: Write out both ages in full, and then remove only the words that they share.
    why: “Six- to nine-year-olds” shortens “six-year-olds to nine-year-olds.” The first hyphen holds the place of the shared ending.
  - id: e7
    type: text_drag_drop_small
    ask: Complete the sentence with the right prefixes.
    fill: The {*ex-}mayor, once in office for a decade, is a {*self-}taught economist who never had a teacher.
    wrong:
      all-: “All-” means completely, which says neither that she has left office nor how she learned.
      mid-: “Mid-” marks a middle point, as in “mid-July,” and neither gap calls for one.
    hint: Use the clues “once in office” and “never had a teacher.”
    why: An ex-mayor is a former mayor, and a self-taught person learned without a teacher. Both prefixes keep their hyphens.
  - id: e8
    type: dynamic_selection
    ask: Which choice is correctly written for the meaning?
    text: We will ___ after the interview.
    right: follow up
    wrong:
      follow-up: The hyphenated form is a noun or an adjective, but “will” needs a verb.
      followup: A verb and its particle are not closed up, as “followed up” shows.
      follow- up: A hyphen followed by a space signals an omitted word, and none is omitted.
    hint: Decide what part of speech follows “will,” and try putting the expression in the past tense.
    why: “Follow up” is a verb here, and a phrasal verb is written as two words with no hyphen.
  - id: e9
    type: dynamic_selection
    ask: Which choice is correctly written for the meaning?
    text: The exhibit is a faithful ___ of a Roman kitchen.
    right: re-creation
    wrong:
      recreation: “Recreation” is read as leisure, which is not what the exhibit is.
      re creation: “Re” is a prefix, so it cannot stand as a separate word.
      rec-reation: This break falls inside the root “creation.”
    hint: The kitchen has been created again. Check whether each spelling could be read as another word.
    why: A re-creation is something created again. The hyphen keeps it distinct from “recreation,” meaning leisure.
  - id: e10
    type: selection
    ask: Which phrase can only mean “tests that are more reliable,” never “additional reliable tests”?
    right: more-reliable tests
    wrong:
      more reliable tests: “More” could count the tests or modify “reliable.”
      more, reliable tests: The comma makes “more” count the tests.
      more reliable-tests: This joins the wrong pair of words.
    hint: Decide which two words must be read as a unit.
    why: The hyphen ties “more” to “reliable,” so it cannot measure the number of tests.
  - id: e11
    type: dynamic_selection
    ask: Which choice is correctly written for the meaning?
    text: It was a ___ offer.
    right: take-it-or-leave-it
    wrong:
      take-it or leave-it: This makes two separate modifiers out of one saying.
      take it-or-leave it: The first and last words are left outside the modifier.
      take-it-or-leave-it-: The last hyphen ties the modifier to “offer,” but the noun should stand free.
    hint: Find where the phrase that describes “offer” begins and ends.
    why: 'The whole phrase acts as one adjective, so all its words are linked: “a take-it-or-leave-it offer.”'
  - id: e12
    type: dynamic_selection
    ask: Which choice is correctly written for the meaning?
    text: The clinic studies ___ infections.
    right: drug-resistant and hospital-acquired
    wrong:
      drug- and hospital-acquired resistant: This implies “drug-acquired” and separates “resistant” from the word that it belongs with.
      drug-resistant- and hospital-acquired: The hyphen after “resistant” signals an omitted word, but none is omitted.
      drug resistant-and-hospital acquired: This joins words from different compounds and leaves each real pair apart.
    hint: Name the two kinds of infection. Do the two compounds share a word?
    why: “Drug-resistant” and “hospital-acquired” share no word, so each is written in full with its own hyphen.
  - id: e13
    type: selection
    ask: Which describes a detector of particles that have high energy?
    right: a high-energy-particle detector
    wrong:
      a high energy-particle detector: Left outside the compound, “high” describes the detector.
      a high, energy particle detector: The comma cuts “high” off from “energy,” the word that it describes.
      a high energy particle-detector: This joins “particle” to “detector” and leaves “high energy” unattached to the particles.
    hint: Find all the words that name the thing detected. They must read as one unit.
    why: In “a high-energy-particle detector,” three linked words name what is detected, so “high” cannot describe the machine.
  - id: e14
    type: dynamic_selection
    ask: Which choice is correctly written for the meaning?
    text: Both ___ hires receive training, whether they work forty hours or ten.
    right: full- and part-time
    wrong:
      full and part-time: With no hyphen after it, “full” describes the hires themselves.
      full-and part-time: With no space after its hyphen, “full” is joined to “and.”
      full- and -part time: The hyphen before “part” joins nothing, and “part time” is left open.
    hint: Write out both compounds, remove the shared word from the first, and see what is left.
    why: “Full- and part-time” shortens “full-time and part-time.” The first hyphen stays, followed by a space where “time” was.
allow: [olds, Unhyphenated]
