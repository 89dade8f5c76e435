id: gk-pancakes
title: The Flying Pancake
genre: story
use: practice
text: |
  <old-man:Grandpa> <egg>
  Rosa and Grandpa were in the kitchen. Rosa cracked an egg. Then she stirred the batter with a spoon.
  ---
  <pancakes>
  Grandpa flipped a pancake. Up, up it went. It landed on his hat!
  ---
  <banana>
  Rosa giggled. They made one more and ate it with banana. Grandpa said, “That one knew where to land.”
