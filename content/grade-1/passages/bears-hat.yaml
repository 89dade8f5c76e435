id: g1-bears-hat
title: Bear’s Hat
genre: story
use: test
picture: <bear> <womans-hat:sun hat>
text: |
  Bear could not find his hat. He stomped to the pond. He was angry.

  “Duck, you took my hat!” he yelled.

  “I did not,” said Duck softly.

  Bear looked under a log. He looked in the prickly weeds. Then he got thirsty and bent down to drink. He saw a bear in the water. That bear had a hat on a string around its neck!

  Bear felt the string on his own neck. “Oh,” he said. “I am sorry, Duck. Next time I will look before I blame.” He gave Duck an apple.
