id: g7-silk-road
title: 'The Carrier: A Silk Road Sonnet'
genre: poem
use: practice
text: |
  I never saw the land where silk is spun,
  Nor yet the western city where it’s worn.
  I know twelve days of sand and stone and sun,
  Again the well, again, again the thorn.

  My children grow up hardly knowing me,
  While I pass bales to strangers farther on.
  The thud and thump of camel pads, and we
  Are dust along the distance, and are gone.

  But once a trader, waiting out a storm,
  Taught me a tune his mother used to hum.
  I sang it down the road to keep me warm,
  And now, from east and west, I hear it come.

  Bless him! His tune, worth more than all my load,
  Was shared, and swelled, and now it fills the road.
