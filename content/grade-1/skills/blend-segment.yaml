id: g1-blend-segment
name: Blend and break apart sounds
strand: language
chapter: Sound It Out
order: 1
standards: [RF.1.2.b, RF.1.2.c, RF.1.2.d]
demo:
  - tell: Words are made of sounds. Listen to these four sounds.
    say: '[[f]] [[r]] [[aa]] [[g]]'
  - tell: Say them faster and faster. That is called **blending**. They make **frog**!
    picture: <frog>
    say: '[[f]] [[r]] [[aa]] [[g]], frog'
  - tell: You can break a word apart, too. Say **hand** slowly. Put up a finger for each sound.
    picture: <raised-hand:hand>
    say: hand, [[hh]] [[ae]] [[n]] [[d]]
    reveal:
      How many sounds are in “hand”?: Four.
assisted:
  - id: a1
    type: selection
    ask: Blend the sounds. Tap the picture.
    say: '[[k]] [[r]] [[ae]] [[b]]'
    right: <crab>
    wrong:
      <taxi:cab>: “Cab” is missing the [[r]] sound.
      <crown>: “Crown” ends with [[n]].
    hints:
      - Say the first two sounds together, [[k r]].
      - Now add the end, [[ae b]].
    why: '[[k]] [[r]] [[ae]] [[b]] blend to make **crab**.'
  - id: a2
    type: selection
    ask: Listen. How many sounds are in this word?
    say: nest
    picture: <nest-with-eggs:nest>
    right: '4'
    wrong:
      '3': You missed one. Listen closely near the end.
      '5': Five is too many. Count only the sounds that you hear.
    hints:
      - Say it slowly, and put up a finger for each sound.
      - It starts [[n]] [[eh]]. Keep going.
    why: “Nest” has **four** sounds, [[n]] [[eh]] [[s]] [[t]].
exercises:
  - id: e1
    type: selection
    ask: Blend the sounds. Tap the picture.
    say: '[[b]] [[ae]] [[t]]'
    right: <bat>
    wrong:
      <sailboat:boat>: “Boat” has [[ow]] in the middle.
      <cat>: “Cat” starts with [[k]].
    hint: Say the three sounds faster and faster, until you hear a word.
    why: '[[b]] [[ae]] [[t]] blend to make **bat**.'
  - id: e2
    type: selection
    ask: Blend the sounds. Tap the picture.
    say: '[[d]] [[r]] [[ah]] [[m]]'
    right: <drum>
    wrong:
      <duck>: “Duck” ends with [[k]].
      <dress>: “Dress” ends with [[s]].
    hint: Start with [[d r]]. Then slide into the last two sounds.
    why: '[[d]] [[r]] [[ah]] [[m]] blend to make **drum**.'
  - id: e3
    type: selection
    ask: Which one ends with [[t]]?
    right: <tent>
    wrong:
      <tiger>: “Tiger” has that sound at the start.
      <raised-hand:hand>: “Hand” ends with [[d]].
    hint: Say each name, and hold on to the last sound.
    why: '**Tent** ends with [[t]].'
  - id: e4
    type: selection
    ask: Which one starts with the same two sounds as “snow”?
    right: <snail>
    wrong:
      <spoon>: “Spoon” starts with [[s p]].
      <sun>: “Sun” has [[ah]] after its first sound.
    hint: “Snow” starts with [[s]] and then [[n]].
    why: “Snow” and **snail** both start with [[s n]].
  - id: e5
    type: selection
    ask: Blend the sounds. Tap the picture.
    say: '[[k]] [[l]] [[aa]] [[k]]'
    right: <alarm-clock:clock>
    wrong:
      <locked:lock>: “Lock” is missing the first sound.
      <cloud>: “Cloud” ends with [[d]].
    hint: Say [[k l]] together first. Then add the last two sounds.
    why: '[[k]] [[l]] [[aa]] [[k]] blend to make **clock**.'
  - id: e6
    type: selection
    ask: Which one has [[ih]] in the middle?
    right: <fish>
    wrong:
      <bed>: “Bed” has [[eh]] in the middle.
      <bus>: “Bus” has [[ah]] in the middle.
    hint: Stretch out the middle of each word.
    why: '**Fish** has [[ih]] in the middle.'
  - id: e7
    type: selection
    ask: Listen. How many sounds are in this word?
    say: web
    picture: <spider-web:web>
    right: '3'
    wrong:
      '2': Count the middle sound, too.
      '4': Four is too many. Say “web” slowly, and count each sound once.
    hint: Put up one finger for each sound.
    why: “Web” has **three** sounds, [[w]] [[eh]] [[b]].
  - id: e8
    type: multi_media_drag_drop
    ask: Sort the pictures by their first two sounds.
    groups:
      starts like “stop”: [<star>, <rock:stone>]
      starts like “trip”: [<deciduous-tree:tree>, <locomotive:train>]
    hint: Listen for [[s t]] or [[t r]].
    why: “Star” and “stone” start with [[s t]]. “Tree” and “train” start with [[t r]].
  - id: e9
    type: selection
    ask: Blend the sounds. Tap the picture.
    say: '[[s]] [[n]] [[ey]] [[k]]'
    right: <snake>
    wrong:
      <snail>: “Snail” ends with [[l]].
      <ice-skate:skate>: “Skate” ends with [[t]].
    hint: Listen all the way to the last sound.
    why: '[[s]] [[n]] [[ey]] [[k]] blend to make **snake**.'
  - id: e10
    type: pairing
    ask: Match the pictures that end with the same sound.
    pairs:
      <glass-of-milk:milk>: <duck>
      <triangular-flag:flag>: <pig>
      <broom>: <drum>
    hint: Say each name, and say its last sound again.
    why: “Milk” and “duck” end with [[k]], “flag” and “pig” with [[g]], and “broom” and “drum” with [[m]].
  - id: e11
    type: selection
    ask: Listen. How many sounds are in this word?
    say: sled
    picture: <sled>
    right: '4'
    wrong:
      '3': Two is too few. Break each part of “sled” into single sounds.
      '2': Break it into smaller bits.
    hint: Say the start very slowly.
    why: “Sled” has **four** sounds, [[s]] [[l]] [[eh]] [[d]].
  - id: e12
    type: selection
    ask: Say “train” without [[t]]. What is left?
    right: <cloud-with-rain:rain>
    wrong:
      <ring>: “Ring” changes the other sounds, too. Take away only [[t]].
      <deciduous-tree:tree>: “Tree” still has [[t]].
    hint: Start the word at its second sound.
    why: Take [[t]] off the front of “train,” and **rain** is left.
  - id: e13
    type: multi_media_drag_drop
    ask: Count the sounds. Sort the pictures.
    groups:
      3 sounds: [<sun>, <bed>]
      4 sounds: [<spoon>, <wrapped-gift:gift>]
    hint: Tap the table once for each sound.
    why: “Sun” and “bed” have three sounds. “Spoon” and “gift” have four.
  - id: e14
    type: selection
    ask: Which one has five sounds?
    right: <potted-plant:plant>
    wrong:
      <ant>: “Ant” has just three sounds.
      <tent>: “Tent” has four sounds.
    hint: Say each name slowly. Put up a finger for each sound.
    why: '**Plant** has five sounds, [[p]] [[l]] [[ae]] [[n]] [[t]].'
