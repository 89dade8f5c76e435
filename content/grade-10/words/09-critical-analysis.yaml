name: Critical Analysis
order: 9
words:
  - word: nuance
    pos: noun
    means: a slight difference in meaning or feeling
    examples:
      - The actor caught every nuance.
      - Slogans leave no room for nuance.
    cloze: The translation misses a delicate nuance, the shade of meaning between “alone” and “lonely.”
  - word: juxtaposition
    pos: noun
    means: the placing of things side by side for contrast
    examples:
      - The juxtaposition of feast and famine is striking.
      - Collage depends on juxtaposition.
    cloze: The juxtaposition of a wedding and a funeral in neighboring scenes sharpens both.
  - word: syntax
    pos: noun
    means: the way words are arranged in sentences
    examples:
      - Milton’s syntax is complex.
      - Questions have a different syntax.
    cloze: By putting the verb before the subject, the poet inverts normal English syntax.
  - word: critique
    pos: noun
    means: a careful judgment of strengths and faults
    examples:
      - She wrote a critique of the theory.
      - His critique improved my draft.
    cloze: The tutor’s detailed critique of my essay listed its merits and flaws.
  - word: discourse
    pos: noun
    means: serious spoken or written discussion
    examples:
      - Insults cheapen public discourse.
      - The term is common in legal discourse.
    cloze: Democracy depends on civil discourse, the reasoned exchange of views.
  - word: inclination
    pos: noun
    means: a tendency or wish to do something
    examples:
      - She has an inclination to argue.
      - Follow your own inclination.
    cloze: Warm in bed, he felt not the slightest inclination to get up.
  - word: catalyst
    pos: noun
    means: something that sets off a change
    examples:
      - The letter is the catalyst for the quarrel.
      - War was a catalyst for reform.
    cloze: Her arrest was the catalyst that set off nationwide protests.
  - word: delineate
    pos: verb
    means: to describe or outline exactly
    examples:
      - The first pages delineate the setting.
      - Contracts delineate each duty.
    cloze: The surveyor’s maps delineate the border, tracing its exact outline.
    avoid:
      - elucidate
      - illuminate
      - differentiate
  - word: underscore
    pos: verb
    means: to stress the importance of
    examples:
      - The figures underscore the need for action.
      - Drums underscore the threat.
    cloze: She repeated the warning three times to underscore its importance.
  - word: corroborate
    pos: verb
    means: to support with further evidence
    examples:
      - The letters corroborate her account.
      - New tests corroborate the finding.
    cloze: A second witness came forward to corroborate his alibi, confirming every detail.
  - word: differentiate
    pos: verb
    means: to tell or show how things are unlike
    examples:
      - Accents differentiate the two speakers.
      - We must differentiate fact from opinion.
    cloze: The twins are so alike that teachers cannot differentiate between them.
    avoid:
      - discern
  - word: constitute
    pos: verb
    means: to make up or amount to
    examples:
      - These acts constitute fraud.
      - Women constitute half the staff.
    cloze: Fourteen lines constitute a sonnet, just as twelve months make up a year.
  - word: discern
    pos: verb
    means: to see or recognize with effort
    examples:
      - Readers may discern a pattern.
      - I could discern no motive.
    cloze: Squinting through the fog, we could just discern a distant ship.
    avoid:
      - differentiate
  - word: elicit
    pos: verb
    means: to draw out a response
    examples:
      - Her questions elicit long answers.
      - The scene should elicit pity.
    cloze: No amount of questioning could elicit a reply from the prisoner.
    avoid:
      - conjure
      - kindle
  - word: implicit
    pos: adjective
    means: suggested without being stated
    examples:
      - The poem has an implicit warning.
      - His nod was implicit consent.
    cloze: Though never spoken aloud, the threat was implicit in her tone.
    avoid:
      - intrinsic
  - word: pivotal
    pos: adjective
    means: so important that the outcome turns on it
    examples:
      - She played a pivotal role.
      - The vote was pivotal.
    cloze: The duel is the pivotal scene on which the whole plot turns.
    avoid:
      - profound
  - word: profound
    pos: adjective
    means: very deep in thought or effect
    examples:
      - The loss had a profound effect.
      - She asked a profound question.
    cloze: The philosopher’s ideas are so profound that scholars are still exploring their depths.
    avoid:
      - sublime
      - pivotal
  - word: intrinsic
    pos: adjective
    means: belonging to the very nature of a thing
    examples:
      - Rhythm is intrinsic to verse.
      - Learning has intrinsic rewards.
    cloze: A banknote has no intrinsic value, for in itself it is just paper.
    avoid:
      - implicit
  - word: cohesive
    pos: adjective
    means: holding together as a whole
    examples:
      - The essay is cohesive.
      - They form a cohesive team.
    cloze: Shared hardship bound the strangers into one cohesive group that stuck together.
  - word: succinct
    pos: adjective
    means: said clearly in few words
    examples:
      - Keep your answer succinct.
      - She gave a succinct report.
    cloze: His summary was admirably succinct, taking just twelve words.
    avoid:
      - lucid
additional:
  - word: ambivalence
    pos: noun
    means: mixed feelings
    examples:
      - She viewed fame with ambivalence.
      - His ambivalence delayed the choice.
  - word: incongruous
    pos: adjective
    means: out of place
    examples:
      - The joke seemed incongruous at a funeral.
      - Boots looked incongruous with the gown.
