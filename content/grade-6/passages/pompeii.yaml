id: g6-pompeii
title: Under the Ash
genre: information
use: practice
text: |
  In the year 79, Mount Vesuvius erupted and buried the Roman town of Pompeii under ash and stone. The disaster is famous, but the real surprise is how familiar the town feels. We go looking for ancient strangers, and we keep meeting ourselves.

  Consider lunch. Wealthy writers left us accounts of grand banquets, yet many townspeople rented cramped rooms without kitchens. Like busy workers today, they ate out. Diggers have uncovered about eighty food counters, with deep jars sunk into their tops. At one, the jars still held traces of duck, fish, and snails. Even the fish sauce on a cheap lunch might have sailed from Spain.

  ---

  The walls are as talkative as neighbors over a fence: one person scratches a boast, and another adds a retort, just as people do online. Some of the messages contain spelling mistakes, which delight scholars. Because people tend to misspell words the way they say them, the errors reveal how everyday Latin sounded.

  The townspeople shared our love of gardens, too, though only empty space records it. When buried roots rotted, they left hollows in the ground. The researcher Wilhelmina Jashemski filled these with plaster and studied the shapes. One large plot, long believed to be a cattle market, turned out to have been a vineyard. Something as ordinary as plaster had solved the mystery.

  ---

  Unfortunately, uncovering a town also exposes it. Rain soaks the walls, and some visitors have mailed back bits of tile that they pocketed. In 2010, a building known as the House of the Gladiators collapsed after heavy storms.

  About a third of Pompeii remains underground, and many experts want to leave most of it there until gentler instruments are invented. Meanwhile, the crates dug up long ago should be opened and studied afresh. The ash took a town’s life, and it has been paying off that debt ever since.
allow: [Jashemski]
