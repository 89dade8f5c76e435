id: g1-pip-gets-out
title: Pip Gets Out
genre: story
use: practice
picture: <hamster>
text: |
  I am Pip, a hamster. I live in a store that sells old things. One morning, my cage door was left open. At last, I could see the world!

  First I ran over a cold piano. Then I nibbled a dusty book. Yuck! A cat came by, but I stood up tall and squeaked. The cat ran off!

  The store was so big, and I began to feel lonely. I crept into a fuzzy boot and fell asleep.

  At noon, a man picked up the boot. “It has whiskers!” he cried.

  He put me back in my cage. I am little, but now I know I can be brave. I cannot wait to go out again!
