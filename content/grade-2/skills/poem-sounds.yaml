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
    why: The next line ends with “thrill.”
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
    why: The next line ends with “eight.”
exercises:
  - id: e1
    type: clickable_text
    ask: Tap the word that rhymes with **night**.
    pick: The moon is a {*kite} with no string.
    hint: Listen to the endings.
    why: Kite and night rhyme.
  - id: e2
    type: dynamic_selection
    ask: Finish the rhyme.
    text: |-
      I have a goat.
      He ate my ___.
    right: coat
    wrong:
      hat: The vowel differs.
      comb: The ending differs.
    hint: Say “goat” first.
    why: Coat rhymes with goat.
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
    hint: Look at the ends of lines.
    why: Each pair ends with the same sound.
  - id: e5
    type: selection
    ask: Which line repeats a starting sound?
    right: Six silly seals sang.
    wrong:
      Two brown dogs barked.: The starts keep changing.
      My cat is asleep.: Each start is different.
    hint: Listen to how each word begins.
    why: Every word starts with s.
  - id: e6
    passage: g2-soup-pot
    type: selection
    ask: How does the middle part of the poem feel?
    right: calm
    wrong:
      busy: The chopping and stirring come first.
      noisy: The slurps come last.
    hint: Read the middle four lines out loud.
    why: “Hush, hush” and “soft and slow” make that part calm.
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
      green: That is a color.
      table: That is a thing.
    hint: Say each one loudly.
    why: Buzz, splash and hiss copy sounds.
  - id: e9
    type: dynamic_selection
    ask: Which line keeps the beat and rhyme?
    text: |-
      Jump up high and jump down low.
      ___
    right: Round and round and round we go.
    wrong:
      We all went outside to look at the snow.: It rhymes but loses the beat.
      Clap your hands and turn around.: It does not rhyme.
    hint: Clap both lines.
    why: “Round and round and round we go” has four beats and rhymes.
  - id: e10
    type: selection
    ask: Why does the poet repeat “on”?
    text: |-
      The train rolls on and on and on,
      From dusk to dark, from dark to dawn.
    right: to show a long trip
    wrong:
      to show a sudden stop: It never stops.
      to show a loud horn: No horn blows.
    hint: How much time goes by?
    why: The repeats make the trip feel long.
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
      floating: That is smooth and slow.
      tiptoeing: Boots and drums are loud.
    hint: Stamp as you read.
    why: The beat is like marching feet.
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
    ask: How does “Slowly, slowly” change the poem?
    right: It calms things after a crash.
    wrong:
      It shows a careful first try.: The child has been skating fast already.
      It shows a hard climb up a hill.: The child goes down a hill, but never climbs one.
    hint: What has just happened?
    why: The poem slows as the child gets up.
