id: g2-anansi-mango
title: Anansi and the Mangoes
genre: story
use: practice
picture: <spider> <mango>
text: |
  Long ago in Ghana, the animals picked mangoes near a hill. Anansi the spider did not want to pick. “My eyes are bad,” he moaned. “I cannot see a thing!”

  So the others worked while Anansi ate beans. At sunset, Parrot shared out the fruit. Anansi whined until her ears hurt. So she gave him one, too.

  “No fair!” cried Anansi. “Lizard’s mango is bigger! And mine has a tiny brown spot!”

  “What sharp eyes you have,” said Parrot. “A lie soon falls apart.”

  Everyone stared. Anansi was so ashamed that he shut his mouth tight. That is why you never hear a peep from a spider today.
