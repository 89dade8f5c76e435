id: g2-pinata
title: A Piñata for Lalo
genre: story
use: practice
text: |
  Inés made a piñata for her little cousin Lalo. She pasted strips of newspaper on a balloon. She added four legs and two long ears. It took her five days to finish the donkey.

  At the party, Uncle Beto held out the stick. But Lalo hugged the donkey and burst into tears. “Don’t hit him!” he cried. “He is my friend!”

  “But breaking it is the best part,” said Uncle Beto. “And how will we get the candy?”

  Inés thought for a moment. Then she cut a small door in the donkey’s belly and taped on a ribbon. Lalo pulled it. Candy poured down!

  That night, the donkey slept beside Lalo’s bed.
allow: [Piñata, Lalo, Inés, piñata, Beto]
