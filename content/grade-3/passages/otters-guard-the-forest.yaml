id: g3-otters-guard-the-forest
title: Guards of the Kelp Forest
genre: information
use: practice
picture: <otter>
text: |
  Some forests grow under the sea. They are made of **kelp**, a giant seaweed. Young fish hide among its long blades. These forests depend on a furry guard, the sea otter. It swims through them on webbed feet, hunting crabs and snails.

  **Trouble Below**

  Long ago, hunters killed sea otters for their thick fur. By 1911, very few were left in the Pacific Ocean. Otters eat spiny animals called sea urchins, and urchins eat kelp. With the otters gone, the number of urchins shot up. They chewed through whole forests. As a result, many fish lost their homes.

  **The Guards Return**

  Then several countries agreed to stop the hunting. Slowly, otters returned to parts of the coast. They gobbled up urchins, and in many places the kelp grew back. Scientists call the otter a **keystone species**. That means many other living things need it.

  > **Safe Spot**
  > Kelp helps otters, too. When wild winds blow, thick kelp calms the waves. Otters take shelter there.
