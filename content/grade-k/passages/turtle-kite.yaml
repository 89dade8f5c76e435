id: gk-turtle-kite
title: Turtle’s Kite
genre: story
use: test
picture: <turtle>
text: |
  Turtle took his kite to the playground. He was too slow to make it fly. He felt glum, and a tear ran down.

  Then Horse came by. “Hop on!” she said. Horse ran fast, and up went the kite!

  At the end, Turtle sang Horse a song to say thanks.
