id: g4-sea-otters
title: Guards of the Kelp
genre: information
use: test
picture: <otter>
text: |
  Along the Pacific coast grow forests with no trees. They are made of kelp, a seaweed that can stand taller than a ten-story building. Fish, crabs and seals find shelter there. The whole forest depends on one furry hunter, the sea otter.

  Whales and seals stay warm with a thick layer of fat. Otters have no such layer. Instead, they rely on very dense fur, with hairs packed so tightly that water never reaches the skin. They also burn a great deal of food. An otter eats about a quarter of its weight each day, and spiny sea urchins are a favorite meal.

  In the 1700s and 1800s, people hunted otters for their fur until very few were left. As a result, urchins multiplied. Urchins chew through the base of kelp, so the plants drifted away. The fish left, too. In many places, only bare rock remained.

  A treaty in 1911 protected the last otters, and they slowly spread. Later, scientists compared islands in Alaska. Islands with otters were ringed with thick kelp. Islands without them had carpets of urchins and hardly any kelp at all.
