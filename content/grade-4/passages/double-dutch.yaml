id: g4-double-dutch
title: Double Dutch
genre: poem
use: practice
text: |
  The ropes go *slap*, the ropes go *spin*,
  I rock and rock, but can’t jump in.
  The judges wait. The gym is hot.
  My stomach ties a double knot.

  Last year I tripped at number three,
  And all the bleachers stared at me.
  My dad is somewhere in that crowd.
  My secret wish? To make him proud.

  Then Tasha, turning, starts to hum
  Our sidewalk song. My heels both drum.
  I shut the crowd out, catch the beat,
  And I am home on Cedar Street.

  I’m in! I rise up like a kite.
  The floor drops almost out of sight.
  And win or lose, I do not care.
  It’s joy enough to ride the air!
