id: g4-myths-tales
name: Compare myths and traditional tales
strand: reading
chapter: Poems, Plays and Pairs
order: 30
standards: [ RL.4.9, RL.4.4 ]
demo:
  - tell: Old tales from far-apart places often share a **pattern**. In a **quest**, a hero travels to get something. In a **trickster tale**, cleverness beats power.
    show: |
      In a West African tale, Anansi the spider fools a python.
      In an Indian tale, a rabbit fools a lion.
  - tell: To compare tales, line up the characters, problems and endings.
    show: small hero + strong enemy + clever trick
    reveal:
      What theme do they share?: Wits can beat strength.
  - tell: Myths also give us words. Think about what the character was known for.
    show: The Titans were giant gods. A **titanic** wave hit the cliff.
    reveal:
      What does “titanic” mean?: Huge and powerful.
assisted:
  - id: a1
    type: selection
    passage: g4-hercules
    ask: Think about the jobs in this myth. Which of these is a **Herculean** task?
    right: clearing a whole town’s snow by hand
    wrong:
      tricking a friend into doing your chores: Hercules tricks nobody into working for him.
      sweeping a porch to make up for a lie: Sweeping a porch is a small job.
    hints:
      - The word comes from the hero’s name.
      - Think about the size of his jobs.
    why: Hercules did enormous jobs, so a Herculean task, like clearing a town’s snow, takes huge effort.
  - id: a2
    type: selection
    passage: [ g4-midas, g4-the-salt-mill ]
    ask: How are Midas and the captain alike?
    right: Both want to outdo a brother.
    wrong:
      Both brush off a warning.: Nobody warns either man.
      Both lose sleep over riches.: Neither tale says that the man cannot sleep.
    hints:
      - Find why each man wants more.
      - Who has more than each of them?
    why: Midas longs to pass his brother, and the captain wants more ships than his.
