id: g5-blackout
title: Blackout
genre: poem
use: practice
picture: <night-with-stars>
text: |
  Our building is a chest of drawers,
  hot and stuffy, each family folded in its own,
  each face lit blue
  by its own small screen.

  Then,
  click.

  The refrigerator swallows its hum.
  We feel our way up to the breeze on the roof,
  where the man from 4B, who has never said hello,
  is handing out his melting ice cream.
  Someone has a guitar. Someone has a name
  I have walked past for six years.
  I hurry over, my hellos spilling out.
  And overhead, who spilled all that salt?

  At ten, the windows blink awake.
  The stars go back into hiding.
  Everyone cheers, a little,
  and nobody moves toward the stairs.

  Morning. The elevator.
  The man from 4B studies the numbers.
  I study my shoes.
  “Mint chip, right?” he says,
  and one drawer
  stays open.
