id: g10-sonnet-to-sleep
title: To Sleep, a Debtor
genre: poem
use: practice
text: |
  You owe me, Sleep. I have the figures here:
  Nine nights in March, and all of June but two.
  The plowman and the smith are paid when due;
  You call on me just when my guests appear;
  And I, who keep my claim exact and clear,
  Who dim the lamp as creditors should do
  And count the bells till dawn, receive from you
  Not one night’s interest on my loan all year.

  Yet now my daughter whimpers through the wall.
  I leave my sums, and lift her, hot and small,
  And pace, and hum, and beg you, not for me:
  Strike out my claim, and let her have it all.
  She quiets. In the chair, at ten past three,
  You come, who would not come for any fee.
