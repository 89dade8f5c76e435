name: "Future Worlds"
order: 9
words:
  - word: utopia
    pos: noun
    means: an imagined perfect society
    examples:
      - The settlers hoped to build a utopia.
      - The novel’s utopia has no crime.
    cloze: She dreamed of a future utopia where nobody was poor, sick or unhappy.
  - word: surveillance
    pos: noun
    means: close and constant watching
    examples:
      - The bank is under surveillance.
      - Citizens protested government surveillance.
    cloze: Detectives kept the house under surveillance with hidden cameras.
  - word: conformity
    pos: noun
    means: behavior that matches everyone else’s
    examples:
      - The school valued conformity.
      - Artists often resist conformity.
    cloze: The city demanded total conformity, so everyone dressed, spoke and thought alike.
  - word: intellect
    pos: noun
    means: the power to think and reason
    examples:
      - She has a keen intellect.
      - Chess challenges the intellect.
    cloze: The professor’s powerful intellect let her solve problems that baffled others.
  - word: automation
    pos: noun
    means: the use of machines to do people’s work
    examples:
      - Automation sped up the factory.
      - Some jobs were lost to automation.
    cloze: Thanks to automation, robots now do the welding that people once did.
  - word: drone
    pos: noun
    means: an aircraft with no pilot aboard
    examples:
      - A drone filmed the canyon.
      - The drone delivered medicine.
    cloze: Standing in the field, she flew the drone by remote control.
  - word: illusion
    pos: noun
    means: something that seems real but is not
    examples:
      - Mirrors create an illusion of space.
      - His confidence was an illusion.
    cloze: The puddle on the hot road was just an optical illusion.
  - word: suppress
    pos: verb
    means: to hold down or keep from being known
    examples:
      - The ruler tried to suppress the news.
      - Troops came to suppress the revolt.
    cloze: I bit my lip to suppress a giggle.
  - word: alienate
    pos: verb
    means: to make someone feel unfriendly or left out
    examples:
      - Insults alienate voters.
      - Do not alienate your allies.
    cloze: His rude remarks will alienate his friends and turn them against him.
    avoid: [isolate, provoke, belittle]
  - word: replicate
    pos: verb
    means: to copy or repeat exactly
    examples:
      - Viruses replicate inside cells.
      - I cannot replicate her recipe.
    cloze: A second lab will try to replicate the experiment, repeating each step exactly.
  - word: envision
    pos: verb
    means: to picture in your mind
    examples:
      - I envision a garden here.
      - Few could envision space travel.
    cloze: Close your eyes and envision how the city will look in a century.
  - word: surpass
    pos: verb
    means: to do better or be greater than
    examples:
      - Sales may surpass our hopes.
      - Students sometimes surpass their teachers.
    cloze: She needs one more goal to equal the record and two to surpass it.
  - word: deteriorate
    pos: verb
    means: to become worse
    examples:
      - His health began to deteriorate.
      - The weather will deteriorate tonight.
    cloze: Without repairs, the road will deteriorate until it is nothing but potholes.
  - word: isolate
    pos: verb
    means: to keep apart from others
    examples:
      - Snow can isolate a village.
      - Chemists worked to isolate the gas.
    cloze: Vets isolate a sick animal in its own room so that the disease cannot spread.
  - word: synthetic
    pos: adjective
    means: made by people rather than by nature
    examples:
      - The field has synthetic grass.
      - This is a synthetic diamond.
    cloze: Wool is natural, but nylon is a purely synthetic fiber.
  - word: imminent
    pos: adjective
    means: about to happen
    examples:
      - The launch is imminent.
      - They were in imminent danger.
    cloze: Sirens warned that the eruption was imminent, perhaps just minutes away.
  - word: sophisticated
    pos: adjective
    means: advanced and complex
    examples:
      - Bats have a sophisticated way of hunting.
      - The lab uses sophisticated tools.
    cloze: Early robots were simple, but today’s are far more sophisticated.
  - word: bizarre
    pos: adjective
    means: very strange
    examples:
      - I had a bizarre dream.
      - Deep-sea fish can look bizarre.
    cloze: A goat in a tuxedo riding the subway was the most bizarre sight of my life.
  - word: feasible
    pos: adjective
    means: possible to do
    examples:
      - Is a moon base feasible?
      - We need a feasible plan.
    cloze: Engineers say the tunnel is feasible, since it can be built with existing tools.
  - word: potentially
    pos: adverb
    means: possibly, though not yet
    examples:
      - This is a potentially useful idea.
      - The storm is potentially dangerous.
    cloze: The untested drug is potentially helpful, but nobody knows yet.
additional:
  - word: anomaly
    pos: noun
    means: something that does not fit the pattern
    examples:
      - Snow in June is an anomaly.
      - The scan revealed an anomaly.
  - word: perpetual
    pos: adjective
    means: never ending
    examples:
      - The cave lies in perpetual darkness.
      - I am tired of his perpetual complaints.
