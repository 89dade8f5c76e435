id: gk-red-balloon
title: The Red Balloon
genre: story
use: practice
picture: <balloon>
text: |
  Kofi wore his yellow cap to the fair. Dad got him a red balloon. Kofi clapped for the band, and the balloon floated away! He stomped and yelled.

  The string caught in a tree. A goat tugged on the branch. Down came the string! Kofi patted the goat.

  Dad tied the string to Kofi’s scooter. “Thanks, goat!” said Kofi.
allow: [Kofi]
