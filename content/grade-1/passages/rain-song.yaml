id: g1-rain-song
title: Rain Song
genre: poem
use: practice
picture: <cloud-with-rain>
text: |
  Sniff, sniff, sniff! I know that smell.
  Rain is coming. I can tell!

  Tap, tap, tap on the window pane.
  Up I jump, for here comes rain!

  My beard is gray. My coat is red.
  Icy drops land on my head.

  My grandson and I stomp down the street.
  The grass is wet. The air smells sweet.

  My cat stays in. She’s feeling mad.
  But I am soaked, and I am glad!
