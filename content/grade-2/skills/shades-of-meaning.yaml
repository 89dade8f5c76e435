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
      cool: “Cool” means just a little bit cold.
      chilly: “Chilly” is cold enough for a sweater. One word is much colder.
    hints:
      - All tell about cold.
      - Which needs the biggest coat?
    why: “Freezing” is strongest. It means so cold that water turns to ice.
  - id: a2
    type: dynamic_selection
    ask: Choose the best word.
    text: The baby is asleep, so please ___.
    right: whisper
    wrong:
      shout: A shout is very loud. It would wake the baby.
      call: You call so that people far away can hear. That is too loud.
    hints:
      - All are ways to speak.
      - Which way would let the baby keep sleeping?
    why: To whisper is to speak very softly, so the baby will not wake up.
exercises:
  - id: e1
    type: ordering
    ask: Order from slowest to fastest.
    order:
      - stroll
      - jog
      - sprint
    hint: Picture someone moving each way. Who would win a race?
    why: To stroll is to walk slowly, and to jog is to run gently. To sprint is to run as fast as you can.
  - id: e2
    type: vocabulary_selection
    ask: Which word means the biggest?
    right: gigantic
    wrong:
      large: “Large” means about the same as big. One word is much stronger.
      big: “Big” is the plain word. Look for one that means much more.
    hint: All three tell about size. Which one fits a whale best?
    why: “Gigantic” means very, very big, like a giant.
  - id: e3
    type: dynamic_selection
    ask: Choose the best word.
    text: The cocoa was hot, so I took tiny ___.
    right: sips
    wrong:
      gulps: Gulps are big swallows, so they cannot be tiny.
      swigs: Swigs are big, fast drinks. They would burn your mouth.
    hint: The word “tiny” is a clue. How do you drink something hot?
    why: Sips are tiny drinks. They are the safe way to drink hot cocoa.
  - id: e4
    type: ordering
    ask: Order from softest to hardest.
    order:
      - tap
      - knock
      - pound
    hint: Picture doing each one on a door. How loud would it be?
    why: A tap is very light, and a knock is harder. To pound is to hit hardest of all.
  - id: e5
    type: clickable_text
    ask: Tap the stronger word for **scared**.
    pick: I was nervous, but Lu was {*terrified}.
    hint: Two words tell about fear. Which one means the most fear?
    why: “Terrified” means very, very scared. “Nervous” means only a little scared.
  - id: e6
    type: pairing
    ask: Match each word to a stronger one.
    pairs:
      wet: soaked
      tired: exhausted
      hungry: starving
      happy: thrilled
    hint: Put “very, very” before each plain word. Which strong word means that?
    why: Soaked means very wet, and exhausted means very tired. Starving means very hungry, and thrilled means very happy.
  - id: e7
    type: dynamic_selection
    ask: Choose the best word.
    text: Mo ___ the egg gently to his partner.
    right: tossed
    wrong:
      hurled: To hurl is to throw very hard. That is not gentle.
      flung: To fling is to throw wildly. The egg would break.
    hint: The word “gently” is a clue. Which throw would keep an egg safe?
    why: To toss is to throw lightly, so “tossed” fits with “gently.”
  - id: e8
    type: text_drag_and_sort
    ask: Sort the words.
    groups:
      Mild: [drizzle, nibble, breeze]
      Strong: [downpour, gobble, hurricane]
    hint: Find two words about rain, two about wind and two about eating. Which of each is stronger?
    why: A drizzle, a nibble and a breeze are small and mild. Downpour, gobble and hurricane are strong words for rain, eating and wind.
  - id: e9
    type: vocabulary_selection
    ask: Which means to look for just a moment?
    right: glance
    wrong:
      stare: To stare is to look for a long time.
      study: To study something is to look slowly and with care.
    hint: Act out each way of looking. Which is over fastest?
    why: To glance is to take one quick look and then look away.
  - id: e10
    type: dynamic_selection
    ask: Choose the best word.
    text: The vase ___ into a hundred bits.
    right: shattered
    wrong:
      chipped: A chipped vase loses just one small bit.
      cracked: A cracked vase has a line in it, but it may still be in one piece.
    hint: There are a hundred bits. Which word is strong enough for that?
    why: “Shattered” means broke into many tiny pieces.
  - id: e11
    type: multi_selection
    ask: Choose three ways to speak loudly.
    right:
      - yell
      - holler
      - scream
    wrong:
      mumble: To mumble is to speak in a low voice that is hard to hear.
      murmur: To murmur is to speak very softly.
    hint: Which could you hear far away?
    why: Yell, holler and scream all mean to use a very loud voice.
  - id: e12
    type: ordering
    ask: Order from weakest to strongest.
    order:
      - annoyed
      - angry
      - furious
    hint: All three mean mad. Which is only a little mad?
    why: Annoyed is a little mad, and angry is more. Furious is the maddest of all.
  - id: e13
    type: vocabulary_selection
    ask: Which means much too thin?
    right: scrawny
    wrong:
      slim: “Slim” means thin in a healthy way.
      slender: “Slender” means thin in a graceful way.
    hint: All three mean thin. Which fits a hungry stray cat?
    why: “Scrawny” means so thin that it does not look healthy.
  - id: e14
    type: selection
    ask: Which shows the most feeling?
    right: I adore my new puppy.
    wrong:
      I like my new puppy.: “Like” is a mild word. You can feel much more than that.
      I enjoy my new puppy.: “Enjoy” means have fun with. It is not a very strong word.
    hint: Only one word changes. Which of those words is strongest?
    why: To adore is to love very much, so it shows the most feeling.
