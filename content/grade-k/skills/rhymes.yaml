id: gk-rhymes
name: Find words that rhyme
strand: language
chapter: Listen to Sounds
order: 6
standards: [RF.K.2.a]
demo:
- tell: Words **rhyme** when they end the same way. Cat, hat. Both end with [[ae t]].
  picture: <cat> <top-hat:hat>
- tell: What rhymes with bee? Let’s try bus. Bee, bus. No, those just start the same.
  picture: <honeybee:bee> <bus>
- tell: Let’s try tree. Bee, tree. Yes! They rhyme.
  picture: <honeybee:bee> <deciduous-tree:tree>
assisted:
- id: a1
  type: selection
  ask: What rhymes with **fox**?
  picture: <fox>
  right: <package:box>
  wrong:
    <fish>: Fox and fish just start the same.
    <wolf>: A wolf looks like a fox, but the words do not rhyme.
  hints: [Say fox with each picture’s name., 'Listen for [[aa k s]] at the end.']
  why: Fox and **box** rhyme. They both end with [[aa k s]].
- id: a2
  type: selection
  ask: Tap the rhyme for **moon**.
  picture: <crescent-moon:moon>
  right: <spoon>
  wrong:
    <star>: A star is near the moon, but the words do not rhyme.
    <glass-of-milk:milk>: Moon and milk just start the same.
  hints: [Listen to the end of moon., 'Find a word that ends with [[uw n]].']
  why: Moon and **spoon** rhyme. They both end with [[uw n]].
exercises:
- id: e1
  type: selection
  ask: Which one rhymes with **cake**?
  picture: <birthday-cake:cake>
  right: <snake>
  wrong:
    <cow>: Cake and cow just start the same.
    <pie>: Cake and pie are both treats, but the words end differently.
  hint: Cake ends with [[ey k]]. Say each name, and listen for that ending.
  why: Cake and **snake** rhyme. They both end with [[ey k]].
- id: e2
  type: selection
  ask: Find a rhyme for **car**.
  picture: <automobile:car>
  right: <star>
  wrong:
    <bus>: You can ride in both, but bus does not end like car.
    <key>: Car and key just start the same.
  hint: Say car, then say each picture.
  why: Car and **star** both end with [[aa r]].
- id: e3
  type: selection
  ask: Mouse wants something that rhymes with **mouse**. Tap it.
  picture: <mouse>
  right: <house>
  wrong:
    <cheese-wedge:cheese>: A mouse may like cheese, but the words do not rhyme.
    <mouth>: Mouth is close, but its last sound is different.
  hint: Mouse ends with [[aw s]]. Which name ends just the same?
  why: Mouse and **house** rhyme. They both end with [[aw s]].
- id: e4
  type: dynamic_selection
  ask: Finish the rhyme.
  text: I saw a goat. It rowed a ___.
  right: <canoe:boat>
  wrong:
    <wood:log>: Log ends with [[aa g]], so it does not rhyme with goat.
    <bathtub:tub>: Tub ends with [[ah b]], so it does not rhyme with goat.
  hint: Goat ends with [[ow t]]. Try each word, and listen for that ending.
  why: Goat and **boat** rhyme. They both end with [[ow t]].
- id: e5
  type: selection
  ask: Listen to two rhymes. Tap one more.
  say: king, sing
  right: <ring>
  wrong:
    <crown>: A king wears it, but it does not rhyme.
    <kite>: King and kite just start the same.
  hint: Both words end with [[ih ng]].
  why: King, sing and **ring** rhyme. They all end with [[ih ng]].
- id: e6
  type: pairing
  ask: Match the pictures that rhyme.
  pairs:
    <bear>: <chair>
    <socks:sock>: <alarm-clock:clock>
    <whale>: <snail>
  hint: Pick one picture. Say its name with each of the others.
  why: Bear rhymes with **chair**. Sock rhymes with **clock**. Whale rhymes with **snail**.
- id: e7
  type: dynamic_selection
  ask: Tap the word that makes a rhyme.
  text: A big red rose is on my ___.
  right: <nose>
  wrong:
    <ear>: Ear does not end like rose.
    <raised-hand:hand>: You can hold a rose in your hand, but the words do not rhyme.
  hint: Rose ends with [[ow z]]. Which word ends that way, too?
  why: Rose and **nose** rhyme. They both end with [[ow z]].
- id: e8
  type: selection
  ask: Which two words rhyme?
  right: duck, truck
  wrong:
    duck, drum: Those just start the same.
    truck, train: Those start the same but end differently.
  hint: Listen to the ends, not the starts.
  why: '**Duck** and **truck** both end with [[ah k]].'
- id: e9
  type: multi_media_drag_drop
  ask: Put each picture with its rhyme.
  groups:
    <chicken:hen> hen: [<pen>, <keycap-10:ten>]
    <cat> cat: [<bat>, <rat>]
  hint: Say each picture with hen, then with cat.
  why: Hen, **pen** and **ten** end with [[eh n]]. Cat, **bat** and **rat** end with [[ae t]].
- id: e10
  type: selection
  ask: Two of these rhyme. Tap the one that does not.
  right: <soccer-ball:ball>
  wrong:
    <bell>: Bell ends with [[eh l]], and so does another word here.
    <spiral-shell:shell>: Shell ends with [[eh l]], and so does another word here.
  hint: Say the words two at a time. Which one is left with no rhyme?
  why: Bell and shell both end with [[eh l]]. **Ball** does not, so it does not rhyme.
- id: e11
  type: dynamic_selection
  ask: Solve the riddle.
  text: I rhyme with rain. I carry people. I am a ___.
  right: <locomotive:train>
  wrong:
    <bus>: A bus carries people, but it does not rhyme with rain.
    <brain>: Brain rhymes, but you cannot ride in it.
  hint: Try both clues on each picture. Does it end like rain? Can you ride in it?
  why: A **train** carries people and rhymes with rain.
- id: e12
  type: pairing
  ask: Find three rhyming pairs.
  pairs:
    <eye>: <pie>
    <mans-shoe:shoe>: <keycap-2:two>
    <door>: <keycap-4:four>
  hint: Use your ears. Say each name out loud.
  why: Eye rhymes with **pie**. Shoe rhymes with **two**. Door rhymes with **four**.
- id: e13
  type: selection
  ask: These are very close. Which rhymes with **map**?
  picture: <world-map:map>
  right: <billed-cap:cap>
  wrong:
    <man>: Man ends with [[ae n]].
    <teacup-without-handle:cup>: Cup ends with [[ah p]].
  hint: Map ends with [[ae p]]. A rhyme needs both of those sounds.
  why: Map and **cap** rhyme. They both end with [[ae p]].
- id: e14
  type: multi_selection
  ask: Tap three that rhyme with **me**.
  right: [<key>, <keycap-3:three>, <honeybee:bee>]
  wrong:
    <leaf-fluttering-in-wind:leaf>: Leaf has one more sound at the end.
    <man>: Me and man just start the same.
  hint: Each one must end with [[iy]].
  why: Me, **key**, **three** and **bee** rhyme. They all end with [[iy]].
