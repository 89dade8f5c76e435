name: Tales of Suspense
order: 9
words:
  - word: phantom
    pos: noun
    means: a ghost
    examples:
      - A phantom is said to haunt the tower.
      - The figure vanished like a phantom.
    cloze: The pale phantom floated straight through the castle wall.
  - word: alibi
    pos: noun
    means: a claim of being elsewhere when a crime happened
    examples:
      - The suspect has an alibi.
      - A ticket stub supported her alibi.
    cloze: His alibi was that he had been at the dentist during the robbery.
    avoid:
      - testimony
  - word: premonition
    pos: noun
    means: a feeling that something bad is going to happen
    examples:
      - She had a premonition of danger.
      - His premonition came true.
    cloze: A chilling premonition in a dream warned her not to board the ship.
    avoid:
      - assumption
  - word: intruder
    pos: noun
    means: someone who enters without permission
    examples:
      - The dog barked at the intruder.
      - An intruder set off the alarm.
    cloze: Broken glass showed where the uninvited intruder had climbed into our house.
    avoid:
      - accomplice
  - word: menace
    pos: noun
    means: a person or thing likely to cause harm
    examples:
      - Icebergs are a menace to ships.
      - The pirates were a constant menace.
    cloze: That reckless driver is a menace to everyone on the road.
  - word: predicament
    pos: noun
    means: a difficult situation with no easy way out
    examples:
      - Losing our passports left us in a predicament.
      - She explained her predicament.
    cloze: Locked out in a towel, he wondered how to escape his embarrassing predicament.
  - word: accomplice
    pos: noun
    means: a person who helps with a crime
    examples:
      - The thief had an accomplice.
      - She refused to name her accomplice.
    cloze: While the robber emptied the safe, his accomplice waited in the getaway car.
    avoid:
      - intruder
  - word: elude
    pos: verb
    means: to escape by being quick or clever
    examples:
      - The fox managed to elude the hounds.
      - Spies learn to elude capture.
    cloze: By changing disguises, the fugitive managed to elude the police and stay free.
    avoid:
      - mystify
      - defy
  - word: startle
    pos: verb
    means: to surprise and frighten suddenly
    examples:
      - Loud noises startle the baby.
      - I did not mean to startle you.
    cloze: A sudden bang will startle the horse and make it jump.
  - word: prowl
    pos: verb
    means: to move about quietly, as if hunting
    examples:
      - Cats prowl the alley.
      - Thieves prowl the docks at night.
    cloze: Hungry leopards prowl around the camp on silent paws.
  - word: interrogate
    pos: verb
    means: to question long and hard
    examples:
      - Police will interrogate the suspect.
      - My parents interrogate me when I am late.
    cloze: Detectives will interrogate the prisoner for hours until he answers.
  - word: deduce
    pos: verb
    means: to work out from clues
    examples:
      - Can you deduce who called?
      - We deduce a tree’s age from its rings.
    cloze: From the mud on his boots, she could deduce that he had crossed the marsh.
  - word: falter
    pos: verb
    means: to become weak or unsteady
    examples:
      - Her steps began to falter.
      - His courage did not falter.
    cloze: Her voice began to falter, shaking and fading as she read the sad news.
  - word: mystify
    pos: verb
    means: to puzzle completely
    examples:
      - His tricks mystify audiences.
      - The signals mystify scientists.
    cloze: The unexplained lights still mystify experts, who cannot imagine their cause.
    avoid:
      - elude
      - captivate
  - word: uncanny
    pos: adjective
    means: strange and hard to explain
    examples:
      - She has an uncanny sense of direction.
      - An uncanny silence fell.
    cloze: His uncanny ability to guess my exact thoughts seems like magic.
  - word: grim
    pos: adjective
    means: very serious and without hope
    examples:
      - The outlook was grim.
      - The captain wore a grim expression.
    cloze: With no food left and no hope of rescue, their future looked grim.
    avoid:
      - ghastly
      - tragic
      - melancholy
  - word: stealthy
    pos: adjective
    means: quiet and careful so as not to be noticed
    examples:
      - The cat made a stealthy approach.
      - He took a stealthy look at the note.
    cloze: With stealthy steps, she slipped past the guards unheard.
    avoid:
      - wary
  - word: frantic
    pos: adjective
    means: wild with fear or hurry
    examples:
      - We made a frantic dash for the train.
      - The frantic bird beat at the glass.
    cloze: The frantic father raced up and down, screaming his lost child’s name.
    avoid:
      - apprehensive
  - word: ghastly
    pos: adjective
    means: shocking and horrible
    examples:
      - The crash was a ghastly sight.
      - He turned a ghastly shade of gray.
    cloze: We shrieked at the ghastly mask with its rotting skin and dangling eye.
    avoid:
      - grim
      - tragic
  - word: intently
    pos: adverb
    means: with close attention
    examples:
      - She listened intently.
      - He studied the map intently.
    cloze: The cat stared intently at the mouse hole, never once blinking.
    avoid:
      - solemnly
additional:
  - word: havoc
    pos: noun
    means: great damage and disorder
    examples:
      - The storm caused havoc.
      - A loose goat created havoc in the market.
  - word: inconspicuous
    pos: adjective
    means: not easily noticed
    examples:
      - The spy drove an inconspicuous car.
      - I took an inconspicuous seat in the back.
