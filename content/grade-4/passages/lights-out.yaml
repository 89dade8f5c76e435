id: g4-lights-out
title: Lights Out for Birds
genre: argument
use: test
picture: <bird>
text: |
  Every spring and fall, millions of songbirds pass over our city while we sleep. We should help them by turning off the lights in tall buildings during those seasons.

  Many birds migrate, or travel between their summer and winter homes, at night. They steer partly by the stars. Bright towers confuse them, so they circle until they are worn out or crash into the glass.

  Darkness is a cure that works. For many years, scientists counted the birds that struck one large building in Chicago. They concluded that darkening half of its windows could cut crashes by more than half.

  The plan would also save money. Our own town library began shutting off its upstairs lights at night last year. Its electric bill fell by nine hundred dollars.

  Some people fear that a darker city would be unsafe. But no one is asking to switch off streetlights or the red lights that warn airplanes. We need only darken empty offices, where the lamps shine on nobody.

  Most problems in nature take years to fix. This one takes a finger and a switch. Write to the mayor today.
