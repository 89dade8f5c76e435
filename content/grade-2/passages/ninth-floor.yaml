id: g2-ninth-floor
title: The Ninth Floor
genre: story
use: practice
picture: <cityscape>
text: |
  Imani and her brother Jules moved to a new apartment in March. It was way up on the ninth floor.

  “I get my own bed and my own door!” Jules shouted. “That is the best part!”

  Imani sat on a box and frowned because she missed her old yard. Most of all, she missed her sunflowers. She stamped her foot. “Nothing can grow up here!” she yelled.

  The next day, she saw muddy footprints in the hall. Mud, on the ninth floor? She got Mom, and they followed the prints up the stairs. The roof was covered with tubs of dirt!

  A neighbor named Mr. Sato waved his shovel. “That last tub is empty,” he said.

  Imani smiled and ran to find her seeds.
allow: [Imani, Sato]
