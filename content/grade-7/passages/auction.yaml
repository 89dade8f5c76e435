id: g7-auction
title: Lot Sixty
genre: story
use: test
text: |
  The auctioneer had arranged the entire farm in rows across the pasture, and by sunrise strangers were strolling through it with coffee. Lenka had never realized how shabby their belongings would look outdoors. She planted herself beside Lot Sixty, her father’s workbench, and glared at anyone who opened a drawer.

  Her father, unbelievably, was enjoying himself. He demonstrated the cider press and told a young couple exactly where to kick the tractor. Lenka concluded that he had never loved the place at all. For months he had been whistling about the apartment in town, where somebody else would repair the roof.

  “They’re vultures,” she muttered when he passed.

  “They’re neighbors,” he said. “Half of them don’t need a thing. Why do you suppose Mr. Abara just paid ninety dollars for a bucket?”

  Around noon, rain drove the crowd under the tent, and Lenka retreated to the barn. Emptied, it magnified every sound like the inside of a drum. That was how she heard the breathing. Her father stood in the farthest stall with his forehead against the post, where forty years of cattle had rubbed the wood smooth. He stayed there for a full minute. Then he dried his face, practiced a few notes until the whistle came out steady, and walked back into the rain.

  Lenka remained behind the door, rearranging the last six months in her mind. Every tune, she now recalled, had started just as she entered the room.

  When Lot Sixty was called, a woman with two small boys bought it. She tugged at the bottom drawer, which stuck as it always had. Lenka felt her father watching from across the pasture. Her throat ached, but she stepped forward.

  “You have to lift it a little first,” she said. Then, although she had never been any good at it, she began to whistle.
allow: [Lenka, Abara]
