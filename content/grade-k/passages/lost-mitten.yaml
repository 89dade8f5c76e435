id: gk-lost-mitten
title: The Lost Mitten
genre: story
use: practice
text: |
  <girl> <snowflake>
  Mia lost her red mitten at the park.
  ---
  <playground-slide> <deciduous-tree>
  She looked under the slide. Then she looked by the tree. Last, she peeked under a bench. There it was!
  ---
  <mouse> <zzz>
  A mouse was asleep inside, snug and warm.

  “Keep it,” Mia whispered. “I have a pocket.”
