name: "Roots: omni, circum, ambi, nom, culp"
order: 10
words:
  - word: circumlocution
    pos: noun
    means: a roundabout way of saying something
    examples:
      - He hid the news in circumlocution.
      - Skip the circumlocution and answer.
    cloze: Saying “the device with which one digs” for “spade” is circumlocution.
    avoid:
      - digression
      - misnomer
  - word: misnomer
    pos: noun
    means: a name that does not fit
    examples:
      - “Koala bear” is a misnomer.
      - To call it a debate is a misnomer.
    cloze: “Starfish” is a misnomer, since the animal is no fish.
  - word: pseudonym
    pos: noun
    means: a false name used by a writer
    examples:
      - She used a pseudonym.
      - His pseudonym fooled reviewers.
    cloze: Mary Ann Evans published under the pseudonym George Eliot.
  - word: ambiguity
    pos: noun
    means: openness to more than one meaning
    examples:
      - Poets prize ambiguity.
      - The law’s ambiguity invited suits.
    cloze: The clause can be read two ways, and that ambiguity must be removed.
  - word: culpability
    pos: noun
    means: responsibility for a wrong
    examples:
      - The firm denied culpability.
      - Youth lessens culpability.
    cloze: The jury weighed each driver’s culpability, or share of the blame.
  - word: nomenclature
    pos: noun
    means: a system of naming
    examples:
      - Botanical nomenclature uses Latin.
      - The nomenclature confuses beginners.
    cloze: Chemical nomenclature sets the rules for what each compound is called.
  - word: omnivore
    pos: noun
    means: an eater of both plants and animals
    examples:
      - The pig is an omnivore.
      - An omnivore adapts to many diets.
    cloze: Eating both berries and salmon, the bear is a true omnivore.
  - word: circumvent
    pos: verb
    means: to find a way around
    examples:
      - They circumvent the ban.
      - Ships circumvent the blockade.
    cloze: Lawyers found a loophole to circumvent the rule without breaking it.
  - word: circumscribe
    pos: verb
    means: to keep within limits
    examples:
      - Laws circumscribe police powers.
      - Illness can circumscribe a life.
    cloze: The charter was written to circumscribe the king’s power within narrow bounds.
  - word: interject
    pos: verb
    means: to break in with a remark
    examples:
      - May I interject a question?
      - He likes to interject jokes.
    cloze: She would interject “Nonsense!” in the middle of his sentences.
  - word: intercede
    pos: verb
    means: to plead for someone else
    examples:
      - Friends offered to intercede.
      - The bishop may intercede for them.
    cloze: He begged the queen to intercede with the king on his behalf.
  - word: superimpose
    pos: verb
    means: to lay one thing over another
    examples:
      - Editors superimpose captions on film.
      - We can superimpose the two graphs.
    cloze: If you superimpose one map on top of the other, the coasts match.
    avoid:
      - juxtapose
  - word: transgress
    pos: verb
    means: to go beyond a moral or legal limit
    examples:
      - Satirists transgress good manners.
      - They never transgress the code.
    cloze: Those who transgress the sacred law must atone for the sin.
    avoid:
      - circumvent
  - word: omniscient
    pos: adjective
    means: knowing everything
    examples:
      - No teacher is omniscient.
      - They imagine an omniscient judge.
    cloze: The omniscient narrator knows every character’s thoughts.
  - word: circumspect
    pos: adjective
    means: careful to consider risks
    examples:
      - Diplomats are circumspect.
      - She gave a circumspect reply.
    cloze: Once cheated, he grew circumspect and looked warily at every offer.
    avoid:
      - scrupulous
  - word: nominal
    pos: adjective
    means: in name only, or very small
    examples:
      - We paid a nominal fee.
      - His authority is nominal.
    cloze: The king is only the nominal ruler; he has the title but no power.
  - word: ambidextrous
    pos: adjective
    means: able to use both hands equally well
    examples:
      - The pitcher is ambidextrous.
      - Ambidextrous surgeons are rare.
    cloze: Being ambidextrous, she writes with her left or right hand.
  - word: omnipotent
    pos: adjective
    means: having unlimited power
    examples:
      - No president is omnipotent.
      - Toddlers think parents omnipotent.
    cloze: Only a truly omnipotent being could do absolutely anything.
  - word: eponymous
    pos: adjective
    means: giving one’s name to something
    examples:
      - The eponymous founder still runs the firm.
      - She plays the eponymous queen.
    cloze: Emma is the eponymous heroine of the novel *Emma*.
  - word: circuitous
    pos: adjective
    means: long and indirect
    examples:
      - His reasoning is circuitous.
      - The river follows a circuitous course.
    cloze: The taxi took a winding, circuitous route that tripled the distance.
additional:
  - word: ambience
    pos: noun
    means: the mood of a place
    examples:
      - Candles soften the ambience.
      - The inn has a cozy ambience.
  - word: countermand
    pos: verb
    means: to cancel an order with another
    examples:
      - Only she can countermand the order.
      - He rode out to countermand the attack.
allow: [omni, circum, ambi, culp, ambience]