exercises:
  - id: e1
    type: selection
    passage: g4-midas
    ask: Which person would be said to have **the Midas touch**?
    right: a woman whose every new shop makes money
    wrong:
      a woman who gives lost travelers a place to stay: Midas does this, but it is not what his touch does.
      a woman whose roses bloom better every year: His touch does not help the roses grow.
    hint: What did his touch do?
    why: Midas turned things to gold, so the phrase means a gift for making money.
  - id: e2
    type: selection
    passage: g4-the-salt-mill
    ask: This tale explains why the sea is salty. What else in nature does it explain?
    right: why waves have foam
    wrong:
      why gulls cry: There are no gulls in the tale.
      why shells seem to roar: There are no shells in the tale.
    hint: Reread the last paragraph.
    why: The spinning mill whips up the white froth on every wave.
  - id: e3
    type: ordering
    ask: Put these events in the order of a quest.
    order: [ A village’s only well dries up., A girl sets out to find the Rain Bird., She passes three tests on the way., She comes home with the rain. ]
    hint: A quest starts with a need.
    why: A quest moves from a need to a journey, tests and a return.
  - id: e4
    type: selection
    text: In a Greek myth, no weapon could hurt the warrior Achilles except on one heel.
    ask: “Spelling is my **Achilles’ heel**.” What does the speaker mean?
    right: It is my weak spot.
    wrong:
      It is my greatest strength.: The heel was not his strong part.
      It is my secret weapon.: The heel did not help him fight.
    hint: How was the heel different from the rest of him?
    why: His heel was his one weakness.
  - id: e5
    type: text_drag_and_sort
    passage: [ g4-midas, g4-the-salt-mill ]
    ask: Sort the events.
    groups:
      Midas myth: [ A god grants a wish., The harm is undone. ]
      Salt tale: [ The magic is stolen., The magic never stops. ]
      Both: [ Kindness earns a gift. ]
    hint: Compare the beginnings, then the endings.
    why: Both begin with a reward. Midas’s wish is undone, but the stolen mill grinds on.
  - id: e6
    type: selection
    passage: [ g4-midas, g4-the-salt-mill ]
    ask: Which theme do the tales share?
    right: Wanting too much can spoil a good thing.
    wrong:
      It is never too late to undo a mistake.: The mill is never stopped.
      What is taken dishonestly brings no joy.: Midas is given his power. He steals nothing.
    hint: The theme must fit both endings.
    why: Wanting too much makes the magic harmful in both.
  - id: e7
    type: pairing
    text: Odysseus spent ten years sailing home. Tantalus could never reach the fruit above him. The god Pan’s shout filled people with terror.
    ask: Use the myths to match each word with its meaning.
    pairs:
      odyssey: a long journey
      tantalize: to tease with something out of reach
      panic: sudden fear
    hint: Find the name hiding in each word.
    why: Odysseus traveled, Tantalus was teased by fruit, and Pan caused fear.
  - id: e8
    type: selection
    passage: g4-hercules
    text: In a tale from Southeast Asia, tiny Mouse Deer cannot swim past the crocodiles. He says the king wants them counted. They line up, and he hops across their backs.
    ask: How is Hercules like Mouse Deer?
    right: Each tells a fib as part of his plan.
    wrong:
      Each gets others to line up for him.: Only Mouse Deer gets others to line up.
      Each has to get across a river.: Only Mouse Deer has to cross the water.
    hint: Look at what each one does to make his plan work.
    why: Mouse Deer makes up the king’s order, and Hercules pretends to give up.
  - id: e9
    type: table_with_dropdown
    ask: Name the pattern of each tale.
    columns: [ Tale, Pattern ]
    choices: [ quest, trickster tale, how it came to be ]
    rows:
      Fox flatters Crow into dropping her cheese.: trickster tale
      A prince crosses seven deserts for a cure.: quest
      Bat is teased, and so bats now fly at night.: how it came to be
    hint: Look for a journey, a fooling and an explanation.
    why: Fox fools Crow, the prince journeys for a prize, and the bat tale explains nature.
  - id: e10
    type: selection
    passage: [ g4-midas, g4-hercules ]
    ask: What is alike about the river water in both myths?
    right: It is used at sunset.
    wrong:
      It is icy cold.: Neither myth says that the water is cold.
      It leaves flowers behind.: The water leaves no flowers in either myth.
    hint: Find where the water is used in each myth.
    why: In both myths, the water does its work as the sun goes down.
  - id: e11
    type: dynamic_selection
    ask: Pandora opened a container and let many troubles into the world. Which phrase fits?
    text: Changing one rule opened ___, and soon there were dozens of quarrels.
    right: a Pandora’s box
    wrong:
      an Achilles’ heel: That is a weak spot, and it cannot be opened.
      a Midas touch: That is a gift for making money.
    hint: One small act leads to many problems.
    why: A Pandora’s box is a source of many unexpected troubles.
  - id: e12
    type: selection
    passage: g4-the-salt-mill
    text: In a Korean tale, a poor man heals a swallow and gets seeds that grow treasure. His rich brother hurts a swallow so he can heal it too. His seeds grow goblins.
    ask: Which pattern is in both tales?
    right: A rich man goes after a poor man’s luck.
    wrong:
      A selfish man pretends to be kind.: The captain never acts kind. He just spies and steals.
      A helpless creature repays its helper.: The hill folk are not helpless creatures, and no animal is in the salt tale.
    hint: Check each pattern against the salt tale as well as the Korean one.
    why: The captain steals the woodcutter’s mill, and the rich brother tries to get seeds like the poor man’s.
  - id: e13
    type: markdown_clickable_text
    passage: g4-midas
    ask: Choose the event that is most like a quest.
    pick: '{Midas shelters a traveler.} {Midas runs through his garden tapping roses.} {*Midas walks far to fetch a cure.}'
    wrong:
      Midas shelters: He stays home for this.
      Midas runs: This is play, with no hardship.
    hint: A quest is a hard trip with a goal.
    why: He crosses sharp stones to bring back saving water.
  - id: e14
    passage: [ g4-midas, g4-the-salt-mill ]
    parts:
      - type: selection
        ask: How do the endings differ?
        right: Only Midas is shown to change.
        wrong:
          Only the captain gets help from others.: The sailors rescue the captain, but Midas gets help too, from the god.
          Only the captain ends up with less.: The captain loses a ship, but Midas also parts with his golden bowls.
      - type: selection
        ask: Which detail supports your answer?
        right: The king eats from wooden bowls.
        wrong:
          The captain is towed away on a plank.: This does not show what he learned.
          The king calls for breakfast.: This comes before any lesson.
    hint: Who lives differently afterward?
    why: Midas’s wooden bowls show he has lost his greed. We see no such change in the captain.
allow: [ Anansi ]
