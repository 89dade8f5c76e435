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
      Beaumont’s and Fletcher: The possessive sits on the first name only, which leaves Fletcher unconnected to the play.
      Beaumont and Fletchers: With no apostrophe, the second name is a plural instead of a possessive.
      Beaumont and Fletchers’: An apostrophe after the s suggests that several people were named Fletcher.
    hints:
      - Is ownership joint or separate?
      - Treat the pair as one unit.
    why: 'Joint owners share one possessive, placed on the last name: “Beaumont and Fletcher’s comedy.”'
  - id: a2
    type: clickable_text
    ask: Choose the word to change for an American essay.
    pick: The hero defends his {*honour} with more courage than sense.
    hints:
      - Look at word endings.
      - American spelling often drops a vowel.
    why: “Honour” is the British spelling. American English drops the u and writes “honor.”
exercises:
  - id: e1
    type: fill_in_the_blank
    ask: Choose the correct form.
    fill: The {*children’s|childrens’|childrens|childrens’s} ward was full.
    wrong:
      childrens’: The plural of “child” does not end in s, so there is no s for the apostrophe to follow.
      childrens: A possessive needs an apostrophe.
      childrens’s: “Children” is already plural, so it needs no extra s before the possessive ending.
    hint: Write the plural first.
    why: '“Children” is already plural and does not end in s, so it adds an apostrophe and s: “children’s.”'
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
    why: American English writes “theater,” “analyze” and “traveler,” with -er, -yze and one l. British English uses -re, -yse and a double l.
  - id: e3
    text: ___ styles could hardly differ more.
    type: dynamic_selection
    ask: Each poet had her own style. Which form fits?
    right: Rossetti’s and Browning’s
    wrong:
      Rossetti and Browning’s: A single possessive on the last name would mean that the two poets shared their styles.
      Rossetti’s and Browning: Browning has a style too, but nothing marks her as an owner.
      Rossettis and Brownings: With no apostrophes, these names are plurals instead of possessives.
    hint: Do they share the styles?
    why: 'Each poet has her own style, and separate owners each take a possessive: “Rossetti’s and Browning’s.”'
  - id: e4
    type: fill_in_the_blank
    ask: The whole Hughes family owns the farm. Choose the form.
    fill: We camped on the {*Hugheses’|Hughes’s|Hughe’s|Hugheses} farm.
    wrong:
      Hughes’s: This shows that one person named Hughes owns the farm, not a whole family.
      Hughe’s: The name is Hughes, and an apostrophe cannot go inside it.
      Hugheses: This is plural but not possessive.
    hint: Make the name plural first.
    why: A name ending in s adds -es for the plural, “Hugheses,” and the possessive apostrophe goes after that.
  - id: e5
    type: fill_in_the_blank
    ask: Type the American spelling of “defence.”
    fill: The lawyer opened the case for the {=defense}.
    hint: One consonant changes.
    why: 'American English uses s where British English uses c in this word: “defense.”'
  - id: e6
    type: clickable_text
    ask: Choose the misspelled word.
    pick: The new edition will {*supercede} the old one, whose errors embarrassed its editor.
    hint: One word has been wrongly modeled on “precede.”
    why: “Supercede” should be “supersede.” It sounds like “precede,” but it is spelled with -sede.
  - id: e7
    text: The decision was the ___ alone.
    type: dynamic_selection
    ask: Which form fits?
    right: editor in chief’s
    wrong:
      editor’s in chief: This puts the possessive in the middle of a title that acts as one word.
      editors in chief: This is a plural with no apostrophe, so it shows no ownership.
      editor in chiefs’: This makes the wrong word plural.
    hint: Treat the title as a single word.
    why: A compound takes its possessive on the last word, so the form is “editor in chief’s.”
  - id: e8
    type: text_drag_drop
    ask: Complete the sentence.
    fill: The company, {*whose} founder has retired, is giving {*its} staff two {*weeks’} pay.
    wrong:
      who’s: “Who’s” is short for “who is” or “who has,” and it never shows ownership.
      it’s: “It’s” is short for “it is” or “it has,” and it never shows ownership.
      week’s: “Week’s” is the form for one week, and the sentence speaks of two.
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
    why: “Their’s” is the error. Possessive pronouns such as “theirs,” “hers” and “ours” never take an apostrophe.
  - id: e10
    type: fill_in_the_blank
    ask: Type the noun formed from “maintain.”
    fill: The estate’s {=maintenance} cost more than its farms earned.
    hint: The vowels in the second syllable change.
    why: 'The noun is “maintenance”: the second “ai” of “maintain” shortens to “e” before -ance.'
  - id: e11
    type: selection
    ask: A British source reads “a grey harbour.” Which sentence is right for an American essay?
    right: The color of “a grey harbour” sets the mood.
    wrong:
      The colour of “a grey harbour” sets the mood.: Your own words need American spelling.
      The color of “a gray harbor” sets the mood.: The quotation has been altered.
      The colour of “a gray harbor” sets the mood.: This uses British spelling for your own word and alters the quoted ones.
    hint: Treat your words and the source’s words separately.
    why: Your own word takes the American spelling, “color,” but a quotation is copied exactly, so “grey harbour” stays.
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
    why: “Conscientious,” “liaison” and “millennium” are correct. “Occurrence” needs a double r, and “perseverance” ends in -ance.
  - id: e13
    type: pairing
    ask: Match each phrase with its meaning.
    pairs:
      my brother-in-law’s shop: One man owns it.
      my brothers-in-law’s shop: Several relatives own it.
      Al and Jo’s shops: Two people own them together.
      Al’s and Jo’s shops: Two people own them separately.
    hint: Find the plural markers, then the possessives.
    why: “Brother-in-law’s” is one owner and “brothers-in-law’s” is several. One possessive for Al and Jo means that they own together; two mean that they own separately.
  - id: e14
    type: selection
    ask: Which sentence is correct in every detail?
    right: The Davises’ lawyer gave them three months’ notice.
    wrong:
      The Davis’s lawyer gave them three months’ notice.: “The Davis’s” is singular, but “them” shows that a whole family is meant.
      The Davises’ lawyer gave them three month’s notice.: “Month’s” is the form for one month, and there are three.
      The Davises lawyer gave them three months notice.: Both apostrophes are missing.
    hint: There are two plural possessives.
    why: “Davises” and “months” are both plurals ending in s, so each takes an apostrophe after the s.
allow: [Joneses, colour, centre, defence, neighbour, honour, theatre, analyse, traveller, Hugheses, supercede, grey, harbour, Davises]
