id: gk-sea-otters
title: Sea Otters
genre: information
use: practice
picture: <otter>
text: |
  Sea otters live in the cold ocean. Thick fur keeps them warm.

  An otter dives for clams. It bangs a clam on a rock to crack the shell. Then it eats.

  A baby otter is called a pup. It rides on its mother’s tummy. Otters wrap up in seaweed to nap, so they do not float away.
