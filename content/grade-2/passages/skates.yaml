id: g2-skates
title: Skates
genre: poem
use: practice
picture: <roller-skate>
text: |
  Click and clack, click and clack,
  Down the wooden boardwalk track.
  Past the porch and past the pine,
  Past the socks upon the line.

  Faster, faster, down the hill!
  Wind is whooshing. What a thrill!
  Wibble, wobble, bump, bump, thud!
  I am sitting in the mud.

  Slowly, slowly, up I stand,
  Wipe my knee and wipe my hand.
  Pass my skates to brother Jack.
  Click and clack, click and clack.
allow: [Wibble]
