id: g2-poem-sounds
name: Hear rhyme, beat and repeated words
strand: reading
chapter: Voices and Versions
order: 28
standards:
  - RL.2.4
demo:
  - tell: Words that **rhyme** end with the same sound.
    show: The little **bug** sat on a **rug**.
  - tell: Poems have a **beat** you can clap. Words may also start with the same sound.
    show: '**Big** brown **bears** go **bump**ing **by**.'
  - tell: Repeated words help you hear or feel something.
    show: Drip, drip, drip.
    reveal:
      What do you hear?: Drops falling one after another.
assisted:
  - id: a1
    passage: g2-skates
    type: selection
    ask: Which word rhymes with **hill** in the poem?
    right: thrill
    wrong:
      chill: “Chill” rhymes, but it is not in the poem.
      still: “Still” rhymes, but it is not in the poem.
    hints:
      - Find “hill.”
      - Read the end of the next line.
    why: The next line ends with “thrill.” Hill and thrill end with the same sound.
  - id: a2
    passage: g2-soup-pot
    type: selection
    ask: Which word rhymes with **wait** in the poem?
    right: eight
    wrong:
      plate: “Plate” rhymes, but it is not in the poem.
      late: “Late” rhymes, but it is not in the poem.
    hints:
      - Find “wait.”
      - Read the end of the next line.
    why: The next line ends with “eight.” Wait and eight look different, but they end with the same sound.
exercises:
  - id: e1
    type: clickable_text
    ask: Tap the word that rhymes with **night**.
    pick: The moon is a {*kite} with no string.
    hint: Say “night” with each word. Listen for the same ending sound.
    why: “Kite” rhymes with “night.” They are spelled differently, but they end with the same sound.
  - id: e2
    type: dynamic_selection
    ask: Finish the rhyme.
    text: |-
      I have a goat.
      He ate my ___.
    right: coat
    wrong:
      hat: “Hat” ends in t, but it does not have the long o in “goat.”
      comb: “Comb” has a long o, but its last sound is not [[t]].
    hint: Say “goat” with each choice. The middle and the end must both match.
    why: “Coat” rhymes with “goat,” because they end with the same sounds.
  - id: e3
    passage: g2-skates
    type: selection
    ask: What makes the “click and clack” sound?
    right: wheels on boards
    wrong:
      wheels on cracks: The poem does not tell about cracks.
      wheels on bricks: The poem does not tell about bricks.
    hint: Read the second line.
    why: The skates roll on a wooden boardwalk.
  - id: e4
    passage: g2-soup-pot
    type: pairing
    ask: Match the rhymes.
    pairs:
      drop: plop
      low: go
      steam: dream
      cup: up
    hint: Find each word in the poem. Read the end of the next line.
    why: Drop rhymes with plop, and low with go. Steam rhymes with dream, and cup with up.
  - id: e5
    type: selection
    ask: Which line repeats a starting sound?
    right: Six silly seals sang.
    wrong:
      Two brown dogs barked.: Most of these words start with different sounds.
      My cat is asleep.: Each of these words starts with a different sound.
    hint: Listen to how each word begins.
    why: In “Six silly seals sang,” every word starts with [[s]].
  - id: e6
    passage: g2-soup-pot
    type: selection
    ask: How do the sounds make the middle part of the poem feel?
    right: sleepy
    wrong:
      bouncy: The bouncy “plip and plop” comes in the first part.
      hurried: No one hurries until the last part.
    hint: Read the middle four lines out loud.
    why: “Hush, hush” and “soft and slow” make that part feel sleepy.
  - id: e7
    passage: g2-soup-pot
    type: selection
    ask: What does the repeated word in the first line help you hear?
    right: a knife cutting
    wrong:
      a pot bubbling: The food is just going in. It is not cooking yet.
      a clock ticking: The clock comes in the middle of the poem.
    hint: Say the first line out loud. What is happening to the carrots?
    why: “Chop, chop” sounds like a knife cutting carrots.
  - id: e8
    type: multi_selection
    ask: Choose three words that sound like noises.
    right:
      - buzz
      - splash
      - hiss
    wrong:
      green: Green is a color. It makes no noise.
      table: “Table” names a thing. The word does not copy a noise.
    hint: Say each word out loud. Does it sound like the thing it names?
    why: Buzz, splash and hiss copy real noises, like a bee, water and a snake.
  - id: e9
    type: dynamic_selection
    ask: Which line keeps the beat and rhyme?
    text: |-
      Jump up high and jump down low.
      ___
    right: Round and round and round we go.
    wrong:
      We all went outside to look at the snow.: This line rhymes, but it has too many words to keep the beat.
      Clap your hands and turn around.: This line keeps the beat, but “around” does not rhyme with “low.”
    hint: Clap the first line. Find a line with as many claps that rhymes with “low.”
    why: “Round and round and round we go” has four beats and rhymes.
  - id: e10
    type: selection
    ask: Why does the poet repeat “on”?
    text: |-
      The train rolls on and on and on,
      From dusk to dark, from dark to dawn.
    right: to show a long trip
    wrong:
      to show a sudden stop: The train never stops in these lines.
      to show a loud horn: These lines do not tell about a horn.
    hint: Read the second line. How much time goes by?
    why: Saying “on” again and again makes the trip feel long. The train rolls all night.
  - id: e11
    passage: g2-soup-pot
    type: selection
    ask: Why does the poet say “Quick, quick”?
    right: The soup may run out.
    wrong:
      The soup may get cold.: The poem does not say that the soup is cooling.
      The soup may boil over.: The cooking is done by then.
    hint: Read the next line.
    why: The next line says that soon there will be none to eat.
  - id: e12
    type: selection
    ask: What does the short, steady beat sound like?
    text: |-
      Left, right, left, right,
      Boots black, drums bright.
    right: marching
    wrong:
      floating: Floating is smooth and slow. It has no strong beat.
      tiptoeing: Tiptoeing is quiet, but boots and drums are loud.
    hint: Tap your feet as you read. Who moves to that beat?
    why: “Left, right, left, right” has a strong, even beat, like feet marching.
  - id: e13
    passage: g2-skates
    type: selection
    ask: Why does the first line come back at the end?
    right: Someone else takes a turn.
    wrong:
      The same child tries again.: Read what the child does with the skates.
      The child is dreaming of skates.: The child is awake and has just stood up.
    hint: Read the line just before the last one.
    why: The child passes the skates to Jack, so now Jack makes the sound.
  - id: e14
    passage: g2-skates
    type: selection
    ask: The beat slows down at “Slowly, slowly.” What does it help you picture?
    right: getting up off the ground
    wrong:
      rolling to a gentle stop: The child has already stopped, and it was not gentle.
      climbing back up a hill: The child goes down a hill, but never climbs one.
    hint: What has just happened?
    why: The child has fallen in the mud. The poem slows as the child gets up.
