id: g1-bears-hat
title: Bear’s Hat
genre: story
use: test
picture: <bear> <womans-hat:sun hat>
text: |
  Bear could not find his hat. He stomped to the pond. He was angry.

  “Duck, you took my hat!” he yelled.

  “I did not,” said Duck softly.

  Bear looked in the pond. He looked in the prickly weeds. Then he saw a bit of ribbon under a log. He gave it a tug, and out came his hat! The wind had blown it there.

  “Oh,” said Bear. “I am sorry, Duck. Next time I will look before I blame.” He gave Duck an apple.
