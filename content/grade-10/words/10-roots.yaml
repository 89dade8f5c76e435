name: 'Roots: bene, mal, loqu, fid, luc'
order: 10
words:
  - word: beneficiary
    pos: noun
    means: someone who receives money or advantage
    examples:
      - She is the beneficiary of the trust.
      - Who is the beneficiary of this law?
    cloze: As sole beneficiary of the will, he received everything.
  - word: malady
    pos: noun
    means: an illness
    examples:
      - A strange malady swept the town.
      - Rest cured her malady.
    cloze: Doctors could not name the malady that caused his rash and cough.
    avoid:
      - delirium
  - word: fidelity
    pos: noun
    means: faithfulness or exactness
    examples:
      - The dog’s fidelity was famous.
      - She doubted his fidelity.
    cloze: The film follows the novel with great fidelity, changing nothing.
    avoid:
      - fealty
  - word: confidant
    pos: noun
    means: a person trusted with one’s secrets
    examples:
      - Horatio is Hamlet’s confidant.
      - She needed a confidant.
    cloze: My brother is my closest confidant, the one to whom I tell every secret.
  - word: malefactor
    pos: noun
    means: someone who does wrong or breaks the law
    examples:
      - The malefactor was fined.
      - No malefactor escaped her notice.
    cloze: The police vowed to catch the malefactor responsible for the burglaries.
    avoid:
      - knave
  - word: elocution
    pos: noun
    means: the art of speaking clearly in public
    examples:
      - Actors once studied elocution.
      - Her elocution was flawless.
    cloze: Lessons in elocution cured his mumbling and sharpened his consonants.
  - word: benediction
    pos: noun
    means: a spoken blessing
    examples:
      - The service closed with a benediction.
      - He murmured a benediction over the child.
    cloze: The priest raised his hand and gave the final benediction, asking God to keep us.
  - word: malign
    pos: verb
    means: to say harmful, untrue things about
    examples:
      - Rivals malign her in the press.
      - Do not malign the dead.
    cloze: His enemies malign him by spreading vicious lies about his past.
    avoid:
      - disparage
      - ridicule
      - lampoon
  - word: elucidate
    pos: verb
    means: to make clear by explaining
    examples:
      - The notes elucidate hard lines.
      - Please elucidate your theory.
    cloze: We asked the professor to elucidate the puzzling passage by explaining it step by step.
    avoid:
      - illuminate
      - delineate
  - word: illuminate
    pos: verb
    means: to light up or make clear
    examples:
      - Her letters illuminate the poems.
      - Candles illuminate the hall.
    cloze: At night, powerful lamps illuminate the whole stadium.
    avoid:
      - elucidate
  - word: confound
    pos: verb
    means: to puzzle or prove wrong
    examples:
      - The results confound the experts.
      - She loves to confound expectations.
    cloze: The riddle continues to confound scholars, leaving them utterly baffled.
    avoid:
      - unnerve
  - word: malfunction
    pos: verb
    means: to fail to work properly
    examples:
      - Old alarms often malfunction.
      - Damp makes the lock malfunction.
    cloze: A loose wire caused the robot to malfunction and spin in circles.
  - word: infuse
    pos: verb
    means: to fill with a quality or flavor
    examples:
      - Good teachers infuse lessons with joy.
      - Her letters infuse him with hope.
    cloze: Cooks infuse the oil with garlic by letting the cloves soak in it.
    avoid:
      - pervade
  - word: benign
    pos: adjective
    means: gentle or harmless
    examples:
      - He gave a benign smile.
      - The climate is benign.
    cloze: To her relief, the tumor was benign and posed no danger.
    avoid:
      - affable
  - word: lucid
    pos: adjective
    means: clear and easy to understand
    examples:
      - She writes lucid prose.
      - His account was calm and lucid.
    cloze: Her long explanation was so lucid that even beginners understood every step.
    avoid:
      - succinct
      - cohesive
  - word: colloquial
    pos: adjective
    means: used in everyday conversation
    examples:
      - The poem’s tone is colloquial.
      - Avoid colloquial phrases in a report.
    cloze: “Kids” is a casual, colloquial word for children.
  - word: diffident
    pos: adjective
    means: shy from lack of confidence
    examples:
      - The diffident clerk hardly spoke.
      - She gave a diffident knock.
    cloze: Doubting his own ability, he was too diffident to raise his hand.
    avoid:
      - demure
  - word: loquacious
    pos: adjective
    means: very talkative
    examples:
      - Our loquacious guide never paused.
      - Coffee makes him loquacious.
    cloze: The loquacious barber chattered for an hour without stopping.
    avoid:
      - affable
  - word: translucent
    pos: adjective
    means: letting light through without being clear
    examples:
      - The translucent shade glowed.
      - Thin china is translucent.
    cloze: Frosted glass is translucent, admitting light but blurring shapes.
  - word: maladjusted
    pos: adjective
    means: unable to cope with ordinary social life
    examples:
      - The hero is a maladjusted loner.
      - Isolation left the dog maladjusted.
    cloze: Raised without company, he grew up socially maladjusted, unable to fit in anywhere.
    avoid:
      - diffident
additional:
  - word: luminary
    pos: noun
    means: a person admired as a leader in a field
    examples:
      - She is a luminary of the stage.
      - Every literary luminary attended.
  - word: diverge
    pos: verb
    means: to separate and go different ways
    examples:
      - The paths diverge here.
      - Our opinions diverge sharply.
allow: [bene, loqu]
