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
      - Check the longer words.
      - One has a root meaning “sit,” not “go.”
    why: The spelling is “supersede.”
  - id: a2
    type: dynamic_selection
    ask: Which choice is correct?
    text: The merger will ___ a complete change in leadership, replacing every officer.
    right: effect
    wrong:
      affect: That means influence.
      effects: “Will” takes a base form.
      infect: That means contaminate.
    hints:
      - The merger brings the change about.
      - One noun doubles as that verb.
    why: To effect is to bring about.
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the wrong or misspelled word.
    pick: I served as the {*principle} liaison between the laboratory and its sponsors.
    hint: Look for a homophone.
    why: “Principal” means chief.
  - id: e2
    type: clickable_text
    ask: Choose the wrong or misspelled word.
    pick: The course is divided into four {*discreet} units, each assessed separately.
    hint: One adjective has a twin.
    why: “Discrete” means separate.
  - id: e3
    type: clickable_text
    ask: Choose the wrong or misspelled word.
    pick: Last spring I {*lead} a committee that revised the accommodation policy.
    hint: Check the tense.
    why: The past tense is “led.”
  - id: e4
    type: dynamic_selection
    ask: Which choice is correct?
    text: The position requires three ___ experience.
    right: years’
    wrong:
      year’s: That is singular.
      years’s: A regular plural adds only the mark.
      year: It needs a plural possessive.
    hint: The phrase means “of three years.”
    why: The plural possessive is “years’.”
  - id: e5
    type: clickable_text
    ask: Choose the wrong or misspelled word.
    pick: Your seminar on maritime law first {*peaked} my interest in arbitration.
    hint: One verb should mean aroused.
    why: The word is “piqued.”
  - id: e6
    type: dynamic_selection
    ask: Which choice is correct?
    text: The dean has agreed to write the ___ to our anthology.
    right: foreword
    wrong:
      forward: That is a direction.
      foreward: This blends two words.
      forword: A letter is missing.
    hint: It comes before the main text.
    why: A foreword is a word placed before.
  - id: e7
    type: markdown_clickable_text
    ask: Choose the sentence with an inconsistency.
    pick: "{The grant runs for two years.} {It provides $6,000 annually.} {*The full $18,000 must be spent on equipment.} {Reports are due each June.}"
    wrong:
      The grant: This sets the term.
      It provides: This sets the rate.
      Reports: This conflicts with nothing.
    hint: Check the total against what precedes it.
    why: Two years at $6,000 make $12,000.
  - id: e8
    type: clickable_text
    ask: Choose the wrong or misspelled word.
    pick: Contractors who {*flaunt} the safety rules will forfeit their deposits.
    hint: One verb should mean defy.
    why: To defy a rule is to “flout” it.
  - id: e9
    type: dynamic_selection
    ask: Which choice is correct?
    text: The board is ___ to raise dues again.
    right: loath
    wrong:
      loathe: That is the verb.
      loathed: That means hated.
      loathing: That is disgust.
    hint: You need an adjective meaning reluctant.
    why: “Loath” has no final e.
  - id: e10
    type: fill_in_the_blank
    ask: Choose the correct words.
    fill: Her skills {*complement|compliment|complament|complemant} ours, and we rely on her {*counsel|council|consul|counsil}.
    wrong:
      compliment: That means praise.
      complament: It is misspelled.
      complemant: It is misspelled.
      council: That is a body.
      consul: That is an official.
      counsil: It is misspelled.
    hint: One means complete; one means advice.
    why: Skills complement, and advice is counsel.
  - id: e11
    type: clickable_text
    ask: Choose the wrong or misspelled word.
    pick: The auditors spent a week {*pouring} over the subsidiary’s questionable receipts.
    hint: Is any liquid involved?
    why: To study closely is to “pore.”
  - id: e12
    type: dynamic_selection
    ask: Which choice is correct?
    text: The code ___ gifts from vendors; accepting one is grounds for dismissal.
    right: proscribes
    wrong:
      prescribes: That means requires.
      ascribes: That means attributes.
      subscribes: That means signs up.
    hint: The gifts are banned.
    why: To proscribe is to forbid.
  - id: e13
    type: clickable_text
    ask: Choose the wrong or misspelled word.
    pick: Academic freedom is a central {*tenant} of the faculty’s governing charter.
    hint: One noun should mean principle.
    why: The word is “tenet.”
  - id: e14
    type: dynamic_selection
    ask: Which choice is correct?
    text: Three state ___ have approved the settlement.
    right: attorneys general
    wrong:
      attorney’s general: Nothing is possessed.
      attorneys’ general: The plural needs no apostrophe.
      attorney general’s: This is a singular possessive.
    hint: Decide which word is the noun and whether it owns anything.
    why: The noun “attorney” takes the plural, and “general” modifies it.
allow: [Pell, supercede]
