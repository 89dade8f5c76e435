id: g3-sea-otters-stay-warm
title: How Sea Otters Stay Warm
genre: information
use: practice
picture: <otter>
text: |
  Sea otters live in the chilly Pacific Ocean. Whales and seals have a thick layer of fat called **blubber**. A whale’s can be a foot deep! Sea otters have none, so they need other ways to beat the cold.

  **A Coat Full of Air**

  Sea otters have the thickest fur of any animal. The hairs trap tiny air bubbles, so cold water stays away from the skin. Dirty fur cannot hold air well. Then the otter can get chilled and fall ill. That is why an otter spends hours each day **grooming**, or cleaning and fluffing its coat. The otter turns over and over in the sea to rinse off.

  **Food for Heat**

  An otter’s body burns food quickly to make heat. A sixty-pound otter may eat fifteen pounds of food a day! First, it dives for a snail, clam, or sea urchin. Next, it paddles up with webbed feet and rolls onto its back. Then it may crack the shell on a rock. Finally, it eats, using its chest as a table.

  > **Did You Know?**
  > A mother has only about one pup a year. The newborn’s fur holds so much air that it cannot dive. It bobs like a cork.
