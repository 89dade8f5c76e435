id: g8-look-back
title: Eight Measures
genre: story
use: practice
text: |
  People said that Orrin Vale’s fiddle could make parking meters sway. He had played it in the subway every Saturday with his sister, Edie, singing beside him, until the evening her voice cracked at a citywide competition. Somebody laughed, and Edie went down to her basement bedroom and more or less remained there all winter.

  In March, Orrin descended the thirteen steps, pushed through three creaking gates left over from their puppy’s training and played outside her door until it opened.

  “I’ll sing at the spring concert, on one condition,” Edie said. “You walk on first and play the introduction, and you don’t turn around to check on me. If you do, the whole audience will think I’m a baby who needs minding.”

  He promised immediately, for it seemed the easiest thing that anyone had ever asked of him.

  ---

  On the night of the concert, he climbed the narrow stairway from the dressing rooms, listening for her footsteps. He heard nothing whatsoever. Edie had always sung in her socks when she was small, so she had slipped off her squeaky shoes to do it again. She was three steps behind him.

  The introduction was eight measures long. By the third, Orrin was certain that she had fainted on the stairs, and by the fifth he was composing his explanation to their parents. Directly behind him, Edie opened her music, shut since November, and put a finger under the first word. In the seventh measure, he looked.

  It was only a glance, but she read all of it. She stepped backward, out of the light, and the curtain passed over her like a cloth over chalk.

  He found her afterward on the stairs, putting on her shoes. “I only wanted to make sure you were all right,” he said.

  “I know you did. Everybody has been making sure for four months, until I feel like a hospital patient.”

  The following Saturday, Orrin carried his fiddle to the subway, chose a spot facing the tiled wall and began the introduction, rewritten in a lower, easier key. Nobody sang, so he began it again. He played those eight measures through eleven trains, and with each one it grew a little easier not to turn. As the twelfth pulled away, he heard, somewhere behind him, the squeak of a shoe.
allow: [Orrin, Edie]
