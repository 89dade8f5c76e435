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

  “I am a useless robot,” Bolt groaned.

  “No! Nothing ever scares you,” said his friend Wen. “Try making a new sound.”

  ---

  <teapot>

  Bolt did as Wen said. He thought about the kettle at home. It had no lips, but it could sing! He took one screw out of his elbow. He pushed air through the hole. TWEEE!

  ---

  <dog> <red-heart>

  Pickle came running. “I am glad I listened, Wen,” said Bolt. He kept the screw so he would never forget that day.
allow: [TWEEE]
