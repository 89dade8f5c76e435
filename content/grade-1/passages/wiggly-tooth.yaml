id: g1-wiggly-tooth
title: My Wiggly Tooth
genre: story
use: practice
picture: <tooth>
text: |
  My name is Mina, and I had a wiggly tooth. I wanted it out now!

  I bit an apple. The tooth stayed in. I hopped down the hall. The tooth stayed in. I felt grumpy.

  “It will come when it is ready,” said Grandpa.

  So I stopped trying. We sat in the kitchen and ate soft, warm pancakes. Grandpa told a joke about a duck. I laughed so hard that something went *plink* on my plate.

  It was my tooth! Now I can whistle through the gap.
allow: [Mina, plink]
