id: g6-frost-poem
title: What the Orchard Knows
genre: poem
use: practice
text: |
  Frost is a thief with time to spare.
  He never breaks a lock.
  He sits for hours upon the hill
  while we watch stars and clock.

  He robs the frailest branches first
  and takes so small a thing:
  our rent, our bread, our winter shoes
  shut in a bud of spring.

  Then trucks tear in from nearby farms.
  We scramble, stumble, shout.
  More fuel! Up here! No, there! Run, run!
  Another fire is out!

  He takes his share. We bow to skill
  and count the cost at dawn.
  But oh, the sweetest peach is one
  you know was nearly gone.
