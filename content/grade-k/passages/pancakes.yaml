id: gk-pancakes
title: One More Pancake
genre: story
use: practice
text: |
  <old-man:Grandpa> <egg>
  Rosa and Grandpa were in the kitchen. Rosa cracked an egg. Then she sang as she stirred with a fork.
  ---
  <pancakes>
  Grandpa flipped a pancake. Up, up it went. It landed on his hat!
  ---
  <blueberries>
  Rosa giggled. They made one more and ate it with blueberries. Last, they washed the pan and the hat!
