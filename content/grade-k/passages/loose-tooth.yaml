id: gk-loose-tooth
title: Nia’s Tooth
genre: story
use: test
picture: <girl>
text: |
  Nia had a wobbly tooth. It moved back and forth, but it would not come out.

  At school, she bit a carrot. The tooth stayed in. Then she bit some corn. It still stayed in. Then she laughed at a joke. Pop!

  Nia cheered. Her teacher put the tooth in an envelope to take home.
