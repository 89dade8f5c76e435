id: g3-the-lopsided-bowl
title: The Lopsided Bowl
genre: story
use: test
text: |
  Kenji carried his clay bowl home, round and still soft. Grinning, he slid it into his closet. Aunt Mari would never look there before her birthday! Later, he tossed in his boots without thinking. The bowl dried with one side drooping like a dog’s ear.

  On Saturday, cupboard doors banged. Aunt Mari dashed from the table to the stove and back. “Ten minutes until the bus!” she called. “Eat, eat!” She tipped a mug of hot tea toward her bottle, and it dribbled everywhere.

  Kenji stopped chewing. Her thumb was turning bright red. He ran for some ice.

  “I’m fine,” she said. “But nothing in this house pours straight.”

  Kenji thought about that all day. On her birthday, he handed her the bowl, which his teacher had baked hard. “It had an accident,” he said.

  Aunt Mari filled the bowl and tipped it. The water ran down the drooping side in one neat ribbon. “Kenji,” she said, “could you make another one just this crooked?”
allow: [Kenji]
