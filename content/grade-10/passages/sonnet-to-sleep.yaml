id: g10-sonnet-to-sleep
title: To Sleep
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

  Yet once, above a cobbler’s shop, I lay,
  A child, and heard my father, half the night,
  Tap tacks, drive pegs, beat boot soles flat and tight.
  I smile, and let my ledger slide away;
  And now you come, at last, prepared to pay,
  Just as I’m called for work, and it is light.
