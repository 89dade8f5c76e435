id: g11-poems
title: Two Ways of Counting
genre: poem
use: practice
text: |
  *Original poems in the manners of Walt Whitman and Emily Dickinson*

  **I. The Census Taker** (in Whitman’s manner)

  I go up the stairs of the republic with my book under my arm,
  I knock, and the cooper answers, and the midwife just come home, and the boy who sleeps among the ferry ropes,
  I take down the judge, and on the next line, in the same ink, the man he sentenced, each telling me that next year will be better, that his boy will go far,
  I take down the Norwegian, the Cantonese, the freedwoman spelling for me slowly the name she chose herself,
  (And you, reader, on the far shore with your trunk not yet packed, did you think I had skipped your door?)
  The government has ruled me forty lines to the page, and I crowd my people into the margins and am glad of it, no bureau shall tell me where to halt,
  For whoever I count I become, I go down the stairs three at a time, unfilled, wild for the next door and the next,
  And when the clerks in Washington demand the total, I wipe my pen and tell them, One, and still arriving.

  ---

  **II. The Census** (in Dickinson’s manner)

  A Man inquired — at the Door —
  How many — lived within —
  I told him One — lest He should stare
  And tell — the other Men —

  I did not name the Tenant Grief —
  Who walks — till Dawn — his Room —
  Nor Hope — who colors — when I look —
  And hides — behind the Broom —

  Nor Him — who took a Lease — at Birth —
  And has not yet — moved in —
  But sends a Valentine — each Year —
  The Man — said Thank you — then —

  And bore my little Digit off
  To add — to Amherst’s Store —
  As one might carry — from the Sea —
  A Spoon — and call it — Shore —
allow: [freedwoman]
