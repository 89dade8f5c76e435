id: gk-fox-nap
title: A Nap for Fox
genre: story
use: practice
text: |
  Fox has a nap on a bed.

  Tap, tap, tap! Fox is up.

  It is Rat. Rat has jam for Fox.

  Yum, yum!
