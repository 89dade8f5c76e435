id: g2-anansi-mango
title: Anansi and the Mangoes
genre: story
use: practice
picture: <spider> <mango>
text: |
  Long ago in Ghana, the animals picked mangoes together. Anansi the spider did not want to pick. “My eyes are bad,” he moaned. “I cannot see a thing!”

  So the others worked while Anansi rested. At sunset, Parrot shared out the fruit. She felt sorry for Anansi, so she gave him a mango, too.

  “No fair!” cried Anansi. “Goat’s mango is bigger! And mine has a tiny brown spot!”

  “What sharp eyes you have,” said Parrot.

  Everyone stared. Anansi was so ashamed that he ran up the wall and hid. That is why spiders still sit in dark corners today.
