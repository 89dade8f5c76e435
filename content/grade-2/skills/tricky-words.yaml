id: g2-tricky-words
name: Read and spell rule-breaker words
strand: language
chapter: Vowel Power
order: 6
standards:
  - RF.2.3.f
demo:
  - tell: Some words break the rules. Find the tricky part.
    show: fr**ie**nd
  - tell: Learn that part by heart. Sound out the rest.
    show: p**eo**ple has a silent o.
  - tell: Say the word, spell it, and check.
    show: does or duz
    reveal:
      Which is right?: Does.
assisted:
  - id: a1
    type: fill_in_the_blank
    ask: Choose the right spelling.
    fill: You are my best {*friend|frend|freind}.
    wrong:
      frend: This is how it sounds, but a silent letter is missing.
      freind: The letters are all here, but the two vowels are swapped.
    hints:
      - One letter is silent.
      - It finishes with “end.”
    why: “Friend” has a silent i just before the letters e, n and d.
  - id: a2
    silent:
      - options
    type: selection
    ask: Which word rhymes with **bed**?
    right: said
    wrong:
      paid: This word has a long a. It rhymes with “made.”
      seed: This word has a long e. It rhymes with “need.”
    hints:
      - Say each word.
      - One breaks the ai rule.
    why: “Said” rhymes with “bed.” Its ai breaks the rule and makes a short e.
exercises:
  - id: e1
    type: fill_in_the_blank
    ask: Choose the right spelling.
    fill: What {*does|duz|dose} a panda eat?
    wrong:
      duz: This is how it sounds, but the word is built from “do.”
      dose: This spells “dose,” an amount of medicine.
    hint: This word is built from “do.” Think how “go” becomes “goes.”
    why: “Does” is the word “do” with es added, even though it sounds different.
  - id: e2
    silent:
      - options
    type: selection
    ask: Which word rhymes with **good**?
    right: could
    wrong:
      cold: This word has a long o. It rhymes with “old.”
      cloud: This word rhymes with “loud,” not with “good.”
    hint: Read each word out loud. A rhyme may have a silent letter.
    why: “Could” rhymes with “good.” Its l is silent.
  - id: e3
    type: clickable_text
    ask: Tap the misspelled word.
    pick: Many {*peeple} came to the fair.
    hint: One word needs a silent o.
    why: “Peeple” should be “people.” It has a silent o after the first e.
  - id: e4
    type: vocabulary_unscrambling
    ask: Build the word.
    say: once. I rode a horse once. once.
    word: once
    hint: You hear a w, but there is none. It starts like the number “one.”
    why: The word is “once.” It starts with o, like “one,” and ce spells the last sound.
  - id: e5
    silent:
      - options
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: We will {*buy|busy|bury} milk at the store.
    wrong:
      busy: This word means having lots to do.
      bury: This word means to put something under the ground.
    hint: What do you do at a store? That word rhymes with “my.”
    why: We buy milk at a store. “Buy” has a silent u and rhymes with “my.”
  - id: e6
    silent:
      - options
    type: pairing
    ask: Match the rhymes.
    pairs:
      one: fun
      two: zoo
      eight: late
      four: more
    hint: Read each word out loud. Rhymes can be spelled in different ways.
    why: One rhymes with fun, and two with zoo. Eight rhymes with late, and four with more.
  - id: e7
    type: fill_in_the_blank
    ask: Choose the right spelling.
    fill: I ran {*because|becuz|becaus} I was late.
    wrong:
      becuz: This is how it sounds, but the word has no z.
      becaus: A silent letter is missing from the end.
    hint: The last three letters spell the small word “use.”
    why: “Because” is “be” plus “cause.” It ends with a silent e.
  - id: e8
    silent:
      - options
    type: selection
    ask: Which word rhymes with **half**?
    right: laugh
    wrong:
      leaf: This word ends in f, but it has a long e.
      loaf: This word ends in f, but it has a long o.
    hint: Read each word out loud. The [[f]] sound is not always spelled with f.
    why: “Laugh” rhymes with “half.” Its gh makes the [[f]] sound.
  - id: e9
    type: vocabulary_spelling
    ask: Type the word you hear.
    say: many. How many are left? many.
    word: many
    hint: You hear a short e, but there is no e. Think how “any” is spelled.
    why: “Many” is m plus “any.” Its a sounds like a short e.
  - id: e10
    type: clickable_text
    ask: Tap the misspelled word.
    pick: Can we play that game {*agen}?
    hint: One word is spelled just the way it sounds. Look at the vowels in each word.
    why: “Agen” should be “again.” Its second part is spelled with ai.
  - id: e11
    silent:
      - options
    type: text_drag_and_sort
    ask: Sort by the silent letter.
    groups:
      Silent w:
        - write
        - answer
        - two
      Silent l:
        - walk
        - would
        - half
    hint: Read each word out loud. Which letter do you see but not hear?
    why: Write, answer and two have a silent w. Walk, would and half have a silent l.
  - id: e12
    type: multi_selection
    ask: Choose three words spelled right.
    right:
      - their
      - always
      - been
    wrong:
      wuz: This is how it sounds, but we spell it “was.”
      evry: An e is missing. We spell it “every.”
    hint: Picture each word in a book. Watch for words spelled just as they sound.
    why: Their, always and been are spelled right. They do not sound the way they look, so learn them by heart.
  - id: e13
    type: vocabulary_spelling
    ask: Type the word you hear.
    say: would. Would you help me? would.
    word: would
    hint: Think how “could” is spelled. This word has the same silent letter.
    why: “Would” is spelled like “could,” with ou and a silent l.
  - id: e14
    silent:
      - options
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: The train went {*through|though|thought} the tunnel.
    wrong:
      though: This word has no r. It rhymes with “go.”
      thought: This word ends in t. It is the past of “think.”
    hint: Look closely at the letters. The word you need rhymes with “blue.”
    why: The train went through the tunnel. “Through” means in one side and out the other.
allow: [peeple, ause, agen]
