id: g9-ghazal-and-ode
title: A Ghazal and an Ode
genre: poem
use: practice
text: |
  *The ghazal, perfected in Persian and Urdu, is a chain of independent couplets with one refrain. The poet often names herself in the last.*

  **Ghazal of the Key**

  They have widened the street, so there’s no house now for the key.
  Poor orphan, I wrap it in wool and sit up through the night with the key.

  The officer emptied my life in a gray plastic tray.
  My knees shook. “Hush now, I am coming with you,” said the key.

  My daughter is fluent in snow. When I speak, she turns red.
  When her first tooth was coming, she cooled her sore gums on the key.

  The moon is a lock that some locksmith abandoned half made.
  All night the tall minaret patiently offers the key.

  Enough, Shirin. Forty years standing outside in the hall!
  This door here is open. Come in. You may bring in the key.

  ---

  *The Chilean poet Pablo Neruda wrote odes to ordinary things. This poem follows his example.*

  **Ode to a Plastic Chair**

  White throne
  of the unimportant,
  four-legged citizen
  of every country,
  you need no passport.
  You have attended
  more weddings than the bishop,
  more funerals than the rain.
  The carved armchair
  sulks in the parlor
  under its sheet,
  saving itself
  for a guest who is good enough,
  while you go out
  in all weather,
  your cracked shoulder
  stitched with wire.
  If only my own breaks
  were so easily mended!
  The plumber kicks you,
  the widow drags you,
  the mayor tips you backward,
  and next evening
  you open your arms
  to all three.
  And at midnight,
  when the band has gone,
  you climb into
  your brothers’ laps
  and sleep, twelve deep,
  a ladder
  left out for the stars.
allow: [Ghazal, ghazal, Shirin]
