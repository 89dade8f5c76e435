id: g4-dictionary-thesaurus
name: Use a dictionary and thesaurus
strand: language
chapter: Word Detectives
order: 25
standards: [L.4.4.c]
demo:
  - tell: A **dictionary** lists words in alphabetical order. **Guide words** show the first and last word on a page.
    show: '**saddle** – **season** → *scale* is on this page.'
  - tell: An entry shows how to say the word, its part of speech and its meanings. Capitals mark a stressed syllable.
    show: '**scale** (SKAYL) *noun* 1. a tool for weighing 2. a plate on a fish’s skin *verb* 3. to climb'
    reveal:
      Which meaning fits “We scale the wall”?: Meaning 3, because it is an action.
  - tell: A **thesaurus** lists synonyms and antonyms. A **glossary** explains the special words in one book.
    show: '**climb** *synonyms* scale, mount; *antonym* descend'
assisted:
  - id: a1
    type: selection
    text: '**trunk** *noun* 1. a tree’s main stem 2. an elephant’s nose 3. a large storage box'
    ask: Which meaning fits “The quilts are in the trunk”?
    right: meaning 3
    wrong:
      meaning 1: Quilts are not kept in trees.
      meaning 2: No elephant could hold them there.
    hints:
      - Try each meaning in the sentence.
      - Where would you keep quilts?
    why: Quilts go in a storage box.
  - id: a2
    type: ordering
    ask: Put the words in dictionary order.
    order: [plain, plenty, plot, plum]
    hints:
      - The first two letters are the same.
      - Compare the third letters.
    why: The third letters go a, e, o, u.
exercises:
  - id: e1
    type: pairing
    ask: Match each need with the best tool.
    pairs:
      another word for “nice”: thesaurus
      how to say any word: dictionary
      a term, explained at the back of your science book: glossary
    hint: One tool is part of another book.
    why: A thesaurus gives synonyms, a dictionary gives pronunciations, and a glossary explains one book’s terms.
  - id: e2
    type: selection
    ask: Which word is on a page with the guide words **marble** and **mask**?
    right: market
    wrong:
      maple: “Map” comes before “mar.”
      master: “Mast” comes after “mask.”
    hint: Compare letter by letter.
    why: “Market” follows “marble” and comes before “mask.”
  - id: e3
    type: markdown_clickable_text
    ask: Choose the part that tells how to say the word.
    pick: '{canoe} ({*kuh-NOO}) {noun} {a light, narrow boat}'
    wrong:
      canoe: That is the entry word.
      noun: That is the part of speech.
      a light: That is the definition.
    hint: Look for a spelling made of sounds.
    why: The pronunciation is in parentheses.
  - id: e4
    type: ordering
    ask: Put the words in dictionary order.
    order: [strain, strange, straw, stream]
    hint: You may need the fifth letter.
    why: After “stra” come i, n and w, and “stre” is last.
  - id: e5
    type: selection
    ask: You read “tiniest.” Which entry word should you look up?
    right: tiny
    wrong:
      tin: That is a metal.
      tine: That is a point on a fork.
    hint: Remove the ending and undo the spelling change.
    why: “Tiniest” is a form of “tiny.”
  - id: e6
    type: table_with_dropdown
    text: '**pitch** *verb* 1. to throw 2. to set up *noun* 3. how high or low a sound is'
    ask: Which meaning fits each sentence?
    columns: [Sentence, Meaning]
    choices: [meaning 1, meaning 2, meaning 3]
    rows:
      Pitch the tent here.: meaning 2
      A flute has a high pitch.: meaning 3
      Pitch it over the plate.: meaning 1
    hint: Swap in each definition.
    why: You set up a tent, hear a flute’s pitch and throw a ball.
  - id: e7
    type: selection
    text: '**bough** (rhymes with “now”) *noun* a large branch'
    ask: Which word rhymes with **bough**?
    silent: [options]
    right: cow
    wrong:
      tough: The spelling matches, but the sound does not.
      though: That ends with a long o.
    hint: Trust the entry, not the letters.
    why: “Bough” rhymes with “now” and “cow.”
  - id: e8
    type: dynamic_selection
    ask: A thesaurus lists these words for “break.” Which fits best?
    text: The dry twig will ___ in two if you bend it.
    right: snap
    wrong:
      burst: Balloons and pipes burst.
      crumble: That makes many tiny bits.
    hint: Synonyms are not all alike.
    why: A twig snaps in two.
  - id: e9
    type: text_drag_and_sort
    ask: The guide words are **flame** and **flock**. Where is each word?
    groups:
      Earlier page: [flag, fix]
      This page: [flesh, float]
      Later page: [flood, flute]
    hint: Check each word against both guide words.
    why: Fix and flag come before flame, and flood and flute come after flock.
  - id: e10
    type: selection
    text: '**brave** *synonyms* bold, daring, fearless; *antonyms* cowardly, timid'
    ask: Which word could replace “brave” without changing the meaning?
    right: fearless
    wrong:
      cowardly: That is listed as an antonym.
      timid: That means the opposite.
    hint: Read the labels in the entry.
    why: “Fearless” is listed as a synonym.
  - id: e11
    type: selection
    text: '**coast** *noun* 1. land by the sea *verb* 2. to glide without effort'
    ask: Which sentence uses **coast** as a verb?
    right: We coast downhill on our bikes.
    wrong:
      We biked along the rocky coast.: Here it is a place.
      Fog covers the coast each morning.: Here it names land.
    hint: A verb is something you do.
    why: To coast downhill is to glide.
  - id: e12
    type: fill_in_the_blank
    text: '**cactus** (KAK-tus) *noun, plural* **cacti** or **cactuses** a spiny desert plant'
    ask: Use the entry to type a plural.
    fill: Three {=cacti|cactuses} grew by the road.
    hint: Look after the word “plural.”
    why: The entry allows “cacti” or “cactuses.”
  - id: e13
    type: selection
    text: |
      **object** (OB-jekt) *noun* a thing
      **object** (ub-JEKT) *verb* to disagree
    ask: In which sentence do you say ub-JEKT?
    silent: [options]
    right: I object to that unfair rule.
    wrong:
      What is that shiny object?: Here it is a thing.
      Each object in the case is old.: Here it is a noun.
    hint: Match the sound to its part of speech.
    why: The verb meaning “disagree” is stressed on the second syllable.
  - id: e14
    type: multi_selection
    text: '**meander** (mee-AN-der) *verb* 1. to follow a winding path 2. to wander slowly'
    ask: Choose three things this entry tells you.
    right: [It has three syllables., It is an action word., It has two meanings.]
    wrong:
      Its first syllable is stressed.: See which syllable is in capitals.
      It comes from Greek.: The entry gives no history.
    hint: Find proof in the entry for each one.
    why: The entry shows three syllables, the label “verb” and two numbered meanings.
allow: [SKAYL, stra, stre, cactuses, jekt, JEKT]
