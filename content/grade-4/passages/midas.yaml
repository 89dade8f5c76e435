id: g4-midas
title: The Golden Touch
genre: story
use: practice
text: |
  <crown> <coin>
  King Midas had more gold than any ruler alive, yet he lay awake thinking about the gold he did not have. One day he gave shelter to a lost old traveler, who turned out to be a friend of the god Dionysus. In thanks, the god offered him one wish.

  “Let everything I touch turn to gold,” said Midas.

  “Would you like a night to think it over?” asked the god. Midas would not.
  ---
  <rose> <bread>
  He ran through his garden, tapping every rose. They flashed in the sun, though they no longer had any smell. Pleased and hungry, he called for breakfast. The bread clanked against his teeth. The water hardened in his cup.

  Then his daughter came in, crying over the stiff roses. Without thinking, Midas put his arm around her. A golden tear stopped halfway down her golden cheek.
  ---
  <water-wave>
  “Take it back!” Midas begged. “Take all that I own!”

  The god told him to wash in a distant river and carry its water home. Midas walked there barefoot, over sharp stones. He hurried back with a clay jar and poured it over his child. She blinked and asked why she was wet.

  Ever after, the king ate from wooden bowls, and he let yellow weeds grow wherever they liked. They were all the gold he wanted.
