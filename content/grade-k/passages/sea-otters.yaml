id: gk-sea-otters
title: Sea Otters
genre: information
use: practice
picture: <otter>
text: |
  Sea otters live in the cold ocean. They eat a lot, so they stay warm.

  This otter dives for a crab. It cracks the shell on a rock and eats. Then it rolls over to wash off. It naps in the seaweed.

  A baby otter is called a pup. It squeaks to call its mom.
