id: g2-crow-rope
title: Crow’s Long Rope
genre: story
use: practice
picture: <black-bird> <mouse>
text: |
  One dry summer, Crow found a bucket of water deep in a well. A rope was tied to it. Crow tugged and tugged, but the bucket was too heavy.

  “May we help?” asked three thirsty mice.

  “Go away,” snapped Crow. “You will want some, and I want it all.”

  She pulled all morning. She pulled all afternoon. By sunset, her throat was too dry to caw. At last, she waved a tired wing at the mice.

  They all took hold of the rope, and up came the bucket. Everyone drank until they were full. There was even enough left for a bath.

  “Part of a bucket is better than none,” said Crow.
