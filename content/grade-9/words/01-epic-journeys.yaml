name: Epic Journeys
order: 1
words:
  - word: epic
    pos: noun
    means: a long poem about the deeds of a hero
    examples:
      - The epic follows a warrior through ten years of war.
      - Singers once knew the whole epic by heart.
    cloze: In twelve thousand lines of verse, the national epic recounts its hero’s battles with gods and monsters.
    avoid:
      - ballad
      - odyssey
      - chronicle
  - word: odyssey
    pos: noun
    means: a long, wandering journey full of adventures
    examples:
      - Their odyssey took them across three continents.
      - A missed train began a week-long odyssey.
    cloze: Her ten-year odyssey by raft, camel, and freight train finally brought her home.
  - word: oracle
    pos: noun
    means: a person or shrine believed to give messages from a god
    examples:
      - The oracle foretold the city’s fall.
      - Kings consulted the oracle before a war.
    cloze: Speaking for Apollo from her temple, the oracle predicted the future in riddles.
    avoid:
      - sage
      - deity
  - word: homage
    pos: noun
    means: special honor shown in public
    examples:
      - The knights knelt in homage.
      - The film pays homage to an earlier director.
    cloze: Pilgrims lay flowers on the tomb to pay homage to the poet.
  - word: suitor
    pos: noun
    means: someone who seeks to marry a particular person
    examples:
      - Each suitor brought the princess a gift.
      - She refused a wealthy suitor.
    cloze: The rejected suitor took back his ring and proposed to her cousin.
  - word: deity
    pos: noun
    means: a god or goddess
    examples:
      - The temple honors a river deity.
      - Each deity ruled one part of nature.
    cloze: Ra, the Egyptian sun deity, was worshiped as the creator of the world.
  - word: lineage
    pos: noun
    means: the line of ancestors from whom someone comes
    examples:
      - The king boasted of his ancient lineage.
      - She comes from a lineage of healers.
    cloze: Born of royal lineage, she had the blood of twelve kings in her veins.
    avoid:
      - genealogy
      - progeny
      - ethnicity
      - kinship
  - word: beguile
    pos: verb
    means: to charm, often in order to trick
    examples:
      - The sirens beguile sailors with song.
      - He beguiled the guards with stories.
    cloze: With her sweet voice and false smile, the enchantress could beguile any traveler into forgetting home.
    avoid:
      - enthrall
      - cajole
      - coerce
  - word: avenge
    pos: verb
    means: to punish someone in return for a wrong
    examples:
      - He swore to avenge his brother.
      - The queen avenged the insult with war.
    cloze: The prince vowed to avenge his father’s murder by hunting down the killer.
  - word: implore
    pos: verb
    means: to beg with great feeling
    examples:
      - We implore you to spare him.
      - She implored the doctor to hurry.
    cloze: On my knees and in tears, I implore you to let my son go.
    avoid:
      - entreat
      - beseech
      - cajole
  - word: ravage
    pos: verb
    means: to damage terribly
    examples:
      - Wildfires ravage the hills each summer.
      - War ravaged the province.
    cloze: Locusts ravage the fields, leaving nothing but bare stalks.
    avoid:
      - mar
  - word: entreat
    pos: verb
    means: to ask earnestly and humbly
    examples:
      - The elders entreat the king to listen.
      - He entreated her to stay.
    cloze: The envoys came to entreat the emperor for mercy, pleading with clasped hands.
    avoid:
      - implore
      - beseech
      - cajole
  - word: thwart
    pos: verb
    means: to stop a plan from succeeding
    examples:
      - Storms thwart every attempt to land.
      - A watchful maid thwarted the robbery.
    cloze: Extra guards were posted to thwart the escape attempt before it could begin.
    avoid:
      - quell
  - word: revere
    pos: verb
    means: to feel very deep respect for
    examples:
      - The villagers revere their elders.
      - She is revered as the nation’s first poet.
    cloze: Students so revere the old master that they bow to her empty chair.
    avoid:
      - eulogize
  - word: intrepid
    pos: adjective
    means: bold and without fear
    examples:
      - The intrepid climber went on alone.
      - An intrepid reporter entered the war zone.
    cloze: Afraid of nothing, the intrepid explorer paddled straight toward the rapids.
    avoid:
      - stalwart
      - impetuous
  - word: wily
    pos: adjective
    means: clever at tricking others
    examples:
      - The wily fox played dead.
      - A wily trader sold the same horse twice.
    cloze: Full of tricks, the wily thief escaped by posing as his own jailer.
    avoid:
      - shrewd
  - word: arduous
    pos: adjective
    means: needing long, hard effort
    examples:
      - The arduous climb took nine hours.
      - Copying books by hand was arduous.
    cloze: Hauling the boats over the mountain was such arduous work that men collapsed.
  - word: divine
    pos: adjective
    means: coming from or belonging to a god
    examples:
      - The hero had divine help.
      - They took the comet as a divine warning.
    cloze: As the son of a goddess and a man, Achilles is half human and half divine.
    avoid:
      - celestial
      - supernatural
  - word: stalwart
    pos: adjective
    means: loyal, strong, and dependable
    examples:
      - Her stalwart friend never left her.
      - Stalwart defenders held the gate.
    cloze: Through forty years of defeats, he remained a stalwart supporter who never wavered.
    avoid:
      - intrepid
      - militant
  - word: colossal
    pos: adjective
    means: extremely large
    examples:
      - A colossal wave struck the ship.
      - The palace was built at colossal cost.
    cloze: The statue was so colossal that a man could lie down on its thumbnail.
additional:
  - word: prowess
    pos: noun
    means: great skill, especially in battle or sport
    examples:
      - Her prowess with a bow was famous.
      - He proved his prowess in the race.
  - word: illustrious
    pos: adjective
    means: famous and admired for achievements
    examples:
      - She had an illustrious career.
      - The hall honors illustrious generals.
