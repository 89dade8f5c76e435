id: gk-pig-in-mud
title: The Pig
genre: story
use: practice
text: |
  <sun> <pig>
  The sun is up. The pig is hot.
  ---
  <pig>
  The pig can dig. Dig, pig, dig! It sits in the mud.
  ---
  <pig> <smiling-face-with-smiling-eyes:happy face>
  The pig is not hot. It runs!
