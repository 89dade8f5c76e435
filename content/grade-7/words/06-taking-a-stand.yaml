name: Taking a Stand
order: 6
words:
  - word: prejudice
    pos: noun
    means: an unfair opinion of a group, formed without knowledge
    examples:
      - Prejudice kept him from trusting foreigners.
      - Friendship can overcome prejudice.
    cloze: Disliking people before you have met them, just for their accent, is prejudice.
    avoid:
      - bias
      - discrimination
      - contempt
  - word: segregation
    pos: noun
    means: the forced separation of groups of people
    examples:
      - The court ended segregation in public schools.
      - Riders protested segregation on buses.
    cloze: Under segregation, Black and white children had to attend separate schools.
    avoid:
      - discrimination
      - prejudice
  - word: activist
    pos: noun
    means: a person who works for social or political change
    examples:
      - The activist organized a march.
      - She became an activist for clean water.
    cloze: The young activist led protests and gathered signatures to change the law.
  - word: equality
    pos: noun
    means: the state of having the same rights as others
    examples:
      - They marched for equality.
      - The law promises equality to all citizens.
    cloze: Women demanded full equality, with the same pay and rights as men.
  - word: discrimination
    pos: noun
    means: unfair treatment of a group of people
    examples:
      - The law bans discrimination in housing.
      - She faced discrimination at work.
    cloze: Refusing to hire someone because of age is illegal discrimination.
    avoid:
      - prejudice
      - segregation
      - bias
  - word: reform
    pos: noun
    means: a change that improves a system
    examples:
      - Voters demanded tax reform.
      - The reform shortened the workday.
    cloze: The new law was a welcome reform that fixed the unfair prison system.
    avoid:
      - intervention
  - word: advocate
    pos: verb
    means: to speak in support of
    examples:
      - Doctors advocate daily exercise.
      - They advocate a shorter school week.
    cloze: Lawyers advocate for children who cannot speak up for themselves.
    avoid:
      - promote
    sounds: ae d v ah k ey t
  - word: persevere
    pos: verb
    means: to keep trying despite difficulty
    examples:
      - Runners must persevere through pain.
      - If you persevere, you will improve.
    cloze: Though she failed five times, she chose to persevere rather than quit.
  - word: defy
    pos: verb
    means: to refuse to obey
    examples:
      - They dared to defy the king.
      - Some drivers defy the ban.
    cloze: The rebels chose to defy the order and do exactly what it forbade.
  - word: integrate
    pos: verb
    means: to bring separate groups together
    examples:
      - The city began to integrate its schools.
      - We integrate art with science.
    cloze: The court ordered the town to integrate its pools so that all races could swim together.
  - word: oppress
    pos: verb
    means: to rule in a cruel and unfair way
    examples:
      - Tyrants oppress their people.
      - Harsh laws were used to oppress the poor.
    cloze: The dictator used secret police to oppress his people and keep them down.
    avoid:
      - manipulate
  - word: liberate
    pos: verb
    means: to set free
    examples:
      - Troops came to liberate the town.
      - She worked to liberate enslaved people.
    cloze: Soldiers broke open the gates to liberate the prisoners.
  - word: steadfast
    pos: adjective
    means: loyal and unchanging
    examples:
      - He was a steadfast ally.
      - Her steadfast support never weakened.
    cloze: Through forty years of good times and bad, she was my steadfast friend.
    avoid:
      - resolute
      - persistent
      - devout
  - word: radical
    pos: adjective
    means: very different from the usual; extreme
    examples:
      - Votes for women once seemed a radical idea.
      - The company made radical changes.
    cloze: Instead of small adjustments, she proposed a radical plan to abolish grades entirely.
  - word: humane
    pos: adjective
    means: kind and avoiding cruelty
    examples:
      - They demanded humane treatment of prisoners.
      - The shelter uses humane methods.
    cloze: We used a humane trap that catches mice without hurting them.
    avoid:
      - compassionate
  - word: resolute
    pos: adjective
    means: firmly decided
    examples:
      - She was resolute in her refusal.
      - The resolute climbers pressed on.
    cloze: His mind was made up, and he gave a resolute nod.
    avoid:
      - steadfast
      - persistent
  - word: tolerant
    pos: adjective
    means: willing to accept different beliefs and ways
    examples:
      - The port was a tolerant city.
      - Be tolerant of other opinions.
    cloze: The town was tolerant of all religions and let everyone worship freely.
    avoid:
      - permissive
      - hospitable
  - word: passive
    pos: adjective
    means: letting things happen without acting
    examples:
      - Do not be a passive bystander.
      - He took a passive role in the group.
    cloze: Instead of taking action, the passive onlookers just let it happen.
    avoid:
      - aloof
  - word: persistent
    pos: adjective
    means: continuing without giving up or stopping
    examples:
      - The persistent reporter called daily.
      - He has a persistent cough.
    cloze: The persistent salesman knocked again after being turned away six times.
    avoid:
      - resolute
      - steadfast
  - word: openly
    pos: adverb
    means: without hiding anything
    examples:
      - She openly criticized the law.
      - He wept openly at the news.
    cloze: Once they met in secret, but now they can gather openly.
additional:
  - word: hardship
    pos: noun
    means: a condition that makes life difficult
    examples:
      - The drought brought great hardship.
      - They endured hardship to reach safety.
  - word: endorse
    pos: verb
    means: to give public approval to
    examples:
      - The union will endorse her for mayor.
      - Athletes often endorse shoes.
