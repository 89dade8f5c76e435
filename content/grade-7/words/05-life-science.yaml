name: Life Science
order: 5
words:
  - word: membrane
    pos: noun
    means: a thin layer that covers or separates living parts
    examples:
      - A membrane lines the eggshell.
      - The eardrum is a delicate membrane.
    cloze: Water enters a cell through the thin outer membrane around it.
    avoid:
      - tissue
  - word: trait
    pos: noun
    means: a particular quality of a living thing
    examples:
      - Curly hair is a trait in our family.
      - Patience is her best trait.
    cloze: Honesty is the personality trait that I admire most.
    avoid:
      - gene
  - word: tissue
    pos: noun
    means: a group of similar cells that work together
    examples:
      - Muscle tissue can tighten and relax.
      - The burn damaged skin tissue.
    cloze: As the cut healed, tough scar tissue filled the gap.
    avoid:
      - membrane
  - word: gene
    pos: noun
    means: a unit in a cell that passes a feature from parent to child
    examples:
      - One gene can affect a flower’s color.
      - Scientists found the gene behind the illness.
    cloze: Each gene is a stretch of DNA that carries an instruction.
    avoid:
      - trait
  - word: immunity
    pos: noun
    means: the body’s power to resist a disease
    examples:
      - Vaccines build immunity.
      - She has immunity to chickenpox.
    cloze: Two shots gave him lasting immunity to measles.
  - word: offspring
    pos: noun
    means: the young of a person, animal or plant
    examples:
      - Bears guard their offspring.
      - The offspring resemble both parents.
    cloze: A mother rabbit may give birth to dozens of offspring in a year.
  - word: evolve
    pos: verb
    means: to change slowly over generations
    examples:
      - Species evolve to suit their surroundings.
      - Languages evolve over centuries.
    cloze: It took millions of years for whales to evolve from land mammals.
    avoid:
      - unfold
  - word: reproduce
    pos: verb
    means: to have young
    examples:
      - Mice reproduce quickly.
      - Ferns reproduce without seeds.
    cloze: Most frogs reproduce by laying eggs.
  - word: circulate
    pos: verb
    means: to move around and return
    examples:
      - Fans help air circulate.
      - Warm water can circulate through the pipes.
    cloze: The heart makes blood circulate around the body in a loop.
  - word: secrete
    pos: verb
    means: to make and release a liquid from the body
    examples:
      - Glands secrete sweat.
      - Some trees secrete sticky resin.
    cloze: Glands in a toad’s skin secrete a poison that oozes out slowly.
    avoid:
      - eject
  - word: sustain
    pos: verb
    means: to keep alive or keep going
    examples:
      - The oasis can sustain a small village.
      - She could not sustain that speed.
    cloze: The moon has no air or food to sustain life.
  - word: transmit
    pos: verb
    means: to pass from one person or place to another
    examples:
      - Towers transmit radio signals.
      - A cough can transmit germs.
    cloze: Mosquitoes transmit malaria from one person to the next.
    avoid:
      - broadcast
      - circulate
  - word: contaminate
    pos: verb
    means: to make dirty or unsafe
    examples:
      - Raw meat can contaminate a cutting board.
      - Smoke may contaminate the air.
    cloze: Leaking oil could contaminate the well and make it unsafe to drink from.
  - word: dominant
    pos: adjective
    means: strongest or most in control
    examples:
      - The dominant male leads the troop.
      - Oak is the dominant tree here.
    cloze: I write with my left hand because it is my dominant one.
  - word: sterile
    pos: adjective
    means: completely free of germs
    examples:
      - Surgeons wear sterile gloves.
      - Cover the cut with a sterile bandage.
    cloze: Boil the instruments until they are sterile and no germs remain.
  - word: internal
    pos: adjective
    means: on the inside
    examples:
      - The scan showed internal bleeding.
      - Check the turkey’s internal temperature.
    cloze: Unlike the skin, the liver is one of the internal organs, hidden inside the body.
    avoid:
      - vital
  - word: vital
    pos: adjective
    means: necessary for life or success
    examples:
      - Sleep is vital to health.
      - She played a vital part in the rescue.
    cloze: Water is so vital that we cannot live a week without it.
    avoid:
      - internal
  - word: lethal
    pos: adjective
    means: able to cause death
    examples:
      - The snake’s bite is lethal.
      - The gas is lethal in closed rooms.
    cloze: A single drop of the poison is lethal, killing within minutes.
    avoid:
      - perilous
  - word: partially
    pos: adverb
    means: not completely
    examples:
      - The road is partially blocked.
      - The meat was only partially cooked.
    cloze: The moon was partially hidden, with half still showing.
  - word: externally
    pos: adverb
    means: on the outside
    examples:
      - Use this cream only externally.
      - Externally, the house looked sound.
    cloze: Apply the ointment externally, on the skin, and never swallow it.
additional:
  - word: stimulus
    pos: noun
    means: something that causes a reaction
    examples:
      - Light is a stimulus that shrinks the pupil.
      - The dog responded to the stimulus of a bell.
  - word: cellular
    pos: adjective
    means: having to do with the smallest units of living things
    examples:
      - The microscope revealed cellular damage.
      - Cellular activity slows in the cold.
