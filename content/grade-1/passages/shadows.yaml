id: g1-shadows
title: Your Shadow
genre: information
use: practice
picture: <sun> <person-walking>
text: |
  Light cannot go through you. When your body blocks the light, it makes a dark shape. That shape is your shadow.

  Your shadow changes all day. In the morning, the sun is low, so your shadow is long. At noon, the sun is high, so your shadow is short. Late in the day, it grows long again.

  A tent makes a shadow, too. We call that shade. It is cooler in the shade because the tent blocks the hot sun.
