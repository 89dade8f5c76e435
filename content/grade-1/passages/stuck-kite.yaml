id: g1-stuck-kite
title: The Stuck Kite
genre: story
use: practice
text: |
  <kite> <deciduous-tree>
  Omar and his sister took a new kite to a farm. Whoosh! The wind blew it into a tree.
  ---
  <billed-cap> <running-shoe>
  Omar threw his cap to knock it down. The cap got stuck. He threw his shoe. The shoe got stuck, too. Omar felt mad.
  ---
  <old-woman>
  Mrs. Lee was raking leaves. “Look, a shoe tree!” she said with a wink. “Will it grow socks next? Do you need a hand?”

  “No,” said Omar. He looked at his cold, wet sock. “Well, yes, please.”
  ---
  <ladder>
  Mrs. Lee got her ladder. Down came the cap, the shoe and the kite. Omar was so glad that he let his sister fly it first.

  “Next time, I will think before I throw,” he said.
