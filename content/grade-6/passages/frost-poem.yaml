id: g6-frost-poem
title: What the Orchard Knows
genre: poem
use: practice
text: |
  Frost is a thief in stocking feet.
  He never breaks a lock.
  He tiptoes down the hill at night
  while farmers watch the clock.

  He has no use for coins or rings;
  he wants a smaller thing:
  the whole of August, folded up
  inside a bud of spring.

  So out we stumble, old and young,
  with smoke in hair and sleeve,
  and plant our little stubborn fires,
  and dare him not to leave.

  He takes his share. He always will.
  We count the cost at dawn.
  But oh, the sweetest peach is one
  you know was nearly gone.
