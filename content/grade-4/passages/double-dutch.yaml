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
  I hear it still, that awful sound
  Of ropes gone limp upon the ground.

  Then Tasha, turning, starts to hum
  Our sidewalk song. My heels both drum.
  I shut the crowd out, catch the beat,
  And I am home on Cedar Street.

  I’m in! My sneakers pop like corn.
  I’m flying till they sound the horn.
  We don’t take first. We don’t take third.
  I cheer the loudest ever heard.
