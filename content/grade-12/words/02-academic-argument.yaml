name: Academic Argument
order: 2
words:
  - word: polemic
    pos: noun
    means: a fierce attack in speech or writing
    examples:
      - She published a polemic against war.
      - His polemic made no concessions.
    cloze: The pamphlet was no balanced study but a furious polemic.
  - word: corollary
    pos: noun
    means: a truth that follows from another
    examples:
      - Duty is a corollary of freedom.
      - The theorem has a useful corollary.
    cloze: Once the main theorem is proved, this corollary follows at once.
    avoid:
      - axiom
  - word: conundrum
    pos: noun
    means: a puzzling problem
    examples:
      - The budget poses a conundrum.
      - No one has solved the conundrum.
    cloze: How to get experience without a job, or a job without experience, is a baffling conundrum.
  - word: synthesis
    pos: noun
    means: a joining of ideas into a whole
    examples:
      - The book is a synthesis of decades of work.
      - Jazz arose from a synthesis of traditions.
    cloze: Her theory fuses two rival views into one coherent synthesis.
    avoid:
      - pastiche
  - word: digression
    pos: noun
    means: a departure from the main subject
    examples:
      - Forgive this digression.
      - A digression on whales fills the chapter.
    cloze: After a long digression about his cat, the lecturer returned to the topic.
    avoid:
      - hiatus
      - circumlocution
      - vignette
  - word: tautology
    pos: noun
    means: a statement that says the same thing twice
    examples:
      - “Free gift” is a tautology.
      - The definition collapses into tautology.
    cloze: “Winners are those who win” is a mere tautology, true by definition.
    avoid:
      - platitude
      - axiom
  - word: veracity
    pos: noun
    means: truthfulness or accuracy
    examples:
      - We doubt the tale’s veracity.
      - Her veracity is beyond question.
    cloze: Fact checkers confirmed the veracity of each claim.
    avoid:
      - probity
      - verisimilitude
  - word: explicate
    pos: verb
    means: to analyze and explain in detail
    examples:
      - Critics explicate difficult texts.
      - Please explicate the second clause.
    cloze: Students must explicate the sonnet, unfolding its meaning line by line.
    avoid:
      - expound
  - word: rebut
    pos: verb
    means: to argue against with evidence
    examples:
      - She rose to rebut the charge.
      - New data rebut his claim.
    cloze: Each debater has two minutes to rebut the other’s points with counterevidence.
    avoid:
      - repudiate
  - word: equivocate
    pos: verb
    means: to speak vaguely to avoid commitment
    examples:
      - Candidates equivocate on taxes.
      - Do not equivocate under oath.
    cloze: Asked for a yes or no, he would equivocate with words that could mean either.
    avoid:
      - obfuscate
      - vacillate
  - word: obfuscate
    pos: verb
    means: to make unclear on purpose
    examples:
      - Jargon can obfuscate a simple point.
      - They obfuscate the true cost.
    cloze: The fine print was designed to obfuscate the terms in a fog of jargon.
    avoid:
      - equivocate
  - word: expound
    pos: verb
    means: to set out a view at length
    examples:
      - He loves to expound his theories.
      - She will expound the doctrine tonight.
    cloze: Given an audience, the professor would expound on her philosophy for hours.
    avoid:
      - explicate
      - ruminate
  - word: preclude
    pos: verb
    means: to make impossible in advance
    examples:
      - The rules preclude a second try.
      - Age does not preclude learning.
    cloze: A broken leg will preclude any possibility of her racing tomorrow.
  - word: specious
    pos: adjective
    means: seeming right but actually false
    examples:
      - His specious logic fooled us.
      - She exposed the specious excuse.
    cloze: "The argument is specious: convincing at first glance, yet unsound."
  - word: incisive
    pos: adjective
    means: sharp and clear in thought
    examples:
      - She asked an incisive question.
      - His incisive review found the flaw.
    cloze: Her incisive mind cut straight to the heart of any problem.
  - word: tangential
    pos: adjective
    means: only slightly related
    examples:
      - That issue is tangential.
      - Cut the tangential remarks.
    cloze: The point is tangential, barely touching our real subject.
    avoid:
      - superfluous
  - word: irrefutable
    pos: adjective
    means: impossible to disprove
    examples:
      - The video is irrefutable evidence.
      - Her logic seemed irrefutable.
    cloze: The proof was irrefutable; no counterargument could succeed.
    avoid:
      - irrevocable
  - word: germane
    pos: adjective
    means: closely relevant
    examples:
      - Keep your comments germane.
      - His past is germane to the case.
    cloze: The judge allowed only questions germane to the matter at hand.
  - word: dogmatic
    pos: adjective
    means: asserting opinions as beyond question
    examples:
      - He is dogmatic about grammar.
      - Dogmatic teachers discourage doubt.
    cloze: She was dogmatic, laying down her beliefs as unquestionable doctrine.
    avoid:
      - intransigent
  - word: seminal
    pos: adjective
    means: strongly influencing later work
    examples:
      - It was a seminal discovery.
      - Her seminal album inspired many.
    cloze: That seminal paper gave rise to a whole field of research.
additional:
  - word: impetus
    pos: noun
    means: a force that gets something moving
    examples:
      - The fire gave impetus to reform.
      - Curiosity was her impetus.
  - word: gainsay
    pos: verb
    means: to deny or contradict
    examples:
      - None could gainsay the facts.
      - Who dares gainsay the queen?
allow: [counterevidence]
