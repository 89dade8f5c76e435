id: gk-ducklings
title: Ducklings in the Rain
genre: poem
use: practice
picture: <duck> <cloud-with-rain>
text: |
  Drip, drop, drip, the sky is gray.
  The cat and hen both run away.
  But four small ducklings, in a row,
  Waddle to the garden. Watch them go!
  Splish, splash, splish, and quack, quack, quack.
  They shake the rain off each wet back.
allow: [Splish, splish]
