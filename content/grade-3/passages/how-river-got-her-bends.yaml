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
  “I’m racing Wind to Sea!”

  But one dry year, a Willow called,
  “My leaves are turning brown.”
  The River sighed, and swung aside,
  And let her drink it down.

  Before a Deer or Town could call,
  She curved from side to side.
  The Town gave thanks with fiddle tunes.
  And River grew slow and wide.

  She reached Sea late, but glad, and rich
  With trout from end to end.
  And that is why, to this very day,
  All rivers spread and bend.
