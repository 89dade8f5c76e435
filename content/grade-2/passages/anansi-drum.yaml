id: g2-anansi-drum
title: Anansi and the Drum
genre: story
use: practice
text: |
  <spider>

  Long ago in Ghana, the animals dug a well near a hill. Anansi the spider did not want to dig. “My legs hurt,” he moaned. “All eight of them!”

  ---

  <monkey>

  So Lizard and the others worked while Anansi ate nuts. When the well was done, Monkey planned a feast. It was just for the diggers. Anansi said he would carry water for the cooks.

  “Oh, no,” said Monkey. “Stay home and rest those poor legs.”

  ---

  <long-drum>

  That night, Anansi crept under the table to tie some tails together. Then Elephant began to play the drum. One leg tapped. Two legs tapped. Soon Anansi was dancing on the table!

  ---

  <spider-web>

  “Your legs are better!” said Monkey. The next day, Anansi dug a second well all by himself.
allow: [Anansi]
