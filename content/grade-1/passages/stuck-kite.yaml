id: g1-stuck-kite
title: The Stuck Kite
genre: story
use: practice
text: |
  <kite> <deciduous-tree>
  Omar took his new kite to the park. Whoosh! The wind blew it into a tree.
  ---
  <running-shoe>
  Omar threw his shoe to knock it down. The shoe got stuck. He threw his cap. The cap got stuck, too. Omar felt upset.
  ---
  <old-woman>
  Mrs. Lee was raking leaves. “Need a hand?” she asked.

  “No,” said Omar. He looked at his cold, wet sock. “Well, yes, please.”
  ---
  <ladder>
  Mrs. Lee got her ladder. Down came the cap, the shoe and the kite. Omar was so glad that he let her fly it first.
