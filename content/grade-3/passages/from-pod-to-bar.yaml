id: g3-from-pod-to-bar
title: From Pod to Chocolate Bar
genre: information
use: practice
text: |
  <deciduous-tree>

  **On the Tree**

  It takes many steps to turn a bitter seed into chocolate. The work begins in hot, rainy places, where **cacao** trees grow. Their pods sprout right from the trunk. Farmers cut the pods down by hand, because they do not all ripen at once. Each pod holds about forty seeds, called beans.

  ---

  <beans> <sun>

  **On the Farm**

  First, workers scoop out the wet beans and pile them under banana leaves. The pile heats up for about a week. This step starts to change the flavor. The beans smell sour, like vinegar. Next, the beans are spread in the sun to dry. Damp beans would grow mold on the long trip to the factory. Once dry, they are weighed. Then they go into sacks.

  ---

  <factory> <chocolate-bar>

  **At the Factory**

  The beans are roasted, and their shells are blown away. Heavy rollers grind the small pieces that remain into a paste. The paste is still bitter, so sugar is added. A machine called a **conche** stirs it for hours. At last, the smooth chocolate is poured into molds to cool.

  > **Bean Money**
  > The Aztec people of Mexico used cacao beans as money.
allow: [conche]
