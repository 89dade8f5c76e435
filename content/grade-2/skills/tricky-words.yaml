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
      frend: A silent letter is missing.
      freind: Two letters are swapped.
    hints:
      - One letter is silent.
      - It finishes with “end.”
    why: Friend has a silent i.
  - id: a2
    silent:
      - options
    type: selection
    ask: Which word rhymes with **bed**?
    right: said
    wrong:
      paid: That has long a.
      seed: That has long e.
    hints:
      - Say each word.
      - One breaks the ai rule.
    why: Said has a short e sound.
exercises:
  - id: e1
    type: fill_in_the_blank
    ask: Choose the right spelling.
    fill: What {*does|duz|dose} a panda eat?
    wrong:
      duz: That is just how it sounds.
      dose: That is an amount of medicine.
    hint: Start with “do.”
    why: Does is do plus es.
  - id: e2
    silent:
      - options
    type: selection
    ask: Which word rhymes with **good**?
    right: could
    wrong:
      cold: That has long o.
      cloud: That rhymes with loud.
    hint: One has a silent l.
    why: Could rhymes with good.
  - id: e3
    type: clickable_text
    ask: Tap the misspelled word.
    pick: Many {*peeple} came to the fair.
    hint: One word needs a silent o.
    why: People is spelled with eo.
  - id: e4
    type: vocabulary_unscrambling
    ask: Build the word.
    say: once. I rode a horse once. once.
    word: once
    hint: It starts like “one.”
    why: Once has no w.
  - id: e5
    silent:
      - options
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: We will {*buy|busy|bury} milk at the store.
    wrong:
      busy: That means having lots to do.
      bury: That means to put underground.
    hint: It rhymes with my.
    why: Buy has a silent u.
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
    hint: Say each number.
    why: The pairs sound alike but look different.
  - id: e7
    type: fill_in_the_blank
    ask: Choose the right spelling.
    fill: I ran {*because|becuz|becaus} I was late.
    wrong:
      becuz: That is just how it sounds.
      becaus: A silent letter is missing.
    hint: It has the word “use” in it.
    why: Because ends in ause.
  - id: e8
    silent:
      - options
    type: selection
    ask: Which word rhymes with **half**?
    right: laugh
    wrong:
      leaf: That has long e.
      loaf: That has long o.
    hint: Gh can sound like f.
    why: Laugh rhymes with half.
  - id: e9
    type: vocabulary_spelling
    ask: Type the word you hear.
    say: many. How many are left? many.
    word: many
    hint: It has “any” in it.
    why: Many is spelled with a.
  - id: e10
    type: clickable_text
    ask: Tap the misspelled word.
    pick: Can we play that game {*agen}?
    hint: Check the longest words.
    why: Again is spelled with ai.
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
    hint: Which letter don’t you hear?
    why: Write, answer and two hide a w. The rest hide an l.
  - id: e12
    type: multi_selection
    ask: Choose three words spelled right.
    right:
      - their
      - always
      - been
    wrong:
      wuz: This word needs a and s.
      evry: An e is missing.
    hint: Picture each in a book.
    why: Their, always and been are right.
  - id: e13
    type: vocabulary_spelling
    ask: Type the word you hear.
    say: would. Would you help me? would.
    word: would
    hint: It is spelled like could.
    why: Would has ou and a silent l.
  - id: e14
    silent:
      - options
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: The train went {*through|though|thought} the tunnel.
    wrong:
      though: That rhymes with go.
      thought: That is the past of think.
    hint: It rhymes with blue.
    why: Through means in one side and out the other.
allow: [peeple, ause, agen]
