id: g3-how-river-got-her-bends
title: How River Got Her Bends
genre: poem
use: practice
picture: <national-park>
text: |
  *A new myth in four stanzas*

  When the world was new, the River ran
  As straight as a line can be.
  “No time!” she snapped at all she passed.
  “I’m racing to the sea!”

  But one dry year, a Willow called,
  “My leaves are turning brown.”
  The River sighed, and swung aside,
  And let her drink it down.

  A Deer called next, and then a Field,
  And then a thirsty Town.
  She curved to the left. She curved to the right.
  The curving slowed her down.

  She reached the sea a whole month late,
  But singing, rich with friends.
  And that is why, to this very day,
  A river always bends.
