id: g1-sea-otters
title: Sea Otters
genre: information
use: test
picture: <otter>
text: |
  **Staying Warm**
  Sea otters live in cold water. Their thick fur keeps them warm. They groom, or clean, it for hours each day.

  **Eating**
  An otter dives to find a crab. Then it floats on its back. The shell is hard, so the otter hits it on a rock. Crack! Now it can eat.

  **Sleeping**
  Otters nap on the water. They wrap up in long seaweed so they will not drift away. A baby sleeps on its mother’s belly. Sometimes she swims off. Then the baby may cry because she is gone.
