id: gk-lost-mitten
title: The Lost Mitten
genre: story
use: practice
text: |
  <girl> <snowflake>
  Mia lost her yellow mitten at the farm.
  ---
  <deciduous-tree> <tractor>
  She looked by the tree. Then she looked under the tractor. Last, she peeked in a basket. There it was!
  ---
  <chipmunk> <zzz>
  A chipmunk was asleep inside, snug and warm.

  “Keep it,” Mia whispered. She tucked her cold hand up her sleeve.
