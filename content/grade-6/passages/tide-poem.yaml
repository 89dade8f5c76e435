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

  Then one night a fiddle swam up through the hiss,
  and her slippers remembered the floor,
  and a girl of sixteen with her ship due at dawn
  went whirling from table to door.

  Now I am the one who dusts off the dial
  and hushes the house after eight.
  There’s a country in there, behind all of that rain.
  We pull up two chairs, and we wait.
allow: [safecracker]
