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
  If I should miss, my team is through.
  I hide that fear. If they just knew!

  Then Tasha, turning, starts to hum
  Our sidewalk song. My heels both drum.
  I shut the crowd out, catch the beat,
  And I am home on Cedar Street.

  I’m in! I rise up like a kite.
  The floor drops almost out of sight.
  And since I dared to jump today,
  Next week I’ll try out for the play!
