id: g2-pinata
title: A Piñata for Lalo
genre: story
use: practice
text: |
  Inés made a piñata for her little cousin Lalo. Her sister helped paste newspaper on a balloon. She added four legs and two long ears. It took her five days to finish the donkey.

  At the party, Uncle Beto held out the stick. But Lalo hugged the donkey and burst into tears. “Don’t hit him!” he cried. “He was only born this week!”

  “Just hit it,” said Uncle Beto. “These children have been in line for an hour!”

  Inés thought for a moment. Then she cut a small door in the donkey’s foot and taped on a ribbon. Lalo pulled it. Candy poured down!

  That night, Lalo drew Inés a card with a bright purple heart.
allow: [Piñata, Lalo, Inés, piñata, Beto]
