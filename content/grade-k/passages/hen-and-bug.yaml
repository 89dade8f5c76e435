id: gk-hen-and-bug
title: Run, Bug!
genre: story
use: practice
text: |
  A bug is on a log.

  A cat can see the bug. Run, bug, run!

  The bug hid in a cap.

  The cat is mad.
