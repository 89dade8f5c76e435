id: g1-tadpoles
title: From Egg to Frog
genre: information
use: practice
text: |
  <frog>
  A mother frog lays her eggs in a pond. Each egg has clear jelly around it. The jelly keeps the egg safe.
  ---
  <droplet> <herb>
  A brown tadpole hatches from the egg. A tadpole is a baby frog. It has no legs. It swims with its tail and eats tiny plants near the rocks.
  ---
  <frog> <droplet>
  Soon its back legs grow. Next come its front legs. Then its tail gets shorter and shorter until it is gone.
  ---
  <frog> <beetle>
  Now it is a frog! It can hop on land. It catches a beetle with its sticky tongue.
