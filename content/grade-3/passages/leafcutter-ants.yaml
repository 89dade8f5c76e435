id: g3-leafcutter-ants
title: The Smallest Farmers
genre: information
use: test
picture: <ant>
text: |
  In the rain forest, a line of leaf bits wobbles along the ground. Under each bit is a leafcutter ant. These ants are farmers. They work for hours, but in a downpour they drop their loads and run home.

  **Growing Dinner**

  First, workers slice leaves with their sharp jaws. They haul the pieces to a nest under the ground. There, smaller ants chew the pieces into a wet paste. A **fungus**, a living thing related to mushrooms, grows on it. Without this food, the young ants would starve.

  **Keeping It Alive**

  The fungus cannot get leaves for itself. It cannot fight off mold very well, either. So the ants feed it and weed it all day. Without its farmers, the garden would soon die.

  > **Down Below**
  > A big nest has many openings, like little chimneys. Stale air flows out of some. Fresh air flows in through others.
allow: [leafcutter]
