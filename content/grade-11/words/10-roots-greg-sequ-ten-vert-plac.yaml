name: 'Roots: greg, sequ, ten, vert, plac'
order: 10
words:
- word: congregation
  pos: noun
  means: people gathered for worship
  examples:
  - The congregation rose to sing.
  - The rabbi greeted her congregation.
  cloze: The pastor looked out at the congregation filling the pews.
- word: sequel
  pos: noun
  means: a work that continues an earlier story
  examples:
  - The sequel outsold the original.
  - She is writing a sequel.
  cloze: The novel’s sequel picks up the story ten years later.
- word: tenet
  pos: noun
  means: a central belief
  examples:
  - Equality is a tenet of democracy.
  - He questioned one tenet of the faith.
  cloze: Nonviolence is the core tenet that all the movement’s members believe.
- word: tenure
  pos: noun
  means: the period of holding a position
  examples:
  - Her tenure as mayor was brief.
  - Sales rose during his tenure.
  cloze: During his twelve-year tenure in office, the governor built forty schools.
- word: diversion
  pos: noun
  means: something that turns attention aside
  examples:
  - Cards were their only diversion.
  - The noise was a diversion.
  cloze: One thief created a noisy diversion to distract the guard.
- word: obstinacy
  pos: noun
  means: stubborn refusal to change
  examples:
  - His obstinacy wrecked the talks.
  - She resisted out of pure obstinacy.
  cloze: With the obstinacy of a mule, he refused to budge.
- word: retention
  pos: noun
  means: the act of keeping
  examples:
  - Sleep aids the retention of facts.
  - Clay improves water retention.
  cloze: Higher pay improved the retention of workers, so fewer quit.
- word: aggregate
  pos: verb
  means: to gather into a total
  examples:
  - The sites aggregate news reports.
  - We aggregate the scores from each round.
  cloze: Analysts aggregate the figures from fifty states into one total.
  sounds: ae g r ah g ey t
- word: avert
  pos: verb
  means: to prevent or turn away
  examples:
  - Talks may avert a strike.
  - They avert their eyes.
  cloze: The pilot swerved just in time to avert a collision.
- word: subvert
  pos: verb
  means: to weaken or overturn from within
  examples:
  - Spies tried to subvert the state.
  - Her stories subvert our expectations.
  cloze: The plotters worked secretly to subvert the government from inside.
- word: abstain
  pos: verb
  means: to choose not to do something
  examples:
  - They abstain from meat.
  - Two judges chose to abstain.
  cloze: Members may vote yes, vote no or abstain.
- word: ensue
  pos: verb
  means: to happen as a result
  examples:
  - Chaos will ensue.
  - A long debate may ensue.
  cloze: If the dam breaks, flooding will ensue soon afterward.
- word: revert
  pos: verb
  means: to return to an earlier state
  examples:
  - Old habits make us revert to type.
  - The lands revert to the state.
  cloze: Abandoned fields slowly revert to the forest they once were.
- word: gregarious
  pos: adjective
  means: fond of company
  examples:
  - Parrots are gregarious birds.
  - Our gregarious host knew everyone.
  cloze: Sociable and gregarious, she hates being alone and joins every club.
  avoid:
  - garrulous
- word: egregious
  pos: adjective
  means: outstandingly bad
  examples:
  - It was an egregious error.
  - The fraud was egregious.
  cloze: Of all his mistakes, misspelling his own name was the most egregious.
  avoid:
  - blatant
  - deplorable
- word: obsequious
  pos: adjective
  means: too eager to please and obey
  examples:
  - The obsequious clerk kept bowing.
  - Her obsequious praise embarrassed him.
  cloze: The fawning, obsequious aide flattered the boss at every turn.
- word: untenable
  pos: adjective
  means: impossible to defend
  examples:
  - The fort became untenable.
  - His position is untenable.
  cloze: New facts made the theory untenable, and its last defenders gave up.
  avoid:
  - precarious
  - spurious
- word: implacable
  pos: adjective
  means: impossible to calm or satisfy
  examples:
  - She faced an implacable foe.
  - His anger was implacable.
  cloze: No apology or gift could soften their implacable enemy.
  avoid:
  - indomitable
- word: placid
  pos: adjective
  means: calm and peaceful
  examples:
  - The placid cow kept grazing.
  - He has a placid temper.
  cloze: Not a ripple disturbed the clear, placid lake.
  avoid:
  - stagnant
  - nonchalant
  - stoic
  - contemplative
- word: inconsequential
  pos: adjective
  means: of no importance
  examples:
  - They chatted about inconsequential things.
  - The delay was inconsequential.
  cloze: The typo was inconsequential, having no effect on the outcome.
  avoid:
  - negligible
  - mundane
additional:
- word: vertex
  pos: noun
  means: a highest point or corner
  examples:
  - Label each vertex of the triangle.
  - The lines meet at the vertex.
- word: construe
  pos: verb
  means: to interpret
  examples:
  - Courts construe the law narrowly.
  - Do not construe silence as consent.
allow: [greg, sequ, plac]
