id: gk-ducklings
title: Ducklings in the Rain
genre: poem
use: practice
picture: <duck> <cloud-with-rain>
text: |
  Drip, drop, drip, the sky is gray.
  The cat and hen both run away.
  But three small ducklings, in a row,
  Waddle to the pond. Just watch them go!
  Splish, splash, splish, and quack, quack, quack.
  The rain rolls off each little back.
allow: [Splish, splish]
