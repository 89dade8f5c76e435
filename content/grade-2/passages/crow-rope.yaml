id: g2-crow-rope
title: Crow’s Long Rope
genre: story
use: practice
picture: <black-bird> <mouse>
text: |
  One dry summer, Crow found a bucket of water deep in a well. A rope was tied to it. Crow tugged and tugged, but the bucket was stuck in the mud.

  “May we help?” asked three thirsty mice.

  Crow smiled and stuck her beak in the air. “Run along. You squeak too much to help a fine bird like me.”

  The mice left. Crow kicked the well. Then she pulled all day. By sunset, her throat was too dry to caw. At last, she waved a tired wing at the mice.

  They all took hold of the rope, and up came the bucket. Everyone drank until they were full.

  “Such tiny paws, and so much power!” said Crow.
