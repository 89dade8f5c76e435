id: gk-hen-and-bug
title: Run, Bug!
genre: story
use: practice
text: |
  A bug is on a log.

  A hen can see the bug. Run, bug, run!

  The bug hid in a cup.

  The hen is sad.
