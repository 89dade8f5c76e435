id: g3-the-lopsided-bowl
title: The Lopsided Bowl
genre: story
use: test
text: |
  Kenji’s clay bowl was supposed to be round. It came out of the oven with one side drooping like a dog’s ear. All the other bowls in art class looked perfect.

  At home, he pushed it to the back of his closet. When Aunt Mari opened her birthday gifts that night, he gave her only a card. His face was on fire the whole time.

  On Saturday, Aunt Mari came over to make pancakes. She tried to pour the batter from a mixing bowl, and it dribbled all over the stove. “This happens every time,” she groaned. “Why doesn’t anyone make a bowl with a spout?”

  Kenji stopped chewing. He slid off his chair and went upstairs. He stood in front of the closet for a long minute before he opened it.

  “It’s a little crooked,” he said when he came back.

  Aunt Mari filled the bowl and tipped it. The batter ran down the drooping side in one neat ribbon. “Kenji,” she said, “could you make another one just this crooked?”
allow: [Kenji]
