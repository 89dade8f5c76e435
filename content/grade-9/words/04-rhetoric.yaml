name: Rhetoric
order: 4
words:
  - word: rhetoric
    pos: noun
    means: the art of using language to convince
    examples:
      - Athenians studied rhetoric.
      - Her rhetoric moved the assembly.
    cloze: Aristotle taught rhetoric, the art of winning over an audience.
    avoid:
      - diction
  - word: anecdote
    pos: noun
    means: a short account of a real incident
    examples:
      - He opened with an anecdote.
      - One anecdote is not proof.
    cloze: She shared a funny, true anecdote about the day she locked herself out.
    avoid:
      - parable
  - word: diction
    pos: noun
    means: a writer’s choice of words
    examples:
      - The poem’s diction is plain.
      - Legal diction can confuse readers.
    cloze: Choosing “steed” rather than “horse” is a matter of diction.
    avoid:
      - rhetoric
  - word: credibility
    pos: noun
    means: the quality of being believable
    examples:
      - Errors hurt a writer’s credibility.
      - Experience gives her credibility.
    cloze: Caught in two lies, the witness lost all credibility with the jury.
  - word: counterclaim
    pos: noun
    means: a statement made to oppose another
    examples:
      - Answer the strongest counterclaim.
      - Her counterclaim surprised the debaters.
    cloze: After stating your position, present your opponent’s counterclaim and refute it.
    avoid:
      - rhetoric
  - word: orator
    pos: noun
    means: a skilled public speaker
    examples:
      - The orator held the crowd for hours.
      - Cicero was Rome’s leading orator.
    cloze: A gifted orator, she could move thousands with a speech from the platform.
  - word: implication
    pos: noun
    means: something suggested but not said
    examples:
      - I resent the implication that I lied.
      - The implication of his silence was clear.
    cloze: He never called me lazy outright, but that was the unspoken implication.
  - word: articulate
    pos: verb
    means: to put clearly into words
    examples:
      - She can articulate her goals.
      - He articulated what we all felt.
    cloze: The feeling was so vague that I could not articulate it in spoken words.
    avoid:
      - formulate
    sounds: aa r t ih1 k y ax l ey t
  - word: contend
    pos: verb
    means: to argue that something is true
    examples:
      - Critics contend that the ending fails.
      - She contended that the law was unjust.
    cloze: Though most experts disagree, a few still contend in debate that Homer never existed.
    avoid:
      - affirm
      - reiterate
  - word: exemplify
    pos: verb
    means: to be a typical case of
    examples:
      - These poems exemplify her late style.
      - The trial exemplified the system’s faults.
    cloze: These three temples exemplify the style, serving as textbook cases of it.
    avoid:
      - embody
  - word: dissuade
    pos: verb
    means: to talk someone out of something
    examples:
      - Nothing could dissuade her from going.
      - He dissuaded me from quitting.
    cloze: We listed the dangers, hoping to dissuade him from sailing.
  - word: affirm
    pos: verb
    means: to state firmly that something is true
    examples:
      - The signers affirm their loyalty.
      - She affirmed her innocence.
    cloze: Raise your hand and solemnly affirm that you will tell the truth.
    avoid:
      - contend
      - validate
      - reiterate
      - articulate
  - word: denounce
    pos: verb
    means: to declare publicly that something is wrong
    examples:
      - Leaders denounce the attack.
      - He denounced the tax as theft.
    cloze: She rose in parliament to denounce slavery as a monstrous evil.
    avoid:
      - deride
      - admonish
      - chide
      - lament
  - word: eloquent
    pos: adjective
    means: graceful and moving in speech
    examples:
      - She made an eloquent plea.
      - He is eloquent in two languages.
    cloze: The speaker was so eloquent that every sentence flowed with grace and beauty.
    avoid:
      - persuasive
      - lyrical
  - word: emphatic
    pos: adjective
    means: said with force
    examples:
      - Her answer was an emphatic no.
      - He was emphatic about the deadline.
    cloze: 'His refusal was emphatic: he said “No!” three times, stressing it more each time.'
    avoid:
      - irate
  - word: pertinent
    pos: adjective
    means: closely related to the matter at hand
    examples:
      - She asked a pertinent question.
      - Include only pertinent facts.
    cloze: Omit details that are not pertinent to the case, since they have no bearing on it.
  - word: persuasive
    pos: adjective
    means: able to convince
    examples:
      - The evidence is persuasive.
      - He wrote a persuasive letter.
    cloze: Her argument was so persuasive that all twelve jurors changed their minds.
    avoid:
      - eloquent
      - shrewd
  - word: redundant
    pos: adjective
    means: not needed because it repeats
    examples:
      - Cut the redundant sentence.
      - A second map would be redundant.
    cloze: In “round circle,” the first word is redundant because it adds nothing new.
  - word: erroneous
    pos: adjective
    means: containing a mistake
    examples:
      - The report gave an erroneous date.
      - His conclusion was erroneous.
    cloze: The belief that bats are blind is erroneous, for all of them can see.
    avoid:
      - naive
  - word: tentative
    pos: adjective
    means: not yet certain or settled
    examples:
      - We made tentative plans.
      - She took a tentative step.
    cloze: The date is only tentative, so write it in pencil in case it changes.
    avoid:
      - preliminary
      - inconclusive
additional:
  - word: maxim
    pos: noun
    means: a short rule for living
    examples:
      - Her maxim was to waste nothing.
      - He lived by a simple maxim.
  - word: reiterate
    pos: verb
    means: to say again for emphasis
    examples:
      - Let me reiterate my warning.
      - She reiterated her demand.
