name: Philosophy and Ideas
order: 1
words:
  - word: paradigm
    pos: noun
    means: a model that shapes how a whole field thinks
    examples:
      - Germ theory gave medicine a new paradigm.
      - Odd results strained the old paradigm.
    cloze: Relativity replaced the entire framework of physics, a true paradigm shift.
    avoid:
      - canon
      - axiom
  - word: axiom
    pos: noun
    means: a statement accepted as true without proof
    examples:
      - The proof starts from one axiom.
      - She took it as an axiom that people are equal.
    cloze: Geometry cannot prove its first axiom; it simply assumes it.
    avoid:
      - tautology
      - corollary
      - paradigm
  - word: dichotomy
    pos: noun
    means: a split into two opposed parts
    examples:
      - He rejects the dichotomy of mind and body.
      - Work versus play is a false dichotomy.
    cloze: Dividing everyone into either heroes or villains sets up a crude dichotomy.
  - word: altruism
    pos: noun
    means: unselfish concern for others
    examples:
      - Her altruism led her to shelter strangers.
      - Is it altruism if you expect thanks?
    cloze: Donating a kidney to a stranger is pure altruism.
    avoid:
      - largess
  - word: hedonism
    pos: noun
    means: the pursuit of pleasure as the highest good
    examples:
      - His hedonism emptied his purse.
      - The monks preached against hedonism.
    cloze: Living for feasts and pleasure alone is hedonism.
  - word: nihilism
    pos: noun
    means: the belief that nothing has meaning or value
    examples:
      - The war drove him to nihilism.
      - She answered nihilism with hope.
    cloze: Convinced that all values are empty, he embraced the philosophy of nihilism.
  - word: empiricism
    pos: noun
    means: the view that knowledge comes from experience
    examples:
      - Empiricism favors experiment over pure reason.
      - Her empiricism made her ask for data.
    cloze: The doctrine that we know only what our senses teach is empiricism.
  - word: posit
    pos: verb
    means: to put forward as a basis for argument
    examples:
      - Economists posit a rational buyer.
      - Let us posit that she is right.
    cloze: To explain the orbit, astronomers had to posit the existence of an unseen planet.
    avoid:
      - predicate
  - word: ruminate
    pos: verb
    means: to think something over again and again
    examples:
      - I ruminate on old mistakes.
      - He walks the hills to ruminate.
    cloze: She would lie awake and ruminate, chewing over the same regret.
    avoid:
      - deliberate
  - word: repudiate
    pos: verb
    means: to reject or disown firmly
    examples:
      - They repudiate the charge.
      - The new rulers may repudiate the debt.
    cloze: Ashamed of his early book, he chose to repudiate it and deny that it spoke for him.
    avoid:
      - abrogate
      - rebut
      - eschew
  - word: rationalize
    pos: verb
    means: to invent respectable reasons for doubtful conduct
    examples:
      - We rationalize our impulse buys.
      - Do not rationalize cruelty as honesty.
    cloze: He tried to rationalize his cheating by telling himself that everyone did it.
  - word: deliberate
    pos: verb
    means: to weigh a decision carefully
    examples:
      - The judges deliberate in private.
      - We must deliberate before voting.
    cloze: After closing arguments, the jury retired to deliberate.
    avoid:
      - ruminate
      - vacillate
    sounds: d ih l ih1 b er ey t
  - word: presage
    pos: verb
    means: to be a sign of something to come
    examples:
      - Dark clouds presage rain.
      - Small protests may presage revolt.
    cloze: Sailors believed that red dawns were omens and could presage storms.
    avoid:
      - precipitate
  - word: predicate
    pos: verb
    means: to base on a condition or assumption
    examples:
      - They predicate the plan on growth.
      - Never predicate a case on rumor.
    cloze: It is rash to predicate your whole budget on the hope of a raise.
    avoid:
      - posit
    sounds: p r eh1 d ih k ey t
  - word: existential
    pos: adjective
    means: concerning human life’s meaning, or survival itself
    examples:
      - The flood posed an existential threat.
      - At forty he had existential doubts.
    cloze: A danger that could end the nation altogether is truly existential.
    avoid:
      - metaphysical
  - word: metaphysical
    pos: adjective
    means: concerning the basic nature of reality
    examples:
      - What time is remains a metaphysical puzzle.
      - She shuns metaphysical debate about souls.
    cloze: Whether numbers are real, beyond all matter, is a purely metaphysical question.
    avoid:
      - existential
      - esoteric
  - word: esoteric
    pos: adjective
    means: understood by only a few
    examples:
      - The journal prints esoteric research.
      - His esoteric jokes baffled us.
    cloze: The teaching was so esoteric that just six initiates understood it.
    avoid:
      - metaphysical
  - word: secular
    pos: adjective
    means: not connected with religion
    examples:
      - The choir sings secular songs too.
      - They founded a secular state.
    cloze: She left the convent school for a wholly secular one, with no prayers.
  - word: fallible
    pos: adjective
    means: able to make mistakes
    examples:
      - Memory is fallible.
      - Even fallible judges must decide.
    cloze: Experts sometimes err, being as fallible as the rest of us.
  - word: utilitarian
    pos: adjective
    means: meant to be useful rather than beautiful
    examples:
      - The barracks are utilitarian.
      - She wore utilitarian boots.
    cloze: Built for function with no thought of ornament, the shed is strictly utilitarian.
    avoid:
      - prosaic
additional:
  - word: determinism
    pos: noun
    means: the view that earlier causes fix every event
    examples:
      - Determinism seems to threaten free will.
      - She rejects genetic determinism.
  - word: didactic
    pos: adjective
    means: intended to teach a lesson
    examples:
      - Fables are didactic.
      - The didactic ending spoils the film.
