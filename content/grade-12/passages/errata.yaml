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
  The storm in chapter six should be a door.
  The speech on ninety was not said aloud.
  For *nothing*, when you asked me, please read *more*.
  I used to blame the printer for it all,
  His thumbs, his failing lamp, his battered type;
  But I have found my copy, and the scrawl
  Is mine, each blot I had the time to wipe.
  One line I meant to strike, and find I can’t:
  The dedication. Reader, let it stand.
