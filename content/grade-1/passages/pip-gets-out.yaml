id: g1-pip-gets-out
title: Pip Gets Out
genre: story
use: practice
picture: <hamster>
text: |
  I am Pip, the class hamster. One night, my cage door was left open. At last, I could see the world!

  First I ran over the piano. Then I nibbled a crayon. Yuck! It was waxy. The classroom was big and dark, and I began to feel lonely. I crept into a fuzzy glove and fell asleep.

  In the morning, a girl named Rosa picked up the glove. “It has whiskers!” she cried.

  She put me back in my cage. The world is nice, but home is best.
