id: g2-dinosaur-tracks
title: Tracks in Stone
genre: information
use: test
picture: <sauropod>
text: |
  How can a footprint last for millions of years? A dinosaur stepped in soft mud. The sun baked the print hard. Then sand covered it. Slowly, the mud turned to rock.

  Some tracks lie in a river in Texas. Others are out in dry deserts. One **trackway**, or long line of prints, goes up a cliff. There are even tracks on the roofs of mines!

  If you find a track, do not dig it out. The rock could crack. You can take a picture. But before you do, mark the spot on a map. Last, measure the track. Then tell a park ranger.
allow: [trackway]
