id: g6-frost-poem
title: What the Orchard Knows
genre: poem
use: practice
text: |
  Frost is a thief with time to spare.
  He never breaks a lock.
  He sits for hours upon the hill
  while farmers watch the clock.

  He has no use for coins or rings;
  he wants a smaller thing:
  the whole of August, folded up
  inside a bud of spring.

  Our fires sink low. We’re all but beat,
  with smoke in hair and sleeve,
  yet guard the last few stubborn sparks
  and dare him not to leave.

  He takes his share. He always will.
  We count the cost at dawn.
  But oh, the sweetest peach is one
  you know was nearly gone.
