id: g6-tide-poem
title: Grandmother’s Radio
genre: poem
use: practice
text: |
  It squats on the shelf with its one sleeping eye
  till a bark from its throat jolts my ear,
  then coughs up a station from over the sea
  that only my grandmother hears.

  That gravel, that rain got the hours that were mine.
  I begged her to buy something new.
  She smiled, and she nudged the dial a hair,
  as a safecracker’s fingers might do.

  One night as I swept, a fiddle swam up,
  and her slippers remembered the floor,
  and a girl of sixteen with her ship due at dawn
  went whirling from table to door.

  Now the fingers that buttoned my coats have grown stiff,
  so I find her the station at eight.
  I tuck in her blanket, as she once tucked mine,
  and she begs me to let her stay late.
allow: [safecracker]
