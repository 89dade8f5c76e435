name: Growing Up
order: 3
words:
  - word: identity
    pos: noun
    means: who a person is
    examples:
      - Music is part of her identity.
      - A passport proves your identity.
    cloze: The masked hero kept his true identity secret so that no one would learn his name.
  - word: dilemma
    pos: noun
    means: a hard choice between two options
    examples:
      - Two invitations for one night posed a dilemma.
      - Her dilemma was whether to stay or go.
    cloze: I could betray my friend or lie to my teacher, and I saw no way out of the dilemma.
    avoid:
      - catastrophe
  - word: peer
    pos: noun
    means: a person of the same age or rank
    examples:
      - A peer from my class checked my essay.
      - The expert treated her as a peer.
    cloze: Your draft will be read by someone your own age, your peer rather than your teacher.
    avoid:
      - adolescent
  - word: anxiety
    pos: noun
    means: a feeling of worry
    examples:
      - Tests fill him with anxiety.
      - Slow breathing eased her anxiety.
    cloze: Sweaty palms and a knotted stomach revealed my anxiety about the speech.
  - word: privilege
    pos: noun
    means: a special right given to only some
    examples:
      - Leaving early is a senior privilege.
      - He lost the privilege of using the car.
    cloze: Staying up late is a special privilege that you must earn.
    avoid:
      - benefit
  - word: adolescent
    pos: noun
    means: a young person between child and adult
    examples:
      - An adolescent needs plenty of sleep.
      - As an adolescent, she grew five inches.
    cloze: At fourteen, no longer a child but not yet grown, he was a typical adolescent.
  - word: confide
    pos: verb
    means: to trust someone with a secret
    examples:
      - I confide in my sister.
      - He chose to confide his fears to a friend.
    cloze: She never repeats secrets, so you can safely confide in her.
  - word: cope
    pos: verb
    means: to deal with something difficult
    examples:
      - Friends helped him cope with the move.
      - Camels cope well with heat.
    cloze: With three sick children and no help, Dad could barely cope.
    avoid:
      - adjust
  - word: rebuke
    pos: verb
    means: to scold sharply
    examples:
      - The judge will rebuke anyone who shouts.
      - She had to rebuke the careless guard.
    cloze: The principal called us in to rebuke us sternly for breaking the rule.
    avoid:
      - criticize
      - mock
      - taunt
  - word: yearn
    pos: verb
    means: to want something deeply
    examples:
      - Sailors yearn for home.
      - In winter I yearn for sunshine.
    cloze: Homesick campers ache and yearn for their own beds.
    avoid:
      - aspire
  - word: mock
    pos: verb
    means: to make fun of unkindly
    examples:
      - It is cruel to mock an accent.
      - Rivals used to mock her invention.
    cloze: The bullies would mock him by copying his walk and laughing.
    avoid:
      - taunt
  - word: aspire
    pos: verb
    means: to aim for a high goal
    examples:
      - Many players aspire to be captain.
      - We aspire to do great things.
    cloze: Ambitious students who aspire to become surgeons must study for years.
  - word: sulk
    pos: verb
    means: to stay silent and cross
    examples:
      - He tends to sulk after losing.
      - Don’t sulk just because I said no.
    cloze: Denied dessert, she went to her room to pout and sulk.
  - word: awkward
    pos: adjective
    means: clumsy or uncomfortable
    examples:
      - An awkward silence followed.
      - The colt took awkward first steps.
    cloze: Calling my teacher “Mom” was an embarrassing, awkward moment.
  - word: sullen
    pos: adjective
    means: silently bad-tempered
    examples:
      - He gave a sullen shrug.
      - The sullen child refused to answer.
    cloze: Scowling and silent, the sullen boy resented every question.
  - word: impulsive
    pos: adjective
    means: acting without thinking first
    examples:
      - She regretted her impulsive purchase.
      - His impulsive leap alarmed us.
    cloze: My impulsive cousin acts on every sudden idea without stopping to think.
  - word: sensitive
    pos: adjective
    means: quick to feel or be affected
    examples:
      - My eyes are sensitive to light.
      - A sensitive friend notices your mood.
    cloze: A dog’s nose is so sensitive that it detects the faintest scent.
    avoid:
      - vulnerable
  - word: vulnerable
    pos: adjective
    means: easily harmed or attacked
    examples:
      - Newborn turtles are vulnerable to gulls.
      - Sharing a secret made me feel vulnerable.
    cloze: Without its walls, the town was defenseless and vulnerable to attack.
  - word: earnestly
    pos: adverb
    means: in a serious, sincere way
    examples:
      - He earnestly promised to improve.
      - She spoke earnestly about her beliefs.
    cloze: He was not joking; he apologized earnestly, meaning every word.
    avoid:
      - anxiously
      - boldly
  - word: anxiously
    pos: adverb
    means: in a worried way
    examples:
      - We waited anxiously for news.
      - She glanced anxiously at the storm.
    cloze: Biting his nails with worry, he paced anxiously outside the hospital room.
additional:
  - word: mentor
    pos: noun
    means: an experienced person who guides another
    examples:
      - Her mentor gave career advice.
      - The old chef became his mentor.
  - word: content
    pos: adjective
    means: satisfied with what one has
    examples:
      - The cat lay content in the sun.
      - I am content with second place.
    sounds: k ah n t eh n t
