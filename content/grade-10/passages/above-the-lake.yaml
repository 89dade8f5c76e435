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

  Then came the cloud. The crag, its slumber done,
  Awoke and growled, and arched its shaggy spine;
  I felt how small a thing it was to run,
  And ran, and thought the terror half divine.

  Since then, ten years upon a city stool
  Have taught me how to start when church bells ring.
  I fret for minutes, like a boy at school,
  And feel that I am late for everything.

  Today I climbed to be afraid once more.
  The same cloud gathered; the same shadow fell.
  I stood, a wrestler, stripped to take the floor,
  And listened for the homeward coach’s bell.

  Yet here, where men once tore the hillside wide
  And left a wound, and carted off the stone,
  Slow springs have filled the hollow from inside
  Till it holds heaven, as no peak has done.

  Then let the thunder go. I will not grieve
  That what was quarried cannot be restored,
  If, in the emptied place the hard years leave,
  A stiller kind of wonder may be stored.
