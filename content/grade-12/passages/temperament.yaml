id: g12-temperament
title: Equal Temperament
genre: poem
use: practice
text: |
  The tuner tells my mother it can’t be done:
  tune every fifth pure, all the way around,
  and you come home sharp of where you started.
  The error is in the arithmetic, not the wood.

  The old way, he says, was to keep a few keys perfect
  and sweep what was left over into one
  poor interval that nobody would play.
  They called it the wolf, because of how it howled.

  Now we shave a little off each fifth.
  Nothing is true, and you can go anywhere.
  My mother, who had four children and one income,
  who cut the cake with her eye down level with the plate,

  who came, herself, from a house where the two youngest
  got everything, and have fought over it since,
  while she left school to lift and feed their father,
  says yes, she has heard it done both ways.

  All my life I had thought her love a little flat.
  He strikes one ordinary chord. It took all day.
