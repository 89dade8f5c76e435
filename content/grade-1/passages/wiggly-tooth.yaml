id: g1-wiggly-tooth
title: My Wiggly Tooth
genre: story
use: practice
picture: <tooth>
text: |
  My name is Mina, and I had a wiggly tooth. I wanted it out now!

  I bit an apple. The tooth stayed in. I hopped down the hall. The tooth stayed in. I felt grumpy.

  “Do not give up,” said Grandpa.

  So I wiggled it some more. We sat on the porch and ate berries. Grandpa told a joke about a duck. I laughed. Then I sneezed, and something went *plink* in my bowl.

  It was my tooth! All my trying had made it loose. Now I can whistle through the gap.
allow: [Mina, plink]
