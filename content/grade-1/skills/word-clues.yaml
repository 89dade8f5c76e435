id: g1-word-clues
name: Use clues to pick the best word
strand: language
chapter: Bigger Words
order: 13
standards: [L.1.4.a, L.1.5.d, L.1.6]
demo:
  - tell: When you meet a new word, be a detective. The other words give clues.
    show: I am **drowsy**, so I will **go to bed**.
    picture: <detective>
    reveal:
      What does “drowsy” mean?: Sleepy. The clue is “go to bed.”
  - tell: Some words mean almost the same thing, but one is stronger.
    show: A horse is **big**. A whale is **huge**.
    picture: <horse> <whale>
  - tell: Act out words to feel how they differ. A **peek** is a quick look. A **stare** is a long look.
    show: peek, stare
    picture: <face-with-peeking-eye> <eyes>
assisted:
  - id: a1
    type: selection
    ask: What is a **parka**?
    text: It is cold out, so I zip up my parka.
    right: <coat>
    wrong:
      <womans-hat:hat>: You do not zip up a hat.
      <sled>: A sled has no zipper.
    hints:
      - One clue is “cold.”
      - The other clue is “zip up.”
    why: A parka is a warm **coat** that zips.
  - id: a2
    type: dynamic_selection
    ask: Which word fits best?
    text: Shh! The baby is asleep. Please ___.
    right: whisper
    wrong:
      shout: That would wake the baby.
      scream: That is much too loud.
    hints:
      - All three are ways to use your voice.
      - “Shh” is the clue.
    why: To **whisper** is to talk very softly.
exercises:
  - id: e1
    type: selection
    ask: What is a **mare**?
    text: The mare ate hay and said, “Neigh!”
    right: <horse>
    wrong:
      <cow>: A cow eats hay but says, “Moo.”
      <goat>: A goat does not neigh.
    hint: Think about the sound it makes.
    why: A mare is a **horse**. The clue is “Neigh!”
  - id: e2
    type: selection
    ask: Which **bat** is this about?
    text: The bat woke up and flapped its wings.
    right: <bat:an animal>
    wrong:
      <cricket-game:a wooden bat>: That kind cannot wake up.
      <ping-pong:a paddle>: A paddle has no wings.
    hint: What kind of thing can wake up?
    why: This bat sleeps and has wings, so it is **an animal**.
  - id: e3
    type: selection
    ask: Which face is **furious**?
    text: Tim was furious. He stomped and slammed the door.
    right: <enraged-face:very mad>
    wrong:
      <sleeping-face:sleepy>: Sleepy people do not stomp and slam.
      <fearful-face:very scared>: Nothing has frightened Tim.
    hint: When do people slam doors?
    why: Tim stomps and slams the door. Those clues show that “furious” means **very mad**.
  - id: e4
    type: selection
    ask: Which word means very, very small?
    right: tiny
    wrong:
      short: A short thing can still be wide and heavy.
      giant: That means very big.
    hint: Think of a speck of sand.
    why: '**Tiny** is even smaller than small.'
  - id: e5
    type: dynamic_selection
    ask: Which word fits best?
    text: The tea is hot, so I take one little ___.
    picture: <hot-beverage:tea>
    right: sip
    wrong:
      gulp: A gulp is big and fast.
      bite: You do not bite a drink.
    hint: The clue is “little.” Pretend to drink hot tea. How much do you take?
    why: A **sip** is a little drink.
  - id: e6
    type: selection
    ask: What does **mend** mean?
    text: My shirt has a rip. Dad will mend it with thread.
    right: fix
    wrong:
      wash: You do not wash with thread.
      fold: Folding does not need thread.
    hint: The shirt has a rip. What would Dad do to it with thread?
    why: To mend is to **fix**. The clues are “rip” and “thread.”
  - id: e7
    type: ordering
    ask: Put the words in order. Start with the slowest.
    order: [creep, jog, race]
    hint: Act out each one with your fingers.
    why: To creep is very slow, to jog is faster, and to race is fastest.
  - id: e8
    type: selection
    ask: What does **ring** mean here?
    text: We go inside when we hear the bell ring.
    right: make a sound
    wrong:
      a gold band: You cannot hear that kind of ring.
      a circle: This is not about a shape.
    hint: The clue is “hear.” What does a bell do that you can hear?
    why: When a bell rings, it **makes a sound**.
  - id: e9
    type: fill_in_the_blank
    ask: Pick the best word.
    fill: I took one quick {*peek|stare|watch} in the box.
    wrong:
      stare: A stare is a long look.
      watch: Watching takes a long time.
    hint: The clue is “quick.” Try each way of looking. Which is over fast?
    why: A **peek** is a quick look.
  - id: e10
    type: clickable_text
    ask: Tap the clue word that tells what **damp** means.
    pick: My {socks} are damp. The {grass} made them {*wet}.
    wrong:
      socks: That tells what is damp, not what “damp” means.
      grass: Grass is a plant.
    hint: Which word could take the place of “damp”?
    why: “Damp” means a little **wet**.
  - id: e11
    type: ordering
    ask: Put the words in order. Start with the coldest.
    order: [freezing, cool, warm, boiling]
    hint: Think of ice, and then of soup on a stove.
    why: Freezing is coldest. Then come cool, warm and boiling.
  - id: e12
    type: pairing
    ask: Match each word to how you move.
    pairs:
      tiptoe: with quiet feet
      stomp: with loud feet
      hop: on one foot
    hint: Stand up and try each one.
    why: You tiptoe quietly, stomp loudly, and hop on one foot.
  - id: e13
    type: selection
    ask: What does **timid** mean?
    text: One pup runs up to us, but the timid pup hides.
    right: shy
    wrong:
      playful: A playful pup would come out, too.
      hungry: The sentence has no clue about food.
    hint: One pup runs up, but the other hides. How might a hiding pup feel?
    why: The timid pup hides while the other runs up. “Timid” means **shy**.
  - id: e14
    text: The box was so **enormous** that a piano fit inside.
    parts:
      - type: selection
        ask: What does “enormous” mean?
        right: very big
        wrong:
          very pretty: No clue tells if it looks nice.
          very old: No clue tells its age.
      - type: selection
        ask: Which word means almost the same?
        right: huge
        wrong:
          loud: That could tell about the piano, not the box.
          empty: That means nothing is inside.
    hint: Think about the size of a piano. What must the box be like?
    why: A piano fits, so the box is **very big**, or **huge**.
