name: Ideas and Innovation
order: 9
words:
  - word: innovation
    pos: noun
    means: a new idea, method, or device
    examples:
      - The zipper was a useful innovation.
      - The company rewards innovation.
    cloze: Nothing like it had existed before, so the telephone was a true innovation.
  - word: technique
    pos: noun
    means: a skilled way of doing something
    examples:
      - She learned a new painting technique.
      - Good technique prevents injuries.
    cloze: The violinist improved her technique by changing how she held the bow.
    avoid:
      - strategy
  - word: strategy
    pos: noun
    means: a plan for reaching a goal
    examples:
      - Our strategy was to save energy for the end.
      - Chess requires strategy.
    cloze: The coach’s strategy for winning was to tire the other team out early.
    avoid:
      - policy
      - blueprint
  - word: benefit
    pos: noun
    means: a helpful result
    examples:
      - Shade is one benefit of trees.
      - The new road is a benefit to farmers.
    cloze: The job has one drawback, long hours, and one great benefit, free travel.
  - word: function
    pos: noun
    means: the job that something is meant to do
    examples:
      - What is this button’s function?
      - Each tool has a function.
    cloze: The heart’s main function is to pump blood.
  - word: network
    pos: noun
    means: a system of connected parts
    examples:
      - A network of canals crosses the city.
      - The computers share a network.
    cloze: Hundreds of linked tunnels form a vast underground network.
  - word: blueprint
    pos: noun
    means: a detailed drawing of how to build something
    examples:
      - The blueprint shows every room.
      - Builders studied the ship’s blueprint.
    cloze: The architect unrolled the blueprint to show where the walls would go.
  - word: devise
    pos: verb
    means: to think up
    examples:
      - We must devise a better system.
      - Can you devise a secret code?
    cloze: The prisoners put their heads together to devise a brand-new escape plan.
    avoid:
      - generate
  - word: adjust
    pos: verb
    means: to move or change a little for a better fit
    examples:
      - Please adjust the mirror.
      - Eyes adjust to the dark.
    cloze: If the bike seat is too low, adjust it by an inch.
  - word: enable
    pos: verb
    means: to make possible
    examples:
      - Wings enable birds to fly.
      - The grant will enable her to study.
    cloze: Gills enable fish to breathe underwater.
  - word: acquire
    pos: verb
    means: to get or gain
    examples:
      - We acquire skills through practice.
      - He hopes to acquire more land.
    cloze: The museum paid a fortune to acquire the painting for its collection.
  - word: collaborate
    pos: verb
    means: to work together
    examples:
      - The two labs collaborate on research.
      - Let’s collaborate on a song.
    cloze: The writer and the artist will collaborate, making the book as a team.
  - word: eliminate
    pos: verb
    means: to remove completely
    examples:
      - Proofread to eliminate errors.
      - One loss will eliminate our team.
    cloze: First eliminate the answers you know are wrong by crossing them out.
  - word: substitute
    pos: verb
    means: to use in place of something else
    examples:
      - Cooks often substitute oil for butter.
      - May I substitute salad for fries?
    cloze: If you have no sugar, you can substitute honey for it.
  - word: ingenious
    pos: adjective
    means: very clever and original
    examples:
      - She found an ingenious solution.
      - The ingenious gadget folds flat.
    cloze: Only a brilliant mind could have invented such a clever, ingenious trick.
    avoid:
      - versatile
  - word: durable
    pos: adjective
    means: able to last through hard use
    examples:
      - Denim is a durable cloth.
      - Stone is more durable than wood.
    cloze: These boots are so durable that ten years of hiking have not worn them out.
  - word: versatile
    pos: adjective
    means: able to do many different things
    examples:
      - The versatile actor sings and dances.
      - Eggs are a versatile food.
    cloze: This versatile tool can cut, file, measure, and open cans.
  - word: adequate
    pos: adjective
    means: good enough for the need
    examples:
      - We have adequate food for two days.
      - The light was barely adequate.
    cloze: The room was nothing special, but it was adequate for our needs.
  - word: obsolete
    pos: adjective
    means: no longer used because something newer exists
    examples:
      - The telegraph is obsolete.
      - Old software becomes obsolete.
    cloze: Computers replaced typewriters and made them obsolete.
  - word: virtually
    pos: adverb
    means: almost entirely
    examples:
      - The twins are virtually identical.
      - The task is virtually impossible.
    cloze: With just two of its thousand seats filled, the theater was virtually empty.
additional:
  - word: flaw
    pos: noun
    means: a fault or weakness
    examples:
      - The diamond has a tiny flaw.
      - I found a flaw in the plan.
  - word: crucial
    pos: adjective
    means: extremely important
    examples:
      - Water is crucial to life.
      - She scored at a crucial moment.
