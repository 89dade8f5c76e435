id: g5-the-pear-tree
title: Grandmother Plants a Pear Tree
genre: poem
use: practice
picture: <pear>
text: |
  She planted it at eighty-three.
  “It’s just a stick,” I said, but she
  looked left and right and dug down deep,
  a pirate with a chest to keep.

  Deer chewed it. Ice hung on till spring.
  I giggled at the poor bald thing.
  She wiped her tears and, working late,
  tore up her scarf to tie it straight.

  And now I’m tall. I come alone
  to lay a pear beside her stone.
  Gold lamps fly in to light each limb
  and sing until the day grows dim.

  Today I find, half sunk in clay,
  a tag: “For when I’ve gone away,
  so you will have me close at hand.”
  And now, at last, I understand.

  I keep one twig beside my bed.
  My little son just shakes his head.
  “It’s just a stick,” he says to me.
  But there she is, at eighty-three.
