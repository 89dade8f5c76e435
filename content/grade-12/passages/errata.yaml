id: g12-errata
title: Errata
genre: poem
use: practice
text: |
  The book of us is printed, bound, and sold;
  I tuck this slip inside, too late to mend.
  Page nine: for *I was patient*, please read *cold*.
  Page twelve: for *gave*, read *was prepared to lend*.
  For *silence*, forty times, read *I was proud*.
  In chapter six, strike *you*: I slammed the door.
  The speech on ninety was not said aloud.
  For *nothing*, when you asked, read *keeping score*.
  I used to blame the printer for it all,
  His thumbs, his failing lamp, his battered type;
  But I have found my copy, and the scrawl
  Is mine: I chose each blot and aimed each swipe.
  One line, the dedication, still reads true,
  So let it stand: *With all my love, to*—
