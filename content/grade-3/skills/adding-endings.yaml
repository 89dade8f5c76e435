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
    stoppped: Doubling gives two of a letter, never three.
  hints: [The base word is “stop.”, It ends in one short vowel and one consonant.]
  why: “Stop” ends in one short vowel and one consonant, so double the p to write **stopped**.
- id: a2
  type: fill_in_the_blank
  ask: Add **-ing** to **smile**.
  fill: Why are you {=smiling}?
  hints: [Look at the last letter of “smile.”, That silent letter is not needed before a vowel.]
  why: “Smile” ends in a silent e, and -ing starts with a vowel. Drop the e to write **smiling**.
exercises:
- id: e1
  type: fill_in_the_blank
  ask: Choose the correct spelling.
  fill: A crow is {*sitting|siting|siteing} on our fence.
  wrong:
    siting: With one t, the i would be long.
    siteing: The base word “sit” has no e, and adding -ing does not give it one.
  hint: The base word is “sit.” What keeps its vowel short when you add -ing?
  why: “Sit” ends in one short vowel and one consonant, so double the t to write **sitting**.
- id: e2
  type: dynamic_selection
  ask: Which spelling is correct?
  text: The baby ___ for her bottle.
  right: cried
  wrong:
    cryed: A y that follows a consonant has to change before -ed.
    cryied: This keeps the y and adds another letter, too. The y should not stay.
  hint: The base word is “cry.” What happens to a y that follows a consonant?
  why: “Cry” ends in a consonant and y. Change the y to i and add -ed to write **cried**.
- id: e3
  type: fill_in_the_blank
  ask: Add **-ing** to **dance**.
  fill: Everyone was {=dancing} in the street.
  hint: Look at the last letter of “dance.” What happens to it before a vowel?
  why: “Dance” ends in a silent e, and -ing starts with a vowel. Drop the e to write **dancing**.
- id: e4
  type: text_drag_and_sort
  ask: What do you do to each word before adding -ed?
  groups:
    Double: [hug, trip]
    Drop e: [wave, joke]
    Change y to i: [hurry, copy]
  hint: 'Look at how each word ends: a short vowel and a consonant, a silent e, or a consonant and y.'
  why: Hug and trip double the last letter (hugged, tripped), and wave and joke drop the e (waved, joked). Hurry and copy change y to i (hurried, copied).
- id: e5
  type: fill_in_the_blank
  ask: Add **-est** to **big**.
  fill: Jupiter is the {=biggest} planet in our solar system.
  hint: “Big” ends in one short vowel and one consonant. What keeps that vowel short?
  why: Double the g to write **biggest**. The two g’s keep the i short.
- id: e6
  type: text_drag_drop_small
  ask: Finish the word made from **happy** and **-ness**.
  fill: happ{*i}ness
  wrong:
    y: A y that follows a consonant has to change before -ness.
    e: You hear a long e, but it is not spelled that way.
  hint: “Happy” ends in a consonant and y. Think about what happens when “cry” takes an ending.
  why: “Happy” ends in a consonant and y, so change the y to i to write **happiness**.
- id: e7
  type: dynamic_selection
  ask: Which spelling is correct?
  text: We ___ over the puddle.
  right: jumped
  wrong:
    jumpped: “Jump” already ends in two consonants, so nothing is doubled.
    jumpt: The ending sounds like t, but that is not how the past ending is spelled.
  hint: How many consonants end the base word?
  why: “Jump” already ends in two consonants, so just add -ed to write **jumped**.
- id: e8
  type: text_drag_drop
  ask: Put each word where it belongs.
  fill: I was {*hoping} to see a kangaroo {*hopping} by.
  wrong:
    hopeing: The silent e in “hope” must be dropped before -ing.
  hint: One gap means wishing, and one means jumping. A double consonant keeps a vowel short.
  why: “Hope” drops its e to make **hoping**. “Hop” doubles its p to make **hopping**.
- id: e9
  type: fill_in_the_blank
  ask: Choose the correct spelling.
  fill: We {*enjoyed|enjoied|enjoyyed} the parade.
  wrong:
    enjoied: The y changes only after a consonant, and this y follows an o.
    enjoyyed: The letter y is not doubled.
  hint: Look at the letter before the y in “enjoy.” Is it a vowel or a consonant?
  why: A vowel comes before the y in “enjoy,” so keep the y and write **enjoyed**.
- id: e10
  type: vocabulary_spelling
  ask: Type the word that you hear.
  word: funnier
  say: Funnier. Your joke is funnier than mine. Funnier.
  hint: Spell “funny” first. What happens to its last letter when you add an ending?
  why: “Funny” ends in a consonant and y. Change the y to i and add -er to write **funnier**.
- id: e11
  type: clickable_text
  ask: Choose the misspelled word.
  pick: We {raced} home, {*grabed} our towels, and went {swimming}.
  wrong:
    raced: This is spelled right. “Race” drops its silent e before -ed.
    swimming: This is spelled right. “Swim” doubles its m before -ing.
  hint: The base words are race, grab and swim. Check which rule each one needs.
  why: “Grab” ends in one short vowel and one consonant, so it doubles the b to make **grabbed**.
- id: e12
  type: fill_in_the_blank
  ask: Add **-ing** to **carry**.
  fill: The ant is {=carrying} a crumb.
  hint: You do not want the letter i twice in a row.
  why: Keep the y before -ing and write **carrying**. Changing it would put the letter i twice in a row.
- id: e13
  type: dynamic_selection
  ask: Which spelling is correct?
  text: The plane landed ___.
  right: safely
  wrong:
    safly: The ending starts with a consonant, so nothing is dropped.
    safelly: The ending -ly has one l, and “safe” has none to add to it.
  hint: The base word is “safe.” Does the ending -ly begin with a vowel or a consonant?
  why: The ending -ly starts with a consonant, so keep the e and write **safely**.
- id: e14
  type: multi_selection
  ask: Choose the three words that are spelled correctly.
  right: [studies, writing, hottest]
  wrong:
    rainning: “Rain” has two vowels, so nothing is doubled.
    easyest: “Easy” ends in a consonant and y, so the y must change to i.
    shineing: “Shine” ends in a silent e, which must be dropped before -ing.
  hint: Find each base word, and apply its rule.
  why: “Studies” changes y to i, “writing” drops e, and “hottest” doubles t.
allow: [grabed]
