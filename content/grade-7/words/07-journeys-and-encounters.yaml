name: Journeys and Encounters
order: 7
words:
  - word: navigator
    pos: noun
    means: a person who works out the route
    examples:
      - The navigator studied the stars.
      - A skilled navigator brought us through the fog.
    cloze: Using a chart and compass, the ship’s navigator plotted our course.
  - word: caravan
    pos: noun
    means: a group traveling together, often across a desert
    examples:
      - The caravan carried salt to the city.
      - Merchants joined a caravan for safety.
    cloze: A long caravan of camels and traders wound across the dunes.
  - word: terrain
    pos: noun
    means: land and its natural features
    examples:
      - The terrain grew steep.
      - Mules can handle rough terrain.
    cloze: These tires are made for rocky, uneven terrain of any kind.
  - word: itinerary
    pos: noun
    means: a detailed plan for a trip
    examples:
      - Our itinerary includes three cities.
      - The storm changed their itinerary.
    cloze: According to the printed itinerary, we tour Rome on Monday and Naples on Tuesday.
  - word: provisions
    pos: noun
    means: supplies of food for a journey
    examples:
      - We packed provisions for a week.
      - Their provisions ran low.
    cloze: The explorers loaded flour, beans and other provisions.
  - word: mutiny
    pos: noun
    means: a revolt by sailors or soldiers against their leaders
    examples:
      - Hunger drove the crew to mutiny.
      - The captain feared a mutiny.
    cloze: During the mutiny, the crew locked up the captain and seized the ship.
  - word: peninsula
    pos: noun
    means: land with water on nearly all sides
    examples:
      - Italy is a peninsula.
      - A lighthouse stands at the tip of the peninsula.
    cloze: With sea on three sides, most of Florida forms one long peninsula.
  - word: embark
    pos: verb
    means: to board a ship or begin a journey
    examples:
      - Passengers embark at noon.
      - She will embark on a new career.
    cloze: Tomorrow we embark on a voyage around the world.
  - word: encounter
    pos: verb
    means: to meet without planning to
    examples:
      - You may encounter bears here.
      - Travelers often encounter delays.
    cloze: Divers sometimes encounter a shark by chance as they round the reef.
  - word: traverse
    pos: verb
    means: to travel across
    examples:
      - Skiers traverse the slope.
      - Few roads traverse the mountains.
    cloze: It took a month to traverse the desert from one side to the other.
  - word: barter
    pos: verb
    means: to trade goods without using money
    examples:
      - Farmers would barter eggs for cloth.
      - We had to barter for supplies.
    cloze: Having no coins, they had to barter furs for flour.
  - word: capsize
    pos: verb
    means: to turn over in the water
    examples:
      - A big wave can capsize a boat.
      - Canoes capsize easily.
    cloze: If you stand up, the kayak will capsize and float upside down.
  - word: maroon
    pos: verb
    means: to leave someone in a place with no way out
    examples:
      - Floods can maroon whole villages.
      - The crew voted to maroon the thief.
    cloze: The pirates planned to maroon him on a tiny island with no boat.
    avoid:
      - exile
  - word: veer
    pos: verb
    means: to change direction suddenly
    examples:
      - The road will veer left ahead.
      - Storms can veer out to sea.
    cloze: The driver had to veer sharply to the right to miss the deer.
  - word: perilous
    pos: adjective
    means: full of danger
    examples:
      - They made a perilous crossing.
      - The ledge was narrow and perilous.
    cloze: One slip meant death on the perilous path along the cliff.
    avoid:
      - lethal
      - grueling
  - word: exotic
    pos: adjective
    means: unusual because it comes from far away
    examples:
      - The market sold exotic spices.
      - The zoo keeps exotic birds.
    cloze: Traders brought exotic fruits from distant lands that nobody here had seen.
  - word: grueling
    pos: adjective
    means: extremely tiring
    examples:
      - The marathon was grueling.
      - She kept a grueling schedule.
    cloze: After twelve grueling hours of hauling rocks, our muscles gave out.
    avoid:
      - perilous
  - word: uncharted
    pos: adjective
    means: not yet shown on any map
    examples:
      - They sailed into uncharted waters.
      - Much of the cave is uncharted.
    cloze: The reef was uncharted, appearing on none of the captain’s maps.
  - word: hospitable
    pos: adjective
    means: welcoming to guests
    examples:
      - The villagers were hospitable.
      - Our hospitable neighbor invited us in.
    cloze: Our hospitable hosts gave us their best bed and a hot meal.
    avoid:
      - compassionate
      - tolerant
      - humane
  - word: ultimately
    pos: adverb
    means: in the end
    examples:
      - The plan ultimately failed.
      - Ultimately, the choice is yours.
    cloze: After years of setbacks, she ultimately succeeded on her very last try.
    avoid:
      - subsequently
      - nevertheless
additional:
  - word: commerce
    pos: noun
    means: the buying and selling of goods
    examples:
      - The port was a center of commerce.
      - New roads encouraged commerce.
  - word: nautical
    pos: adjective
    means: having to do with ships and sailing
    examples:
      - He studied a nautical chart.
      - “Starboard” is a nautical term.
