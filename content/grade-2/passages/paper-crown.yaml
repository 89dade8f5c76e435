id: g2-paper-crown
title: The Missing Crown
genre: story
use: test
picture: <crown>
text: |
  Tariq was the king in the class play. He had made a fine paper crown. But on the way to school, the wind blew it into a puddle.

  “The play is ruined,” moaned his friend Bea. “A king must have a crown!”

  “A king must have something on his head,” said Tariq. He looked in the art closet, but it was bare. Then he spotted the cook’s shiny pot. He asked her if he could borrow it.

  When Tariq marched on stage, the handle stuck out over one ear. “I am the King of Soup!” he boomed. The crowd laughed and cheered. Bea clapped loudest of all.
allow: [Tariq]
