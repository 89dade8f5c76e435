id: g3-irregular-words
name: Read and spell words with silent letters
strand: language
chapter: Word Workshop
order: 14
standards: [RF.3.3.d, L.3.2.f]
demo:
- tell: Some letters are written but not heard. Learn them in pairs.
  show: '**k**nee, **w**rap, lam**b**'
- tell: The letters **ough** have several sounds. Try each one until you hear a real word.
  show: |
    **tough** rhymes with *puff*.
    **dough** rhymes with *go*.
    **through** rhymes with *blue*.
- tell: Some words must be learned by heart. Notice the surprising part.
  show: We sailed to an **island**.
  reveal:
    Which letter is silent?: The **s**. The word sounds like “eye-land.”
assisted:
- id: a1
  type: selection
  ask: Which letter is silent in **thumb**?
  right: b
  wrong:
    m: You can hear the m. It is the last sound in “thumb.”
    u: You can hear the u. It makes the vowel sound in the middle.
  hints: [Say the word slowly., It rhymes with “gum.” What is left over?]
  why: In mb at the end of a word, the b is silent.
- id: a2
  type: text_drag_drop_small
  ask: Finish the word.
  fill: Please {*kn}ock on the door.
  wrong:
    n: The sound is right, but a silent letter is missing.
    gn: This word has a different silent letter.
  hints: [You hear n but write two letters., It begins like “knee.”]
  why: “Knock” begins with a silent k.
exercises:
- id: e1
  type: clickable_text
  ask: Choose the word with a silent first letter.
  pick: Wes wore a watch on his {*wrist}.
  hint: Say each word that starts with w. Listen for one that does not begin with the w sound.
  why: The w in “wrist” is silent. When a word starts with wr, you hear only the r.
- id: e2
  type: text_drag_and_sort
  ask: Sort the words by their silent consonant.
  groups:
    Silent k: [knot, knit]
    Silent w: [wrong, wreck]
    Silent b: [comb, crumb]
  hint: Which letter do you see but not hear?
  why: The k in kn, the w in wr and the b in mb are silent.
- id: e3
  type: dynamic_selection
  ask: Which spelling is correct?
  text: Goats can ___ steep rocks.
  right: climb
  wrong:
    clim: This is how the word sounds, but a silent letter is missing.
    climbe: The i is long, but this word has no silent e at the end.
  hint: It ends like “lamb.”
  why: “Climb” ends in a silent b, just as “lamb” and “comb” do.
- id: e4
  type: selection
  ask: Which word rhymes with **enough**?
  right: stuff
  wrong:
    though: This looks alike but ends in a long o.
    new: “New” ends with the sound in “zoo,” and “enough” does not.
  hint: Say, “I have had enough.” Listen to the last sound, and do not trust the spelling.
  why: “Stuff” rhymes with “enough,” because this ough sounds like “uff.”
- id: e5
  type: text_drag_drop_small
  ask: Finish both words.
  fill: I {*kn}ow how to {*wr}ite my name in Greek.
  wrong:
    r: You hear r at the start of the second word, but a silent letter comes before it.
    n: This makes “now,” which does not fit.
  hint: Both words start with a silent letter.
  why: “Know” has a silent k, and “write” has a silent w.
- id: e6
  type: vocabulary_unscrambling
  ask: Build the word for land with water all around it.
  picture: <desert-island>
  word: island
  hint: The silent letter comes second.
  why: The word is spelled i-s-l-a-n-d. The s after the i is silent.
- id: e7
  type: pairing
  ask: Match the words that rhyme.
  pairs: {rough: cuff, though: snow, through: zoo, bought: caught}
  hint: Put each ough word in a sentence to hear it.
  why: Ough sounds like “uff” in rough, “oh” in though, “oo” in through and “aw” in bought.
- id: e8
  type: selection
  ask: Which letter is silent in **listen**?
  right: t
  wrong:
    s: You can hear the s in the middle of “listen.”
    n: You can hear the n at the end of “listen.”
  hint: Say it the way you do when you talk.
  why: The t in “listen” is silent. You say just the s in the middle, as you do in “castle.”
- id: e9
  type: vocabulary_spelling
  ask: Type the word that you hear.
  word: knife
  say: Knife. Spread the jam with a knife. Knife.
  hint: Its first and last letters are silent.
  why: The word is spelled k-n-i-f-e. The k is silent, and the silent e makes the i long.
- id: e10
  type: dynamic_selection
  ask: Which word completes the sentence?
  text: The train went ___ a tunnel.
  right: through
  wrong:
    though: “Though” has no r, and it rhymes with “go.”
    thought: “Thought” ends in t. It is the past tense of “think.”
    threw: This sounds right but means “tossed.”
  hint: Read every letter of each choice.
  why: “Through” means in one side and out the other.
- id: e11
  type: clickable_text
  ask: Choose the misspelled word.
  pick: It took {half} an {hour} to find the {*anser} on the {sign}.
  wrong:
    half: “Half” is spelled right, with its silent l.
    hour: “Hour” is spelled right, with its silent h.
    sign: “Sign” is spelled right, with its silent g.
  hint: One word has lost its silent letter.
  why: “Anser” should be **answer**, with a silent w after the s.
- id: e12
  type: multi_selection
  ask: Choose the three words with a silent b.
  right: [limb, doubt, plumber]
  wrong:
    number: You can hear the b in “number.” It starts the second syllable.
    tumbling: You can hear the b in “tumbling,” just before the l.
  hint: Say each one. Do your lips pop for the b?
  why: You do not hear the b in limb, doubt or plumber.
- id: e13
  type: fill_in_the_blank
  ask: Choose the correct spellings.
  fill: The clown made us {*laugh|laff|lauf} the {*whole|hole|wole} time.
  wrong:
    laff: This is how the word sounds, but it does not spell its last sound with ff.
    lauf: This word has no letter f.
    hole: A hole is an opening. You need the word that means “all of.”
    wole: The letter that you hear first is missing.
  hint: One word ends like “tough.” The other has a silent first letter.
  why: “Laugh” ends in gh, and “whole” starts with a silent w.
- id: e14
  type: vocabulary_spelling
  ask: Type the word that you hear.
  word: enough
  say: Enough. We have enough chairs for everyone. Enough.
  hint: It ends like “rough.”
  why: The word is spelled e-n-o-u-g-h. Its “uff” sound is spelled ough, as in “rough.”
allow: [ough, Ough, lissen, anser]
