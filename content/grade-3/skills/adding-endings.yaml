id: g3-adding-endings
name: Spell words when you add endings
strand: language
chapter: Word Workshop
order: 13
standards: [L.3.2.e]
demo:
- tell: If a one-syllable word ends in one short vowel and one consonant, **double** the consonant before -ed, -ing, -er or -est.
  show: clap → cla**pp**ed
- tell: If a word ends in silent e, **drop the e** before an ending that starts with a vowel.
  show: bake → baking
- tell: If a word ends in a consonant and y, **change y to i**. But keep the y before -ing.
  show: try → tried, trying
- tell: Always look at the end of the base word first.
  show: slide + ing
  reveal:
    How is it spelled?: Drop the silent e to write **sliding**.
assisted:
- id: a1
  type: dynamic_selection
  ask: Which spelling is correct?
  text: The bus ___ at the corner.
  right: stopped
  wrong:
    stoped: With one p, the o would be long.
    stoppped: That is one p too many.
  hints: [The base word is “stop.”, It ends in one short vowel and one consonant.]
  why: Double the p before -ed.
- id: a2
  type: fill_in_the_blank
  ask: Add **-ing** to **smile**.
  fill: Why are you {=smiling}?
  hints: [Look at the last letter of “smile.”, That silent letter is not needed before a vowel.]
  why: Drop the e to write **smiling**.
exercises:
- id: e1
  type: fill_in_the_blank
  ask: Choose the correct spelling.
  fill: A crow is {*sitting|siting|siteing} on our fence.
  wrong:
    siting: With one t, the i would be long.
    siteing: “Sit” has no e.
  hint: “Sit” has a short vowel.
  why: Double the t before -ing.
- id: e2
  type: dynamic_selection
  ask: Which spelling is correct?
  text: The baby ___ for her bottle.
  right: cried
  wrong:
    cryed: The y must change.
    cryied: The y should not stay.
  hint: A consonant comes before the y in “cry.”
  why: Change y to i and add -ed.
- id: e3
  type: fill_in_the_blank
  ask: Add **-ing** to **dance**.
  fill: Everyone was {=dancing} in the street.
  hint: What happens to a silent e?
  why: Drop the e to write **dancing**.
- id: e4
  type: text_drag_and_sort
  ask: What do you do to each word before adding -ed?
  groups:
    Double: [hug, trip]
    Drop e: [wave, joke]
    Change y to i: [hurry, copy]
  hint: Look at the last two letters.
  why: The words become hugged, tripped, waved, joked, hurried and copied.
- id: e5
  type: fill_in_the_blank
  ask: Add **-est** to **big**.
  fill: Jupiter is the {=biggest} planet in our solar system.
  hint: Keep the i short.
  why: Double the g to write **biggest**.
- id: e6
  type: text_drag_drop_small
  ask: Finish the word made from **happy** and **-ness**.
  fill: happ{*i}ness
  wrong:
    y: This letter changes after a consonant.
    e: You hear a long e, but it is not spelled that way.
  hint: The rule for “cried” works here too.
  why: Change y to i to write **happiness**.
- id: e7
  type: dynamic_selection
  ask: Which spelling is correct?
  text: We ___ over the puddle.
  right: jumped
  wrong:
    jumpped: “Jump” already ends in two consonants.
    jumpt: The ending sounds like t but is not spelled so.
  hint: How many consonants end the base word?
  why: “Jump” ends in two consonants, so just add -ed.
- id: e8
  type: text_drag_drop
  ask: Put each word where it belongs.
  fill: I was {*hoping} to see a kangaroo {*hopping} by.
  wrong:
    hopeing: The silent e must be dropped.
  hint: A double consonant keeps the vowel short.
  why: “Hope” becomes **hoping**, and “hop” becomes **hopping**.
- id: e9
  type: fill_in_the_blank
  ask: Choose the correct spelling.
  fill: We {*enjoyed|enjoied|enjoyyed} the parade.
  wrong:
    enjoied: The y changes just when a consonant comes before it.
    enjoyyed: The letter y is not doubled.
  hint: Look at the letter before the y.
  why: A vowel comes before y, so just add -ed.
- id: e10
  type: vocabulary_spelling
  ask: Type the word that you hear.
  word: funnier
  say: Funnier. Your joke is funnier than mine. Funnier.
  hint: Start with “funny.”
  why: Change y to i and add -er.
- id: e11
  type: clickable_text
  ask: Choose the misspelled word.
  pick: We {raced} home, {*grabed} our towels, and went {swimming}.
  wrong:
    raced: The e was dropped correctly.
    swimming: The m was doubled correctly.
  hint: Find each base word and its rule.
  why: “Grab” doubles its b to make **grabbed**.
- id: e12
  type: fill_in_the_blank
  ask: Add **-ing** to **carry**.
  fill: The ant is {=carrying} a crumb.
  hint: You do not want the letter i twice in a row.
  why: Keep the y before -ing.
- id: e13
  type: dynamic_selection
  ask: Which spelling is correct?
  text: The plane landed ___.
  right: safely
  wrong:
    safly: The ending starts with a consonant, so nothing is dropped.
    safelly: Nothing is doubled here.
  hint: Does -ly begin with a vowel?
  why: Keep the e before an ending that starts with a consonant.
- id: e14
  type: multi_selection
  ask: Choose the three words that are spelled correctly.
  right: [studies, writing, hottest]
  wrong:
    rainning: “Rain” has two vowels, so nothing is doubled.
    easyest: The y must change.
    shineing: The e must be dropped.
  hint: Find each base word, and apply its rule.
  why: “Studies” changes y to i, “writing” drops e, and “hottest” doubles t.
allow: [grabed]
