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
      low and middle-income: The first compound loses its link.
      low-and-middle income: The wrong words are joined.
      low- and middle income: The second is left open.
    hints:
      - Two compounds share a word.
      - Mark the place where it is omitted.
    why: The suspended hyphen stands for “income.”
  - id: a2
    type: dynamic_selection
    ask: Which choice is correctly written for the meaning?
    text: The upholsterer will ___ the chairs in linen.
    right: re-cover
    wrong:
      recover: That means get back.
      re cover: A prefix cannot stand alone.
      re-cover-: Nothing is suspended.
    hints:
      - The meaning is “cover again.”
      - Avoid confusion with another verb.
    why: The hyphen separates it from “recover.”
exercises:
  - id: e1
    type: dynamic_selection
    ask: Which choice is correctly written for the meaning?
    text: It was a ___ report.
    right: widely cited, peer-reviewed
    wrong:
      widely-cited, peer-reviewed: An -ly adverb takes no hyphen.
      widely-cited, peer reviewed: Both are reversed.
      widely cited-peer reviewed: The wrong words are joined.
    hint: Treat each modifier separately.
    why: Only the noun-participle pair needs a hyphen.
  - id: e2
    type: dynamic_selection
    ask: Which choice is correctly written for the meaning?
    text: The statute is ___.
    right: ninety years old
    wrong:
      ninety-years-old: No noun follows.
      ninety-year-old: That form precedes a noun.
      ninety years-old: No words need joining.
    hint: Note the position.
    why: An age after the verb stays open.
  - id: e3
    type: pairing
    ask: Match each phrase with its meaning.
    pairs:
      small-business owner: one who runs a little firm
      small business-owner: a proprietor who is short
      twenty-odd guests: slightly more than twenty
      twenty odd guests: exactly twenty, all peculiar
    hint: A hyphen binds its two words first.
    why: The hyphen shows which words form a unit.
  - id: e4
    type: dynamic_selection
    ask: Which choice is correctly written for the meaning?
    text: She studies ___ trade.
    right: pre-1914
    wrong:
      pre 1914: A prefix cannot stand alone.
      pre1914: A numeral needs separation.
      pre-1914-: Nothing is suspended.
    hint: A prefix meets a numeral.
    why: A hyphen joins a prefix to a date.
  - id: e5
    type: selection
    ask: Which means three shifts of eight hours each?
    right: three eight-hour shifts
    wrong:
      three-eight hour shifts: This joins the numbers.
      three-eight-hour shifts: This makes one modifier.
      three- to eight-hour shifts: This is a range.
    hint: Keep the count outside the compound.
    why: “Three” counts; “eight-hour” describes.
  - id: e6
    type: dynamic_selection
    ask: Which choice is correctly written for the meaning?
    text: The program serves ___.
    right: six- to nine-year-olds
    wrong:
      six to nine-year-olds: The first age needs a hyphen.
      six- to nine-years-olds: The unit is singular.
      six- to nine year olds: The full compound is open.
    hint: Two ages share an ending.
    why: The suspended hyphen stands for “year-olds.”
  - id: e7
    type: text_drag_drop_small
    ask: Complete the sentence with the right prefixes.
    fill: The {*ex-}mayor, once in office for a decade, is a {*self-}taught economist who never had a teacher.
    wrong:
      all-: It fits neither meaning.
      mid-: It marks a middle point.
    hint: One means former.
    why: “Ex-” and “self-” keep their hyphens.
  - id: e8
    type: dynamic_selection
    ask: Which choice is correctly written for the meaning?
    text: We will ___ after the interview.
    right: follow up
    wrong:
      follow-up: That is the noun or adjective.
      followup: The verb is two words.
      follow- up: Nothing is suspended.
    hint: What part of speech follows “will”?
    why: A phrasal verb stays open.
  - id: e9
    type: dynamic_selection
    ask: Which choice is correctly written for the meaning?
    text: The exhibit is a faithful ___ of a Roman kitchen.
    right: re-creation
    wrong:
      recreation: Without a hyphen, the word is read as leisure.
      re creation: A prefix cannot stand alone.
      rec-reation: This splits the root.
    hint: It has been created again.
    why: The hyphen distinguishes it from leisure.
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
      take-it or leave-it: This makes two modifiers.
      take it-or-leave it: The ends are loose.
      take-it-or-leave-it-: The noun is not joined.
    hint: The whole phrase is one adjective.
    why: Every word within the modifier is linked.
  - id: e12
    type: dynamic_selection
    ask: Which choice is correctly written for the meaning?
    text: The clinic studies ___ infections.
    right: drug-resistant and hospital-acquired
    wrong:
      drug- and hospital-acquired resistant: This garbles the compounds.
      drug-resistant- and hospital-acquired: Nothing is omitted.
      drug resistant-and-hospital acquired: The wrong words are joined.
    hint: Do the compounds share a word?
    why: With no shared element, each is written in full.
  - id: e13
    type: selection
    ask: Which describes a detector of particles that have high energy?
    right: a high-energy-particle detector
    wrong:
      a high energy-particle detector: This makes the detector high.
      a high, energy particle detector: The comma separates the unit.
      a high energy particle-detector: “High energy” is left unbound.
    hint: Bind everything that names what is detected.
    why: The three linked words form one modifier.
  - id: e14
    type: dynamic_selection
    ask: Which choice is correctly written for the meaning?
    text: Both ___ hires receive training, whether they work forty hours or ten.
    right: full- and part-time
    wrong:
      full and part-time: This calls some hires “full.”
      full-and part-time: A space must follow the suspended hyphen.
      full- and -part time: A hyphen is misplaced.
    hint: Mind the space.
    why: A suspended hyphen is followed by a space.
allow: [olds, Unhyphenated]
