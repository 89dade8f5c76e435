id: g1-lunch-for-two
title: The Class Trip
genre: story
use: test
picture: <bus> <sandwich>
text: |
  My name is Raj. Today my class went to a museum. At noon, I opened my bag. Oh, no! I had left my lunch on the bus. I felt sad.

  I did not tell anyone. I just sat, and my tummy growled. At last, I went up to Ivy and Tess. “Can you help me?” I said.

  “Sure!” said Ivy. Tess told our teacher, and he got my lunch from the bus. Then we all went to see the dinosaur bones.

  Next time, I will ask right away.
