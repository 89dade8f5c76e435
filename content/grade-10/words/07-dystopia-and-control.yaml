name: Dystopia and Control
order: 7
words:
  - word: dystopia
    pos: noun
    means: an imagined society full of misery and injustice
    examples:
      - Orwell invented a famous dystopia.
      - In this dystopia, books are banned.
    cloze: The novel is set in a future dystopia, a nightmare world where love is a crime.
    avoid:
      - autocracy
  - word: indoctrination
    pos: noun
    means: the training of people to accept beliefs without question
    examples:
      - The camps were centers of indoctrination.
      - Education differs from indoctrination.
    cloze: Years of indoctrination in school had drilled the party’s slogans into every child.
    avoid:
      - dogma
      - orthodoxy
  - word: orthodoxy
    pos: noun
    means: the generally accepted set of views
    examples:
      - Her theory challenged scientific orthodoxy.
      - He never strayed from party orthodoxy.
    cloze: Yesterday’s daring idea has become today’s orthodoxy, accepted by nearly every expert.
    avoid:
      - dogma
  - word: hierarchy
    pos: noun
    means: a system of ranks, one above another
    examples:
      - The army has a strict hierarchy.
      - She rose through the hierarchy.
    cloze: In the office hierarchy, clerks rank below managers, who rank below directors.
    avoid:
      - aristocracy
  - word: dogma
    pos: noun
    means: beliefs laid down as beyond question
    examples:
      - He preferred evidence to dogma.
      - The sect’s dogma allowed no debate.
    cloze: Members had to accept each article of dogma handed down by the leaders, without proof.
    avoid:
      - orthodoxy
      - indoctrination
  - word: subversion
    pos: noun
    means: the secret weakening of a government or system
    examples:
      - The writers were charged with subversion.
      - The regime feared subversion.
    cloze: The agents used subversion to undermine the government quietly from within.
    avoid:
      - treason
  - word: autocracy
    pos: noun
    means: rule by one person with unlimited power
    examples:
      - The republic slid into autocracy.
      - Under autocracy, one will is law.
    cloze: Russia under the czars was long ruled as a pure autocracy, with one man holding all power.
    avoid:
      - dystopia
  - word: eradicate
    pos: verb
    means: to get rid of completely
    examples:
      - We hope to eradicate poverty.
      - Gardeners struggle to eradicate the weed.
    cloze: Vaccines helped to eradicate smallpox, so that no cases remain.
    avoid:
      - obliterate
      - purge
  - word: fabricate
    pos: verb
    means: to make up in order to deceive
    examples:
      - Officials fabricate the harvest figures.
      - Do not fabricate an excuse.
    cloze: Having no real evidence, the police decided to fabricate some by forging letters.
    avoid:
      - conjure
      - dissemble
  - word: inhibit
    pos: verb
    means: to hold back or slow down
    examples:
      - Cameras inhibit free talk.
      - Shyness can inhibit a speaker.
    cloze: Cold does not kill bacteria, but it does inhibit their growth, slowing it greatly.
    avoid:
      - alleviate
  - word: nullify
    pos: verb
    means: to cancel the legal force or effect of
    examples:
      - The ruler tried to nullify the election.
      - One error can nullify a will.
    cloze: The court may nullify the contract, declaring it legally void.
  - word: obliterate
    pos: verb
    means: to destroy so that no trace is left
    examples:
      - Waves obliterate our footprints.
      - Censors obliterate whole pages.
    cloze: One bomb could obliterate the building, leaving not a brick behind.
    avoid:
      - eradicate
      - purge
  - word: capitulate
    pos: verb
    means: to surrender or stop resisting
    examples:
      - The rebels refused to capitulate.
      - We will not capitulate to threats.
    cloze: Out of food, the fort had to capitulate and raise the white flag.
    avoid:
      - succumb
  - word: perpetuate
    pos: verb
    means: to keep something going
    examples:
      - Such films perpetuate old myths.
      - Unfair laws perpetuate poverty.
    cloze: Repeating the rumor will only perpetuate it, keeping it alive for years.
  - word: totalitarian
    pos: adjective
    means: controlling every part of people’s lives
    examples:
      - The totalitarian state banned all clubs.
      - She fled a totalitarian government.
    cloze: Under totalitarian rule, a single party dictates work, speech and even thought.
  - word: clandestine
    pos: adjective
    means: done in secret
    examples:
      - They ran a clandestine press.
      - The clandestine marriage was discovered.
    cloze: The rebels held clandestine meetings in a cellar so that no one would know.
    avoid:
      - insidious
  - word: complacent
    pos: adjective
    means: too satisfied to notice danger
    examples:
      - Long peace made them complacent.
      - A complacent public asked no questions.
    cloze: Easy wins made the team so complacent that it stopped practicing.
  - word: servile
    pos: adjective
    means: too eager to obey and please
    examples:
      - He gave a servile bow.
      - The servile press praised every decree.
    cloze: The servile aide groveled and agreed with everything his master said.
    avoid:
      - menial
  - word: insidious
    pos: adjective
    means: causing harm gradually and without being noticed
    examples:
      - Propaganda has an insidious effect.
      - Rot is an insidious enemy.
    cloze: The disease is insidious, doing its damage slowly before any sign appears.
    avoid:
      - clandestine
  - word: omnipresent
    pos: adjective
    means: found everywhere at once
    examples:
      - Dust was omnipresent in the mill.
      - The omnipresent police missed nothing.
    cloze: The leader’s face was omnipresent, on every wall, coin and screen.
additional:
  - word: complicity
    pos: noun
    means: a share in wrongdoing
    examples:
      - His silence amounted to complicity.
      - She denied complicity in the plot.
  - word: stringent
    pos: adjective
    means: very strict
    examples:
      - Travel is under stringent control.
      - The tests are stringent.
