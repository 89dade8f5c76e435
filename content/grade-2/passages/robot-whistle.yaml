id: g2-robot-whistle
title: Bolt Cannot Whistle
genre: story
use: practice
text: |
  <robot> <dog>

  Bolt the robot had a new job. He walked a puppy named Pickle. But Pickle came back only when someone whistled, and Bolt had no lips.

  ---

  <deciduous-tree>

  At the park, Pickle slipped out of her collar. Bolt shouted her name. Next, he flashed his lights. Pickle just kept chasing ducks.

  “What a bad pup!” said his friend Wen.

  “No, she is just playing,” said Bolt. He sighed. “How can I call her?”

  “You are never scared to try things,” said Wen. “Make a new sound.”

  ---

  <locomotive>

  Bolt did as Wen said. He thought about the old train at the zoo. It had no lips, but it could sing! He took one screw out of his elbow. He pushed air through the hole. TWEEE!

  ---

  <dog> <red-heart>

  Pickle came running. “I am glad I listened, Wen,” said Bolt. He kept the screw to plug the hole on rainy days.
allow: [TWEEE]
