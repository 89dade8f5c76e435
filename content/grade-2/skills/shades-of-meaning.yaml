id: g2-shades-of-meaning
name: Choose stronger and weaker words
strand: language
chapter: Word Makers
order: 27
standards:
  - L.2.5.b
demo:
  - tell: Some words mean almost the same, but one is stronger.
    show: toss → throw → **hurl**
  - tell: Describing words can be weak or strong, too.
    show: warm → hot → **scorching**
  - tell: Pick the word that fits the moment.
    show: The angry giant ___ the door.
    reveal:
      Closed or slammed?: Slammed is stronger.
assisted:
  - id: a1
    type: vocabulary_selection
    ask: Which word is strongest?
    right: freezing
    wrong:
      cool: That is just a bit cold.
      chilly: That is only fairly cold.
    hints:
      - All tell about cold.
      - Which needs the biggest coat?
    why: Freezing is coldest.
  - id: a2
    type: dynamic_selection
    ask: Choose the best word.
    text: The baby is asleep, so please ___.
    right: whisper
    wrong:
      shout: That would wake her.
      call: That is too loud.
    hints:
      - All are ways to speak.
      - Pick the softest.
    why: A whisper is very soft.
exercises:
  - id: e1
    type: ordering
    ask: Order from slowest to fastest.
    order:
      - stroll
      - jog
      - sprint
    hint: Act them out.
    why: A stroll is slow, and a sprint is fastest.
  - id: e2
    type: vocabulary_selection
    ask: Which word means the biggest?
    right: gigantic
    wrong:
      large: That is just big.
      big: That is the plain word.
    hint: Think of a whale.
    why: Gigantic means very big.
  - id: e3
    type: dynamic_selection
    ask: Choose the best word.
    text: The cocoa was hot, so I took tiny ___.
    right: sips
    wrong:
      gulps: Those are big.
      swigs: Those are big and fast.
    hint: Notice “tiny.”
    why: Sips are small drinks.
  - id: e4
    type: ordering
    ask: Order from softest to hardest.
    order:
      - tap
      - knock
      - pound
    hint: Picture a door.
    why: A tap is light, and pounding is hard.
  - id: e5
    type: clickable_text
    ask: Tap the stronger word for **scared**.
    pick: I was nervous, but Lu was {*terrified}.
    hint: Who felt more fear?
    why: Terrified means very scared.
  - id: e6
    type: pairing
    ask: Match each word to a stronger one.
    pairs:
      wet: soaked
      tired: exhausted
      hungry: starving
      happy: thrilled
    hint: Add “very” to each.
    why: Each partner means much more of the same.
  - id: e7
    type: dynamic_selection
    ask: Choose the best word.
    text: Mo ___ the egg gently to his partner.
    right: tossed
    wrong:
      hurled: That is very hard.
      flung: That is wild.
    hint: Notice “gently.”
    why: A toss is a light throw.
  - id: e8
    type: text_drag_and_sort
    ask: Sort the words.
    groups:
      Mild: [drizzle, nibble, breeze]
      Strong: [downpour, gobble, hurricane]
    hint: Is it a little or a lot?
    why: A drizzle, a nibble and a breeze are small.
  - id: e9
    type: vocabulary_selection
    ask: Which means to look for just a moment?
    right: glance
    wrong:
      stare: That lasts long.
      study: That takes time.
    hint: Which is over fastest?
    why: A glance is a quick look.
  - id: e10
    type: dynamic_selection
    ask: Choose the best word.
    text: The vase ___ into a hundred bits.
    right: shattered
    wrong:
      chipped: That is one small bit.
      cracked: That leaves a line.
    hint: Notice how many bits.
    why: Shattered means broke apart completely.
  - id: e11
    type: multi_selection
    ask: Choose three ways to speak loudly.
    right:
      - yell
      - holler
      - scream
    wrong:
      mumble: That is low.
      murmur: That is soft.
    hint: Which could you hear far away?
    why: Yell, holler and scream are loud.
  - id: e12
    type: ordering
    ask: Order from weakest to strongest.
    order:
      - annoyed
      - angry
      - furious
    hint: Start with a little upset.
    why: Annoyed is mild, and furious is strongest.
  - id: e13
    type: vocabulary_selection
    ask: Which means much too thin?
    right: scrawny
    wrong:
      slim: That can be healthy.
      slender: That sounds graceful.
    hint: Think of a hungry stray cat.
    why: Scrawny means too thin.
  - id: e14
    type: selection
    ask: Which shows the most feeling?
    right: I adore my new puppy.
    wrong:
      I like my new puppy.: Like is mild.
      I enjoy my new puppy.: Enjoy is not the strongest.
    hint: Compare the verbs.
    why: Adore means love very much.
