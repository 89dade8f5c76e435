id: g2-soup-pot
title: The Soup Pot
genre: poem
use: practice
picture: <pot-of-food>
text: |
  Chop, chop, carrots drop.
  Peas and peppers, plip and plop.
  Stir it high and stir it low.
  Round and round the noodles go.

  Hush, hush, now we wait.
  Sleepy clock ticks on toward eight.
  Soft and slow, the silver steam
  Floats above us like a dream.

  Quick, quick, grab a seat!
  Soon there will be none to eat!
  Slurp, slurp, tip the cup.
  Slurp, slurp, drink it up!
allow: [plip]
