id: g4-midas
title: The Golden Touch
genre: story
use: practice
text: |
  <crown> <coin>
  King Midas had more gold than any ruler alive, except for his brother, and Midas longed to pass him. One day he gave shelter to a lost old traveler, who turned out to be a friend of the god Dionysus. In thanks, the god offered him one wish.

  “Let everything I touch turn to gold,” said Midas.

  “Everything?” The god shook with giggles and wiped his eyes. “Done!”
  ---
  <rose> <bread>
  He ran through his garden, tapping every rose. They flashed in the sun, though they no longer had any smell. Pleased and hungry, he called for breakfast. The bread clanked against his teeth. The water hardened in his cup.

  Then his daughter came in, crying over the stiff roses. Without thinking, Midas put his arm around her. A golden tear stopped halfway down her golden cheek.
  ---
  <water-wave>
  “Take it back!” Midas begged. “Take all that I own!”

  The god told him to wash in a distant river and carry its water home. Midas walked there barefoot, over sharp stones. He hurried back with a clay jar and poured it over his child as the sun went down. She blinked and asked why she was wet.

  Ever after, the king ate from wooden bowls, for he had given his golden ones to the poor. “Gold is no good until you pass it around,” he said.
