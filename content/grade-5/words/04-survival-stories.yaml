name: Survival Stories
order: 4
words:
  - word: peril
    pos: noun
    means: great danger
    examples:
      - The storm put the ship in peril.
      - She faced peril to rescue the child.
    cloze: Hanging from the cliff by one hand, he knew his life was in peril.
    avoid: [ordeal]
  - word: ordeal
    pos: noun
    means: a long and painful experience
    examples:
      - Being lost for a week was an ordeal.
      - The miners rested after their ordeal.
    cloze: Their nine terrible days on the raft were over, but they never forgot the ordeal.
    avoid: [peril, feat]
  - word: ration
    pos: noun
    means: a fixed share of food or supplies
    examples:
      - Each hiker got a ration of water.
      - The cook cut our ration in half.
    cloze: Each sailor’s daily ration was two biscuits and no more.
  - word: wilderness
    pos: noun
    means: land in its natural state, where few people live
    examples:
      - No roads cross the wilderness.
      - They camped deep in the wilderness.
    cloze: We hiked a hundred miles of mountain wilderness without seeing a house or road.
    avoid: [wetland, ecosystem]
  - word: refuge
    pos: noun
    means: shelter from danger
    examples:
      - The barn gave us refuge from the hail.
      - Rabbits find refuge in their burrows.
    cloze: The climbers took refuge in a cave, safe from the storm.
  - word: famine
    pos: noun
    means: a time when a great many people lack food
    examples:
      - The famine began when the potatoes rotted.
      - Ships brought grain to end the famine.
    cloze: Crops failed across the country, and thousands starved in the famine.
    avoid: [ordeal]
  - word: fatigue
    pos: noun
    means: great tiredness
    examples:
      - Fatigue slowed the runners.
      - A night’s sleep cured her fatigue.
    cloze: After two nights without sleep, he was yawning with fatigue.
  - word: endure
    pos: verb
    means: to get through something hard without giving up
    examples:
      - Penguins endure months of bitter cold.
      - She had to endure a long wait.
    cloze: The pain was bad, but he could endure it and bear it bravely until help came.
  - word: stagger
    pos: verb
    means: to walk as if about to fall
    examples:
      - The heavy pack made me stagger.
      - Tired runners stagger over the finish line.
    cloze: Dizzy from spinning, the children stagger and sway across the lawn.
    avoid: [scramble]
  - word: salvage
    pos: verb
    means: to save something from a wreck
    examples:
      - Divers hope to salvage the ship’s bell.
      - We could salvage only one chair after the fire.
    cloze: The castaways swam to the wreck to salvage any tools that were not ruined.
    avoid: [restore, preserve]
  - word: plunge
    pos: verb
    means: to dive or fall suddenly
    examples:
      - Pelicans plunge into the sea for fish.
      - The falls plunge over a high cliff.
    cloze: The divers leap off the rock and plunge headfirst into the deep pool.
  - word: cling
    pos: verb
    means: to hold on tightly
    examples:
      - Wet clothes cling to your skin.
      - The sailors had to cling to the mast.
    cloze: Baby monkeys cling to their mothers’ fur and never let go.
  - word: scramble
    pos: verb
    means: to climb quickly using hands and feet
    examples:
      - We had to scramble over the boulders.
      - The children scramble onto the hay wagon.
    cloze: Using hands and knees, the boys scramble up the rocky bank as fast as they can.
    avoid: [stagger]
  - word: desperate
    pos: adjective
    means: ready to try anything because of great need
    examples:
      - The desperate crew burned the deck for warmth.
      - She made a desperate grab for the rope.
    cloze: With hope nearly gone, he was desperate enough to try anything.
  - word: treacherous
    pos: adjective
    means: full of hidden danger
    examples:
      - Ice made the road treacherous.
      - The calm bay hides treacherous currents.
    cloze: The ice looks solid, but hidden thin spots make it treacherous to cross.
    avoid: [hostile, fragile, sinister, unpredictable]
  - word: hostile
    pos: adjective
    means: very unfriendly
    examples:
      - The hostile goose hissed at us.
      - His idea met a hostile crowd.
    cloze: The hostile villagers shook their fists and treated us as enemies.
    avoid: [defiant, sinister]
  - word: bleak
    pos: adjective
    means: bare, cold and without hope
    examples:
      - The bleak island had not one tree.
      - Our chances of rescue looked bleak.
    cloze: The gray, empty, windswept plain was the most bleak and cheerless place I knew.
  - word: famished
    pos: adjective
    means: very hungry
    examples:
      - The famished hikers ate every crumb.
      - I am always famished after swimming.
    cloze: Having eaten nothing for two days, the famished boy gobbled three bowls of stew.
    avoid: [desperate]
  - word: parched
    pos: adjective
    means: very dry or thirsty
    examples:
      - The parched soil cracked.
      - We were parched after the hike.
    cloze: After a day without water, my throat was parched.
  - word: frantically
    pos: adverb
    means: in a wild, frightened hurry
    examples:
      - He searched frantically for the lost ticket.
      - The bird flapped frantically in the net.
    cloze: In a panic, she waved both arms frantically at the passing ship.
additional:
  - word: summit
    pos: noun
    means: the very top of a mountain
    examples:
      - We reached the summit at noon.
      - Snow covers the summit all year.
  - word: perish
    pos: verb
    means: to die
    examples:
      - Seedlings may perish in a frost.
      - Without water, the herd would perish.
