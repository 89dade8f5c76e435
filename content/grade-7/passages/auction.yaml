id: g7-auction
title: Lot Sixty
genre: story
use: test
text: |
  The auctioneer had arranged the entire farm in rows across the pasture, and by sunrise strangers were strolling through it with coffee. Lenka had never realized how shabby their belongings would look outdoors. She planted herself beside Lot Sixty, her father’s workbench, and glared at anyone who opened a drawer.

  Her father, unbelievably, was enjoying himself. He demonstrated the cider press and told a young couple exactly where to kick the tractor. Lenka concluded that he had never loved the place at all. For months he had been whistling about the apartment in town, and for months she had been answering that it sounded fine.

  “Six dollars for a ladder,” she muttered when he passed. “It hurts them to open their wallets.”

  “There’s nothing in them,” he said. “Mr. Abara had the same two bad harvests that we did.”

  By noon the air was motionless, and the sun had made the tools too hot to handle. Her father finally peeled off his good coat and tossed it to her to hold. A bundle of papers slid from the pocket. They were copies of five letters to the landlord in town, each requesting one more week before they took the apartment. The last had a sentence crossed out: *I lie awake trying to imagine those rooms, and I cannot breathe.*

  Lenka stood there, rearranging the last six months in her mind. Every tune, she now recalled, had started just as she entered the room.

  She could put the letters back, and the two of them could go on being cheerful at each other for years. The auctioneer was calling Lot Sixty, but she did not stay to watch. She crossed the pasture and planted herself in front of her father.

  “It isn’t fine,” she said. “I’m sad all the time, and I wanted you to know.”

  The whistling stopped. His shoulders came down for the first time since winter. “Oh, good,” he said. “So am I.”
allow: [Lenka, Abara]
