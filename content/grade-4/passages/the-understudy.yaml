id: g4-the-understudy
title: The Second Trumpet
genre: story
use: test
picture: <trumpet>
text: |
  Andre had wanted the solo since September. When Ms. Liang gave it to Priya, he said “Congratulations” to his shoes. For weeks he practiced the solo anyway, in his closet, with a sock stuffed in his trumpet.

  On the night of the concert, he found Priya behind the curtain, jabbing at her instrument. One valve was stuck halfway down.

  “It won’t budge,” she whispered. “You know the part, don’t you? I’ve seen your fingers moving. You’ll have to play it.”

  Andre’s heart leaped. He could already hear the clapping. Then he looked through the gap in the curtain. In the front row sat an old man with a suitcase between his knees and a bunch of daisies on his lap.

  “That’s my grandfather,” Priya said. “He rode the bus for nine hours.”

  Andre felt the little bottle of valve oil in his pocket. Nobody knew it was there. He rolled it between his fingers while the band began filing onstage.

  “Give me that trumpet,” he sighed. Three drops later, the valve sprang up.

  Priya’s solo floated over the room like a kite. Andre played the low, plain notes underneath it. He had expected them to taste sour, but he had never sounded better. Afterward, he opened his case and found a daisy inside.
allow: [Liang, Priya]
