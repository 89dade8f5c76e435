id: g1-feeling-words
name: Find feeling and sense words
strand: reading
chapter: Listen and Compare
order: 23
standards: [RL.1.4]
demo:
  - tell: '**Feeling words** tell how someone feels inside.'
    show: Zoe was **cheerful** at the picnic.
    picture: <grinning-face>
  - tell: '**Sense words** tell how things look, sound, smell, taste or feel.'
    show: She bit a **sour** lemon.
    picture: <eyes> <ear> <nose> <tongue> <raised-hand>
  - tell: Ask which part of your body would notice it.
    show: A bee went **buzz**.
    reveal:
      Which sense is “buzz” for?: Hearing. You use your ears.
assisted:
  - id: a1
    type: selection
    passage: g1-june-swims
    ask: How does June feel on Wednesday?
    right: <angry-face:mad>
    wrong:
      <grinning-face:happy>: She smiles only at the end.
      <fearful-face:afraid>: That is how she feels at the start.
    hints:
      - Find the part where she coughs.
      - Listen for the word after “She felt.”
    why: The story says, “She felt **mad**!”
  - id: a2
    type: selection
    passage: g1-rain-song
    ask: What does the teller use first to notice the rain?
    right: <nose>
    wrong:
      <ear:ears>: The tapping sound comes later.
      <eyes>: The teller knows about the rain before seeing it.
    hints:
      - Listen to the very first line.
      - What part of you goes “sniff”?
    why: “Sniff” and “smell” are words for your **nose**.
exercises:
  - id: e1
    type: selection
    passage: g1-rain-song
    ask: How does the cat feel?
    right: <angry-face:mad>
    wrong:
      <sleeping-face:sleepy>: The poem does not say that the cat naps.
      <grinning-face:glad>: That is how the teller feels.
    hint: Listen to the line that starts with “My cat.”
    why: The poem says that the cat is feeling **mad**.
  - id: e2
    type: selection
    ask: Which sense do these words wake up?
    text: The chips were so salty!
    right: <tongue:taste>
    wrong:
      <ear:hearing>: Salt makes no sound.
      <eyes:sight>: The words do not tell how the chips look.
    hint: How do you find out that a food is salty?
    why: “Salty” tells how something **tastes**.
  - id: e3
    type: clickable_text
    passage: g1-wiggly-tooth
    ask: Tap the feeling word.
    pick: The {tooth} {stayed} in. I felt {*grumpy}.
    wrong:
      tooth: A tooth is a thing.
      stayed: That tells what the tooth did.
    hint: A feeling word tells how someone feels inside. Listen after “I felt.”
    why: '**Grumpy** tells how Mina feels.'
  - id: e4
    type: selection
    passage: g1-wash-day
    ask: What does the room smell like?
    right: <strawberry:berries>
    wrong:
      <rose:roses>: The story names no flowers.
      <lemon:lemons>: The story names a different fruit.
    hint: Listen for the word “smelled.”
    why: The room “smelled like **berries**.”
  - id: e5
    type: clickable_text
    passage: g1-dragon-hiccups
    ask: Tap the word that helps you hear the fire.
    pick: A {flame} {began} to {*crackle}.
    wrong:
      flame: A flame is the part of a fire that you see.
      began: That only means “started.”
    hint: Say each word. Which one sounds like a fire?
    why: '**Crackle** is the sound a fire makes.'
  - id: e6
    type: selection
    passage: g1-pip-gets-out
    ask: Which word in the story tells how the piano feels to touch?
    right: cold
    wrong:
      dusty: That tells about the book.
      smooth: A piano can be smooth, but Pip does not say so.
    hint: Listen to the word just before “piano.”
    why: Pip runs over a **cold** piano.
  - id: e7
    type: dynamic_selection
    passage: g1-wash-day
    ask: Which feeling does Theo name near the end?
    text: Theo feels ___.
    right: proud
    wrong:
      lucky: Theo does not talk about luck.
      calm: Theo is busy with his show. He names a different feeling.
    hint: Listen to the words “I felt,” after the sock dances.
    why: Theo says, “I felt **proud**.”
  - id: e8
    type: pairing
    passage: g1-rain-song
    ask: Match the words from the poem to a sense.
    pairs:
      red coat: <eyes:seeing>
      icy drops: <raised-hand:touching>
      sweet air: <nose:smelling>
    hint: Listen to the line that each one comes from.
    why: You see red, you feel icy drops, and you smell the sweet air.
  - id: e9
    type: selection
    passage: g1-old-boots
    ask: The poem says “gloomy.” What does that mean?
    right: sad
    wrong:
      scared: Nothing in the hall frightens the boots.
      sleepy: The boots do not want a rest. They want to go out.
    hint: They feel gloomy when no one wears them.
    why: No one wears the boots, and they are left in the hall. “Gloomy” means **sad**.
  - id: e10
    type: text_drag_and_sort
    ask: Is it a feeling or a sound? Sort the words.
    text: Boom! Thunder made Jo nervous. Splash! Puddles made her joyful.
    groups:
      Feeling: [nervous, joyful]
      Sound: [boom, splash]
    hint: Can you hear it, or is it inside Jo?
    why: Jo feels nervous and joyful. She hears boom and splash.
  - id: e11
    type: clickable_text
    passage: g1-old-boots
    ask: Tap the word that tells how the muck feels.
    pick: '{We’re} {in} the {*slimy} muck.'
    wrong:
      We’re: That means the boots.
      in: That tells where the boots are.
    hint: Think of putting your hand in wet mud.
    why: '**Slimy** means wet and slippery to touch.'
  - id: e12
    type: selection
    passage: g1-june-swims
    ask: Which words in the story show that June is scared?
    right: She hid her face.
    wrong:
      Her knees shook.: Scared knees can shake, but the story does not say that.
      She bit her lip.: The story does not tell about her lip.
    hint: Listen to what June does when she sees the deep water.
    why: “**She hid her face**” shows that June is scared. She does not want to look at the deep water.
  - id: e13
    type: multi_selection
    passage: g1-dragon-hiccups
    ask: Tap three words that tell or show how Dot feels.
    right: [ashamed, shy, smiled]
    wrong:
      rained: That tells about the weather.
      sat: That only tells what they did.
    hint: Ask if each word tells about Dot’s mood.
    why: Dot is **ashamed**, then **shy**. At last she **smiled**, which shows joy.
  - id: e14
    passage: g1-big-melon
    parts:
      - type: selection
        ask: Which word in the play tells how the melon tastes?
        right: sweet
        wrong:
          heavy: That tells how hard it is to lift.
          sour: No one in the play says that the melon is sour.
      - type: selection
        ask: Which word helps you hear the melon break?
        right: Crack!
        wrong:
          Oof!: Goat says that as he carries it.
          Splash!: The melon does not land in water.
    hint: Listen to what happens when the melon hits the rock. Then listen to what Hen says after “Mmm.”
    why: The melon goes “**Crack!**” and Hen says it is **sweet**.
