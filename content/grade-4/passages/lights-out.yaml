id: g4-lights-out
title: Lights Out for Birds
genre: argument
use: test
picture: <bird>
text: |
  Every spring and fall, millions of songbirds pass over our city while we sleep. Scientists can now predict which nights will be busiest. The city should send a message to every building owner on those days, asking for lights out.

  Many birds migrate, or travel between their summer and winter homes, at night. They steer partly by the stars. Bright towers confuse them, so they circle again and again. As a result, they wear themselves out or crash into the glass.

  Do not suppose that this happens only far away. Our own library leaves its upstairs lamps burning until dawn. Last fall, volunteers found forty injured birds beneath those windows.

  Some people fear that a darker city would be unsafe. But no one is asking to switch off streetlights or the red lights that warn airplanes. We need only darken empty offices, where the lamps shine on nobody.

  We do not need a new law. Most owners would gladly help if they only knew which nights mattered. Write to the mayor today.
