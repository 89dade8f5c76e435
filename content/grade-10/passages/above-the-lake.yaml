id: g10-above-the-lake
title: Lines Written Above a Drowned Quarry
genre: poem
use: practice
text: |
  *The Lake District, in the manner of the Romantics*

  At twelve I stormed this mountain like a thief,
  And stuffed my shirt with all that I could seize:
  The raven’s feather and the rowan leaf,
  The very shout I flung above the trees.

  Then came the cloud. The crag put out the sun
  And leaned its dreadful forehead over mine;
  I felt how small a thing it was to run,
  And ran, and thought the terror half divine.

  Since then, ten years upon a city stool
  Have taught me what a ton of slate will bring.
  I measure mountains with a pocket rule
  And know the price of roofing everything.

  Today I climbed to be afraid once more.
  The same cloud gathered; the same shadow fell.
  I stood, a caller at a well-known door,
  And wondered if my boots were wearing well.

  Yet here, where men once tore the hillside wide
  And left a wound, and carted off the stone,
  Slow springs have filled the hollow from inside
  Till it holds heaven, as no peak has done.

  Then let the thunder go. I will not grieve
  That what was quarried cannot be restored,
  If, in the emptied place the hard years leave,
  A stiller kind of wonder may be stored.
