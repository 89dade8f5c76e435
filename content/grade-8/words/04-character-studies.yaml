name: "Character Studies"
order: 4
words:
  - word: integrity
    pos: noun
    means: the quality of being honest and doing right
    examples:
      - A judge must have integrity.
      - She kept her integrity by refusing to lie.
    cloze: Known for her integrity, the inspector turned down every bribe.
    avoid: [ethics, conscience]
  - word: humility
    pos: noun
    means: the quality of not being too proud
    examples:
      - He accepted the prize with humility.
      - Losing taught me humility.
    cloze: With typical humility, the star said that she was no better than any teammate.
  - word: vanity
    pos: noun
    means: too much pride in your looks or success
    examples:
      - Vanity kept him from wearing glasses.
      - The praise fed her vanity.
    cloze: Out of sheer vanity, the prince admired himself in every mirror.
  - word: malice
    pos: noun
    means: a wish to harm others
    examples:
      - She teased him without malice.
      - His eyes glittered with malice.
    cloze: It was no accident; he crushed her model out of pure malice, wanting to hurt her.
  - word: tact
    pos: noun
    means: skill at not upsetting people
    examples:
      - A good nurse needs tact.
      - He declined with great tact.
    cloze: It takes tact to tell a friend her singing is flat without hurting her feelings.
    avoid: [restraint]
  - word: temperament
    pos: noun
    means: a person’s or animal’s usual nature
    examples:
      - She has an artist’s temperament.
      - The twins differ in temperament.
    cloze: This breed is born with a calm, gentle temperament.
  - word: scoff
    pos: verb
    means: to speak with scorn about something
    examples:
      - People used to scoff at flying machines.
      - Do not scoff until you try it.
    cloze: Doubters may snort and scoff at her invention, but it works.
  - word: flatter
    pos: verb
    means: to praise more than is sincere
    examples:
      - Salespeople often flatter customers.
      - You flatter me with such praise.
    cloze: Hoping for a favor, he began to flatter the queen with false compliments.
  - word: belittle
    pos: verb
    means: to make someone seem unimportant
    examples:
      - Good coaches never belittle players.
      - Do not belittle your own work.
    cloze: It was unkind to belittle her medal by calling it a tiny prize anyone could win.
    avoid: [discredit, undermine, scoff]
  - word: gloat
    pos: verb
    means: to show mean pleasure in your success
    examples:
      - Try not to gloat when you win.
      - He came over just to gloat.
    cloze: After beating me at chess, my sister would gloat for days about her victory.
  - word: fret
    pos: verb
    means: to keep worrying
    examples:
      - Do not fret about the test.
      - Babies fret when they are tired.
    cloze: Nervous parents pace and fret whenever the bus is late.
  - word: compensate
    pos: verb
    means: to make up for a loss or weakness
    examples:
      - The airline will compensate us for the lost bag.
      - Effort can compensate for inexperience.
    cloze: The short player uses speed to compensate for her lack of height.
  - word: diligent
    pos: adjective
    means: careful and steady in work
    examples:
      - A diligent search turned up the ring.
      - She is a diligent student.
    cloze: The diligent proofreader checked every line twice and never skipped a page.
    avoid: [industrious, prudent]
  - word: obstinate
    pos: adjective
    means: refusing to change your mind
    examples:
      - The obstinate mule would not move.
      - He remained obstinate despite our pleas.
    cloze: Too obstinate to admit he was lost, he ignored all advice and kept driving.
    avoid: [conceited]
  - word: amiable
    pos: adjective
    means: friendly and pleasant
    examples:
      - We had an amiable chat.
      - Our amiable neighbor waves to everyone.
    cloze: The amiable host greeted each guest with a warm smile.
  - word: callous
    pos: adjective
    means: not caring about others’ pain
    examples:
      - His callous joke made her cry.
      - The callous owner ignored the injuries.
    cloze: Only a cold, callous person could step over a hurt child and feel nothing.
  - word: candid
    pos: adjective
    means: honest and direct
    examples:
      - Give me your candid opinion.
      - She was candid about her fears.
    cloze: In a remarkably candid interview, he openly admitted every mistake.
  - word: conceited
    pos: adjective
    means: having too high an opinion of yourself
    examples:
      - Fame made him conceited.
      - The conceited actor praised his own work.
    cloze: She is so conceited that she calls herself the greatest genius alive.
  - word: impudent
    pos: adjective
    means: boldly rude to someone owed respect
    examples:
      - The impudent page mocked the king.
      - That was an impudent question.
    cloze: The impudent boy stuck out his tongue at the judge.
    avoid: [belligerent]
  - word: meekly
    pos: adverb
    means: in a quiet way, without resisting
    examples:
      - He meekly followed orders.
      - “Sorry,” she said meekly.
    cloze: Too timid to argue, he lowered his head and meekly obeyed.
additional:
  - word: hypocrite
    pos: noun
    means: someone who does not follow the rules they preach
    examples:
      - The hypocrite scolded us and then littered.
      - I would be a hypocrite to complain about lateness.
  - word: berate
    pos: verb
    means: to scold angrily
    examples:
      - Do not berate the waiter.
      - She began to berate herself for the error.
