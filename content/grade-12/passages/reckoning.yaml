id: g12-reckoning
title: Dead Reckoning
genre: poem
use: practice
text: |
  No star tonight. The navigator takes
  the last position anyone was sure of,
  the speed, the heading, and the hours since,
  and pricks the chart, and calls the pinhole *here*.

  So I, with you. Eleven years ago
  you stood in a kitchen, angry, twenty-three,
  bearing due west. I have allowed for drift.
  By now you will have gray above one ear,

  a dog, a decent coat, a milder view
  of what I said. I move you every night
  a little farther on, a little lonelier.
  I keep good logs, and lock them from the crew.

  The manuals warn that, with the tide against you,
  the pencil goes on gaining, mile by mile,
  while all night long the ship stays where it was.
  They say to take a sighting when you can.

  Your number has been lying by the lamp
  since Friday, when it came, in your own hand.
  The clouds are breaking up. I ought to look.
  I have you, at the moment, almost home.
