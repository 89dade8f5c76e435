id: g10-above-the-lake
title: Lines Written Above a Drowned Quarry
genre: poem
use: practice
text: |
  *The Lake District, in the manner of the Romantics*

  At twelve, unjustly blamed, I stormed this hill,
  And kicked the stones, and swore I’d not go back;
  I dared the whole wide sky to break my will,
  And shook my fist along the raven’s track.

  Then came the cloud. The crag, its slumber done,
  Awoke and growled, and arched its shaggy spine;
  I fled, yet ached, before I’d ceased to run,
  To turn and make that dreadful wildness mine.

  Since then, ten years upon a city stool
  Have taught me how to start when church bells ring.
  I fret for minutes, like a boy at school,
  And feel that I am late for everything.

  Today I climbed to be afraid once more.
  The same cloud gathered; the same shadow spread.
  I stood, a wrestler, stripped to take the floor,
  And thought of Friday’s invoices, unread.

  Yet here, where blasting shook the mountainside,
  And hammers rang, and wagons groaned with stone,
  Slow springs have filled the hollow, deep and wide,
  And hushed it to a silence of its own.

  So, in the emptied place the hard years leave,
  A stiller wonder gathers, and will stay.
  I know its worth; and yet, could I retrieve
  One hour of storm, I’d give it all away.
