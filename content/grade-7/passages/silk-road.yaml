id: g7-silk-road
title: 'The Carrier: A Silk Road Sonnet'
genre: poem
use: practice
text: |
  I never saw the land where silk is spun,
  Nor yet the western city where it’s worn.
  I know twelve days of sand and stone and sun,
  One bitter well, one pass, one twisted thorn.

  I take the bales a stranger brings to me
  And hand them to a stranger farther on.
  The clink and clank of camel bells, and we
  Are dust along the distance, and are gone.

  But once a trader, waiting out a storm,
  Taught me a tune his mother used to hum.
  I sang it down the road to keep me warm,
  And now, from east and west, I hear it come.

  So let the silk forget whose back was bowed;
  The lightest thing I carried walks the road.
