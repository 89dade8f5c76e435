id: gk-kim-and-dad
title: Kim and Dad
genre: story
use: practice
text: |
  Kim and Dad get in the cab.

  Dad has a map. Kim has a net.

  Kim dips the net. It is wet.

  Look! Kim got a cap!
