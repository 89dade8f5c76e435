id: g10-spelling
name: Proofread spelling and tricky possessives
strand: language
chapter: Punctuation with Purpose
order: 14
standards:
  - L.9-10.2.c
demo:
  - tell: Proofread possessives by asking **who owns what**. Joint owners share one apostrophe; separate owners each take their own.
    show: |-
      Gilbert and Sullivan**’s** operas
      Keats**’s** and Shelley**’s** graves
  - tell: Make a plural first, then add the possessive. A compound takes its possessive at the end.
    show: |-
      the Joneses**’** gate
      my sister-in-law**’s** car
  - tell: British texts use spellings that American essays should change, except inside quotations.
    show: |-
      colour → color
      centre → center
      defence → defense
  - tell: Try all three checks.
    show: The Smith’s neighbour waved to them.
    reveal:
      What needs repair?: 'Write “The Smiths’ neighbor”: a plural owner and an American spelling.'
assisted:
  - id: a1
    text: We staged ___ comedy.
    type: dynamic_selection
    ask: The two wrote the play together. Which form fits?
    right: Beaumont and Fletcher’s
    wrong:
      Beaumont’s and Fletcher: The possessive is on the wrong name.
      Beaumont and Fletchers: There is no apostrophe.
      Beaumont and Fletchers’: This makes Fletcher plural.
    hints:
      - Is ownership joint or separate?
      - Treat the pair as one unit.
    why: Joint owners take one possessive, on the last name.
  - id: a2
    type: clickable_text
    ask: Choose the word to change for an American essay.
    pick: The hero defends his {*honour} with more courage than sense.
    hints:
      - Look at word endings.
      - American spelling often drops a vowel.
    why: American spelling uses “honor.”
exercises:
  - id: e1
    type: fill_in_the_blank
    ask: Choose the correct form.
    fill: The {*children’s|childrens’|childrens|childrens’s} ward was full.
    wrong:
      childrens’: The plural has no s.
      childrens: A possessive needs an apostrophe.
      childrens’s: This adds a needless s.
    hint: Write the plural first.
    why: “Children” takes an apostrophe and s.
  - id: e2
    type: text_drag_and_sort
    ask: Sort the spellings.
    groups:
      American:
        - theater
        - analyze
        - traveler
      British:
        - theatre
        - analyse
        - traveller
    hint: Look at endings and doubled letters.
    why: American usage prefers -er, -yze and a single l here.
  - id: e3
    text: ___ styles could hardly differ more.
    type: dynamic_selection
    ask: Each poet had her own style. Which form fits?
    right: Rossetti’s and Browning’s
    wrong:
      Rossetti and Browning’s: This shows joint ownership.
      Rossetti’s and Browning: The second owner is unmarked.
      Rossettis and Brownings: These are plurals.
    hint: Do they share the styles?
    why: Separate owners each take a possessive.
  - id: e4
    type: fill_in_the_blank
    ask: The whole Hughes family owns the farm. Choose the form.
    fill: We camped on the {*Hugheses’|Hughes’s|Hughe’s|Hugheses} farm.
    wrong:
      Hughes’s: This refers to one person.
      Hughe’s: This breaks into the name.
      Hugheses: This is plural but not possessive.
    hint: Make the name plural first.
    why: The plural “Hugheses” takes a final apostrophe.
  - id: e5
    type: fill_in_the_blank
    ask: Type the American spelling of “defence.”
    fill: The lawyer opened the case for the {=defense}.
    hint: One consonant changes.
    why: American English writes “defense.”
  - id: e6
    type: clickable_text
    ask: Choose the misspelled word.
    pick: The new edition will {*supercede} the old one, whose errors embarrassed its editor.
    hint: One word has been wrongly modeled on “precede.”
    why: The correct spelling is “supersede.”
  - id: e7
    text: The decision was the ___ alone.
    type: dynamic_selection
    ask: Which form fits?
    right: editor in chief’s
    wrong:
      editor’s in chief: The possessive belongs at the end.
      editors in chief: This is a plural.
      editor in chiefs’: This makes the wrong word plural.
    hint: Treat the title as a single word.
    why: A compound takes its possessive on the last word.
  - id: e8
    type: text_drag_drop
    ask: Complete the sentence.
    fill: The company, {*whose} founder has retired, is giving {*its} staff two {*weeks’} pay.
    wrong:
      who’s: This means “who is.”
      it’s: This means “it is.”
      week’s: This is singular.
    hint: Possessive pronouns have no apostrophes, but measures of time do.
    why: “Whose” and “its” are possessive pronouns; “weeks’” is a plural possessive.
  - id: e9
    type: markdown_clickable_text
    ask: Choose the sentence with an error.
    pick: '{The fault was nobody else’s.} {*The carriage at the door was their’s.} {Both ladies’ trunks were aboard.} {A day’s journey lay ahead.}'
    wrong:
      The fault: “Else” correctly takes the possessive.
      Both ladies: The plural possessive is right.
      A day’s: A measure of time takes an apostrophe.
    hint: Check the pronouns.
    why: “Theirs” never has an apostrophe.
  - id: e10
    type: fill_in_the_blank
    ask: Type the noun formed from “maintain.”
    fill: The estate’s {=maintenance} cost more than its farms earned.
    hint: The vowels in the second syllable change.
    why: “Maintain” becomes “maintenance.”
  - id: e11
    type: selection
    ask: A British source reads “a grey harbour.” Which sentence is right for an American essay?
    right: The color of “a grey harbour” sets the mood.
    wrong:
      The colour of “a grey harbour” sets the mood.: Your own words need American spelling.
      The color of “a gray harbor” sets the mood.: The quotation has been altered.
      The colour of “a gray harbor” sets the mood.: Both conventions are reversed.
    hint: Treat your words and the source’s words separately.
    why: Use American spelling yourself, but copy quotations exactly.
  - id: e12
    type: multi_selection
    ask: Choose the three correctly spelled words.
    right:
      - conscientious
      - liaison
      - millennium
    wrong:
      occurence: A consonant should be doubled.
      perseverence: The ending has the wrong vowel.
    hint: Check doubled letters and endings.
    why: The other two should be “occurrence” and “perseverance.”
  - id: e13
    type: pairing
    ask: Match each phrase with its meaning.
    pairs:
      my brother-in-law’s shop: One man owns it.
      my brothers-in-law’s shop: Several relatives own it.
      Al and Jo’s shops: Two people own them together.
      Al’s and Jo’s shops: Two people own them separately.
    hint: Find the plural markers, then the possessives.
    why: The plural goes on “brother”; the number of possessives shows joint or separate ownership.
  - id: e14
    type: selection
    ask: Which sentence is correct in every detail?
    right: The Davises’ lawyer gave them three months’ notice.
    wrong:
      The Davis’s lawyer gave them three months’ notice.: The family name must be plural.
      The Davises’ lawyer gave them three month’s notice.: Three months is plural.
      The Davises lawyer gave them three months notice.: Both apostrophes are missing.
    hint: There are two plural possessives.
    why: Both “Davises” and “months” take a final apostrophe.
allow: [Joneses, colour, centre, defence, neighbour, honour, theatre, analyse, traveller, Hugheses, supercede, grey, harbour, Davises]
