name: Victorian Cities
order: 5
words:
  - word: pauper
    pos: noun
    means: a very poor person
    examples:
      - He died a pauper.
      - The pauper begged for bread.
    cloze: Without a penny to his name, the pauper was sent to the workhouse.
  - word: squalor
    pos: noun
    means: filthy, miserable conditions
    examples:
      - Families lived in squalor by the docks.
      - The squalor of the jail shocked her.
    cloze: Rats, sewage and rotting garbage added to the squalor of the slum.
    avoid:
      - destitution
  - word: philanthropy
    pos: noun
    means: the giving of wealth to help others
    examples:
      - Her philanthropy built three schools.
      - He turned from trade to philanthropy.
    cloze: The millionaire was famous for philanthropy, giving fortunes to hospitals.
  - word: drudgery
    pos: noun
    means: dull, tiring work
    examples:
      - Machines ended some household drudgery.
      - He hated the drudgery of copying.
    cloze: Scrubbing the same pots twelve hours a day was pure drudgery.
  - word: miser
    pos: noun
    means: someone who hoards money and hates to spend it
    examples:
      - The miser counted his coins.
      - Only a miser would reuse tea leaves.
    cloze: Though rich, the old miser sat in the dark to save on candles.
  - word: orphanage
    pos: noun
    means: a home for children without parents
    examples:
      - She grew up in an orphanage.
      - The orphanage had sixty beds.
    cloze: After both parents died, the twins were sent to live at the city orphanage.
  - word: destitution
    pos: noun
    means: the state of lacking even food and shelter
    examples:
      - The famine brought destitution.
      - A pension saved her from destitution.
    cloze: Losing his job left the family in utter destitution, without money, food or a roof.
    avoid:
      - squalor
  - word: toil
    pos: verb
    means: to work long and hard
    examples:
      - Miners toil underground.
      - They toil for low wages.
    cloze: The laborers sweat and toil in the fields from dawn to dark.
  - word: swindle
    pos: verb
    means: to cheat out of money
    examples:
      - Fake charities swindle donors.
      - He tried to swindle his partner.
    cloze: The crook used false shares to swindle widows out of their savings.
  - word: alleviate
    pos: verb
    means: to make pain or trouble less severe
    examples:
      - Soup kitchens alleviate hunger.
      - Rest may alleviate the ache.
    cloze: This medicine will alleviate the pain a little, though it cannot end it.
    avoid:
      - inhibit
  - word: accost
    pos: verb
    means: to approach and speak to boldly
    examples:
      - Peddlers accost travelers at the station.
      - Reporters accost the mayor outside.
    cloze: A stranger stepped out of the alley to accost me, blocking my way and demanding my name.
    avoid:
      - importune
  - word: scrounge
    pos: verb
    means: to get by searching or begging
    examples:
      - Strays scrounge for scraps.
      - Can you scrounge some firewood?
    cloze: The street children had to scrounge for leftovers in the market bins.
  - word: reprimand
    pos: verb
    means: to scold officially
    examples:
      - The judge will reprimand the lawyer.
      - Managers reprimand late clerks.
    cloze: The colonel had to reprimand the sentry formally for sleeping on duty.
    avoid:
      - reproach
  - word: amass
    pos: verb
    means: to gather a large amount over time
    examples:
      - Collectors amass thousands of stamps.
      - They amass evidence for years.
    cloze: By saving for forty years, she managed to amass a huge fortune.
  - word: dingy
    pos: adjective
    means: dark and dirty-looking
    examples:
      - He rented a dingy room.
      - The hall was brown and dingy.
    cloze: Years of soot had turned the white curtains a dull, dingy gray.
    avoid:
      - dismal
      - dilapidated
    sounds: d ih n jh iy
  - word: austere
    pos: adjective
    means: severely plain or strict
    examples:
      - The chapel is austere.
      - Her austere father never smiled.
    cloze: The monk’s spotless cell was austere by choice, with no ornament or comfort.
    avoid:
      - rustic
  - word: impoverished
    pos: adjective
    means: made very poor
    examples:
      - The impoverished family sold its furniture.
      - War left the region impoverished.
    cloze: Once wealthy, the now impoverished count could not afford bread.
    avoid:
      - wretched
  - word: dilapidated
    pos: adjective
    means: falling apart from age or neglect
    examples:
      - The dilapidated mill was unsafe.
      - They repaired a dilapidated barn.
    cloze: The dilapidated house had a sagging roof and collapsing stairs.
    avoid:
      - dingy
  - word: pious
    pos: adjective
    means: deeply religious
    examples:
      - The pious widow prayed daily.
      - He had a pious upbringing.
    cloze: She was so pious that she attended church three times a day.
    avoid:
      - virtuous
  - word: menial
    pos: adjective
    means: needing little skill and given little respect
    examples:
      - He took a menial job.
      - She resented her menial duties.
    cloze: The trained engineer was given only menial tasks, such as emptying bins.
    avoid:
      - servile
additional:
  - word: magistrate
    pos: noun
    means: a judge who handles minor cases
    examples:
      - The magistrate fined the driver.
      - The boy was brought before a magistrate.
  - word: opulent
    pos: adjective
    means: rich and showy
    examples:
      - Gold filled the opulent ballroom.
      - They led an opulent life.
