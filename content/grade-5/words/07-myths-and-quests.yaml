name: Myths and Quests
order: 7
words:
  - word: quest
    pos: noun
    means: a long journey in search of something
    examples:
      - The hero began a quest for the lost crown.
      - Their quest led over seven mountains.
    cloze: The knights set out on their quest to find the golden cup.
  - word: prophecy
    pos: noun
    means: a statement of what will happen in the future
    examples:
      - The prophecy said a child would be queen.
      - The king feared the old prophecy.
    cloze: The fortune teller spoke her prophecy, and years later it came true.
    avoid: [fate, claim]
  - word: labyrinth
    pos: noun
    means: a maze of twisting paths
    examples:
      - A monster lived inside the labyrinth.
      - The old streets form a labyrinth.
    cloze: He unwound a thread to find his way out of the twisting passages of the labyrinth.
    avoid: [structure]
  - word: realm
    pos: noun
    means: a kingdom
    examples:
      - Peace spread through the realm.
      - The sea was the god’s realm.
    cloze: The queen ruled every town and farm in her realm.
  - word: fate
    pos: noun
    means: a power believed to decide what will happen
    examples:
      - It was fate that brought them together.
      - The hero could not escape his fate.
    cloze: She believed it was not chance but fate that had planned her whole life.
    avoid: [prophecy]
  - word: feat
    pos: noun
    means: an act of great skill, strength or courage
    examples:
      - Swimming the channel is quite a feat.
      - The acrobat’s feat amazed us.
    cloze: Lifting the ox over his head was his greatest feat of strength.
  - word: mortal
    pos: noun
    means: a human being, who cannot live forever
    examples:
      - No mortal had seen the palace of the gods.
      - The goddess dressed as a mortal.
    cloze: The gods live forever, but every mortal must someday die.
  - word: banish
    pos: verb
    means: to send away as a punishment
    examples:
      - The queen will banish the traitor.
      - They voted to banish him from the city.
    cloze: The king will banish the thief from the land, never to return.
  - word: conquer
    pos: verb
    means: to defeat and take control of
    examples:
      - The army set out to conquer the island.
      - She worked to conquer her fear.
    cloze: The emperor sent troops to conquer the nearby lands and rule them.
  - word: summon
    pos: verb
    means: to order someone to come
    examples:
      - The judge may summon a witness.
      - Rub the lamp to summon the genie.
    cloze: The queen rang a bell to summon her servant to her side.
  - word: deceive
    pos: verb
    means: to make someone believe what is not true
    examples:
      - The fox tried to deceive the crow.
      - A good disguise can deceive anyone.
    cloze: The wolf told lies to deceive the girl into thinking he was her grandmother.
    avoid: [convince, bewilder]
  - word: vow
    pos: verb
    means: to make a serious promise
    examples:
      - The friends vow to meet again.
      - I vow never to tell your secret.
    cloze: With hands on their hearts, the knights vow that they will always be loyal.
    avoid: [proclaim]
  - word: bewilder
    pos: verb
    means: to confuse completely
    examples:
      - The riddle will bewilder you.
      - So many signs bewilder new drivers.
    cloze: The puzzling rules bewilder me and leave me scratching my head.
    avoid: [deceive]
  - word: slay
    pos: verb
    means: to kill, as in an old tale
    examples:
      - The hero swore to slay the monster.
      - No arrow could slay the giant.
    cloze: With one stroke of his sword, he would slay the dragon and leave it dead.
    avoid: [conquer]
  - word: noble
    pos: adjective
    means: showing fine and unselfish character
    examples:
      - Taking the blame was a noble act.
      - They worked for a noble cause.
    cloze: Giving his whole fortune to the poor was the most noble deed of his life.
    avoid: [valiant, majestic, considerate]
  - word: valiant
    pos: adjective
    means: very brave
    examples:
      - The valiant mouse faced the cat.
      - Firefighters made a valiant rescue.
    cloze: Showing no fear, the valiant knight charged the giant alone.
    avoid: [noble, defiant]
  - word: majestic
    pos: adjective
    means: grand and beautiful
    examples:
      - A majestic eagle soared above.
      - The majestic palace had golden domes.
    cloze: The stag stood tall and majestic, like a king wearing a crown.
    avoid: [noble, immense]
  - word: sinister
    pos: adjective
    means: seeming evil
    examples:
      - The villain gave a sinister laugh.
      - A sinister shadow crept up the wall.
    cloze: The witch’s sinister grin told us that she was planning something evil.
    avoid: [hostile, treacherous]
  - word: vain
    pos: adjective
    means: too proud of your looks
    examples:
      - The vain crow loved compliments.
      - He is vain about his curls.
    cloze: The vain prince admired himself in every mirror.
    avoid: [arrogant]
  - word: scarcely
    pos: adverb
    means: almost not at all
    examples:
      - I could scarcely believe it.
      - There was scarcely room to stand.
    cloze: Her whisper was so faint that we could scarcely hear it.
additional:
  - word: dungeon
    pos: noun
    means: a dark prison under a castle
    examples:
      - The dungeon had no windows.
      - Guards locked the spy in the dungeon.
  - word: mythical
    pos: adjective
    means: found only in old stories
    examples:
      - The unicorn is a mythical animal.
      - They searched for a mythical city of gold.
