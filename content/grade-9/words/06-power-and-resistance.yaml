name: Power and Resistance
order: 6
words:
  - word: oppression
    pos: noun
    means: long, cruel, and unfair treatment by those in power
    examples:
      - They fled oppression.
      - Her songs protest oppression.
    cloze: Beaten, silenced, and denied all rights, the serfs suffered centuries of oppression by their lords.
    avoid:
      - adversity
      - imperialism
  - word: despot
    pos: noun
    means: a ruler with total power who uses it cruelly
    examples:
      - The despot banned all newspapers.
      - No one dared correct the despot.
    cloze: Ruling alone and by terror, the despot jailed anyone who displeased him.
  - word: insurrection
    pos: noun
    means: a violent rising against a government
    examples:
      - Troops crushed the insurrection.
      - Hunger sparked an insurrection.
    cloze: Thousands of peasants stormed the capital in an armed insurrection.
    avoid:
      - coup
      - dissent
  - word: imperialism
    pos: noun
    means: the policy of ruling over other lands
    examples:
      - The novel attacks imperialism.
      - Imperialism redrew the map of Africa.
    cloze: In the age of imperialism, European powers competed to seize overseas colonies.
    avoid:
      - oppression
  - word: dissent
    pos: noun
    means: disagreement with an official or common view
    examples:
      - The regime allowed no dissent.
      - A murmur of dissent arose.
    cloze: Eleven members agreed, and hers was the lone voice of dissent.
  - word: anarchy
    pos: noun
    means: disorder caused by a lack of government
    examples:
      - The country slid into anarchy.
      - Without rules, the game was anarchy.
    cloze: With no government, police, or laws, the city descended into anarchy.
  - word: bureaucracy
    pos: noun
    means: a system of many offices and rules
    examples:
      - The bureaucracy delayed her visa.
      - A vast bureaucracy ran the empire.
    cloze: Getting one permit took nine forms and six offices, thanks to the slow bureaucracy.
  - word: usurp
    pos: verb
    means: to take a position without the right to it
    examples:
      - The duke plots to usurp the throne.
      - She usurped her brother’s place.
    cloze: The uncle managed to usurp the crown, wearing it in place of the rightful heir.
    avoid:
      - covet
      - overthrow
  - word: subjugate
    pos: verb
    means: to conquer and keep under control
    examples:
      - Rome tried to subjugate the tribes.
      - The invaders subjugated the island.
    cloze: The empire set out to subjugate its neighbors and hold them as conquered peoples.
    avoid:
      - overthrow
      - quell
      - coerce
      - ravage
  - word: coerce
    pos: verb
    means: to make someone act by using threats
    examples:
      - They cannot coerce her into signing.
      - He was coerced into silence.
    cloze: The guards used threats to coerce him into confessing.
    avoid:
      - cajole
  - word: overthrow
    pos: verb
    means: to remove from power by force
    examples:
      - Rebels hope to overthrow the king.
      - The army overthrew the government.
    cloze: The revolution aimed to overthrow the monarchy and replace it with a republic.
    avoid:
      - usurp
  - word: incite
    pos: verb
    means: to stir others to violent action
    examples:
      - Rumors can incite a mob.
      - He incited the crew to mutiny.
    cloze: She was charged with trying to incite a riot by urging the crowd to attack.
    avoid:
      - engender
  - word: quell
    pos: verb
    means: to put an end to disorder or fear
    examples:
      - Police moved to quell the unrest.
      - Her smile quelled my doubts.
    cloze: Troops were sent to quell the riot and restore calm.
    avoid:
      - thwart
      - appease
      - subjugate
  - word: authoritarian
    pos: adjective
    means: demanding strict obedience and allowing little freedom
    examples:
      - An authoritarian state censors books.
      - His authoritarian manner silenced us.
    cloze: The authoritarian government banned elections and demanded total obedience.
    avoid:
      - militant
      - malevolent
  - word: subordinate
    pos: adjective
    means: lower in rank
    examples:
      - Subordinate officers stood aside.
      - She refused a subordinate role.
    cloze: A captain is subordinate to a general and must follow her orders.
    sounds: s ax b ao1 r d ax n ax t
  - word: militant
    pos: adjective
    means: ready to fight hard for a cause
    examples:
      - Militant workers seized the mill.
      - She grew more militant with age.
    cloze: Tired of peaceful petitions, the movement’s militant wing began smashing windows.
    avoid:
      - irate
      - impetuous
  - word: docile
    pos: adjective
    means: quiet and easy to control
    examples:
      - The docile ox followed the child.
      - The king wanted docile subjects.
    cloze: The pony is so docile that it meekly obeys the smallest rider.
    avoid:
      - tranquil
  - word: elite
    pos: adjective
    means: belonging to the best or most powerful few
    examples:
      - An elite guard protected the queen.
      - She attended an elite academy.
    cloze: Only the top one percent of soldiers are chosen for the elite unit.
    avoid:
      - illustrious
  - word: defunct
    pos: adjective
    means: no longer existing or working
    examples:
      - He wrote for a defunct magazine.
      - The treaty is defunct.
    cloze: The railway is now defunct, having closed forever in 1962.
  - word: autonomous
    pos: adjective
    means: governing itself
    examples:
      - The island is an autonomous region.
      - Each village was autonomous.
    cloze: The province became autonomous, making its own laws without outside control.
additional:
  - word: coup
    pos: noun
    means: a sudden seizing of a government
    examples:
      - The generals staged a coup.
      - The coup failed within hours.
  - word: exert
    pos: verb
    means: to put force or influence to use
    examples:
      - Lobbyists exert pressure.
      - She exerted all her strength.
