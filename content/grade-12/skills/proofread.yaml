id: g12-proofread
name: Proofread college and workplace documents
strand: language
chapter: The Copy Desk
order: 14
standards:
  - L.11-12.2.b
  - L.11-12.2
demo:
  - tell: A spelling checker misses real words in the wrong place.
    show: the **principle** investigator → **principal**
  - tell: Read once for words, once for marks and once for facts.
    show: "three references: Dr. Oduya and Ms. Pell"
  - tell: Slow down at the phrases you know best.
    show: Thank you for you’re consideration.
    reveal:
      What is wrong?: “You’re” should be “your.”
assisted:
  - id: a1
    type: clickable_text
    ask: Choose the wrong or misspelled word.
    pick: The new policy will {*supercede} all previous guidance on reimbursement.
    hints:
      - Check the longer words one syllable at a time.
      - One word has been given the ending of “precede,” though it has a different root.
    why: “Supercede” should be “supersede.” It comes from a root meaning sit, not from the root of “precede.”
  - id: a2
    type: dynamic_selection
    ask: Which choice is correct?
    text: The merger will ___ a complete change in leadership, replacing every officer.
    right: effect
    wrong:
      affect: To affect a change would be to influence one, but the merger causes this change.
      effects: “Will” must be followed by a base form, with no -s.
      infect: To infect is to pass on a disease.
    hints:
      - Decide whether the merger influences a change or causes it.
      - One word that is usually a noun can also be a verb with that meaning.
    why: As a verb, “effect” means bring about, and the merger will bring about a complete change.
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the wrong or misspelled word.
    pick: I served as the {*principle} liaison between the laboratory and its sponsors.
    hint: One word sounds right but is a noun standing where an adjective belongs.
    why: “Principle” should be “principal,” the adjective meaning chief. A principle is a rule or belief.
  - id: e2
    type: clickable_text
    ask: Choose the wrong or misspelled word.
    pick: The course is divided into four {*discreet} units, each assessed separately.
    hint: One word has a twin that sounds the same. Check that each describing word means what the sentence needs.
    why: “Discreet” means tactful. Units that are separate from one another are “discrete.”
  - id: e3
    type: clickable_text
    ask: Choose the wrong or misspelled word.
    pick: Last spring I {*lead} a committee that revised the accommodation policy.
    hint: Notice when this happened, and check each verb against that time.
    why: The past tense of “lead” is “led.” The spelling “lead” has that sound only when it names the metal.
  - id: e4
    type: dynamic_selection
    ask: Which choice is correct?
    text: The position requires three ___ experience.
    right: years’
    wrong:
      year’s: “Year’s” refers to one year, but there are three.
      years’s: A plural that ends in s does not take a second s.
      year: “Year” is singular and does not show the sense “of three years.”
    hint: The phrase means “experience of three years.” Form the plural first, and then the possessive.
    why: “Three years’ experience” uses the plural possessive, which adds only an apostrophe to “years.”
  - id: e5
    type: clickable_text
    ask: Choose the wrong or misspelled word.
    pick: Your seminar on maritime law first {*peaked} my interest in arbitration.
    hint: Ask what the seminar did for the writer, and check that each word really means that.
    why: “Peaked” means reached a high point. The verb for arousing interest is “piqued.”
  - id: e6
    type: dynamic_selection
    ask: Which choice is correct?
    text: The dean has agreed to write the ___ to our anthology.
    right: foreword
    wrong:
      forward: “Forward” is a direction, not a part of a book.
      foreward: The ending “-ward” shows direction, as in “homeward,” and does not belong here.
      forword: The prefix meaning before is spelled as it is in “forecast.”
    hint: Think about what this part of a book is made of and where it is placed.
    why: A “foreword” is an introduction, literally a word that comes before the main text.
  - id: e7
    type: markdown_clickable_text
    ask: Choose the sentence with an inconsistency.
    pick: "{The grant runs for two years.} {It provides $6,000 annually.} {*The full $18,000 must be spent on equipment.} {Reports are due each June.}"
    wrong:
      The grant: This gives the grant’s length, and no earlier statement conflicts with it.
      It provides: A yearly amount fits a two-year grant. Use it to check what follows.
      Reports: The date of the reports conflicts with nothing else.
    hint: Work through the figures in order, and see where they stop agreeing.
    why: Two years at $6,000 a year make $12,000, so “the full $18,000” is inconsistent.
  - id: e8
    type: clickable_text
    ask: Choose the wrong or misspelled word.
    pick: Contractors who {*flaunt} the safety rules will forfeit their deposits.
    hint: Ask what contractors would have to do to lose their deposits, and whether the sentence says that.
    why: To flaunt is to show off. The sentence needs “flout,” which means to defy a rule openly.
  - id: e9
    type: dynamic_selection
    ask: Which choice is correct?
    text: The board is ___ to raise dues again.
    right: loath
    wrong:
      loathe: “Loathe” is a verb meaning hate, so it cannot follow “is.”
      loathed: “Is loathed” would mean that people hate the board.
      loathing: “Loathing” means disgust and cannot be followed by “to raise.”
    hint: You need an adjective meaning reluctant.
    why: “Loath,” with no final e, is the adjective meaning reluctant. “Loathe” is the verb meaning hate.
  - id: e10
    type: fill_in_the_blank
    ask: Choose the correct words.
    fill: Her skills {*complement|compliment|complament|complemant} ours, and we rely on her {*counsel|council|consul|counsil}.
    wrong:
      compliment: To compliment is to praise, and skills cannot praise anything.
      complament: This is a misspelling, since no such word has an a in the middle.
      complemant: This is a misspelling, since the ending should be “-ment.”
      council: A council is a group of people who meet.
      consul: A consul is an official who serves abroad.
      counsil: This spelling blends two different words and is neither.
    hint: The first word should mean complete, and the second should mean advice.
    why: “Complement” means complete and is spelled much like it. “Counsel” is advice, the thing that a counselor gives.
  - id: e11
    type: clickable_text
    ask: Choose the wrong or misspelled word.
    pick: The auditors spent a week {*pouring} over the subsidiary’s questionable receipts.
    hint: Picture each word literally. Would auditors really do all of this?
    why: To study something closely is to “pore” over it, so the word should be “poring.” Pouring is done with liquids.
  - id: e12
    type: dynamic_selection
    ask: Which choice is correct?
    text: The code ___ gifts from vendors; accepting one is grounds for dismissal.
    right: proscribes
    wrong:
      prescribes: To prescribe is to recommend or require, but these gifts are punished.
      ascribes: To ascribe is to credit something to a cause or an author.
      subscribes: To subscribe is to sign up or to agree.
    hint: The second clause tells you how the code treats gifts. Check each prefix carefully.
    why: “Proscribes” means forbids, which explains why accepting a gift can lead to dismissal.
  - id: e13
    type: clickable_text
    ask: Choose the wrong or misspelled word.
    pick: Academic freedom is a central {*tenant} of the faculty’s governing charter.
    hint: Define each noun, and ask whether academic freedom or a charter could be that thing.
    why: A tenant rents property. The word for a principle or belief is “tenet.”
  - id: e14
    type: dynamic_selection
    ask: Which choice is correct?
    text: Three state ___ have approved the settlement.
    right: attorneys general
    wrong:
      attorney’s general: An apostrophe shows possession, but the sentence needs a plain plural.
      attorneys’ general: This is a plural possessive, but the officials own nothing here.
      attorney general’s: This is a singular possessive, but there are three officials.
    hint: Decide which word is the noun and whether it owns anything.
    why: The plural is “attorneys general,” because “attorney” is the noun and “general” is an adjective that follows it.
allow: [Pell, supercede]
