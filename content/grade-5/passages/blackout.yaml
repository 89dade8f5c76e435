id: g5-blackout
title: Blackout
genre: poem
use: practice
picture: <night-with-stars>
text: |
  Our building is a chest of drawers,
  each family folded in its own
  with room to spare, each face lit blue
  by its own loud screen.

  Then,
  click.

  The refrigerator swallows its hum.
  We feel our way up to the hot tar roof
  and squeeze in, elbow to elbow, whispering.
  The man from 4B, who has never said hello,
  hands me the last of his melting ice cream.
  Someone has a flashlight. Someone has a name
  I have walked past for six years.
  I hurry over, my hellos tumbling out.
  And across the bay, where the power still runs,
  who spilled all that salt on the hills?

  At ten, our windows blink awake.
  Everyone cheers, a little,
  and nobody moves toward the stairs.

  Morning. The elevator.
  The man from 4B studies the numbers.
  I study my shoes.
  “Mint chip, right?” he says,
  and one drawer
  stays open.
