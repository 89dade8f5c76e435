id: g2-paper-crown
title: The Class King
genre: story
use: test
picture: <crown>
text: |
  Tariq was the king in the class play. He had made a fine paper crown. But he set it down on the bus, and the bus drove off.

  “What will I do?” he moaned. His hands shook.

  His friend Bea just smiled. “We still have time,” she said.

  Tariq ran to the library. Then he tried the office. No one had a crown to lend. So he looked in his own bag. There was his shiny lunch bowl. It fit his head just right!

  Tariq marched on stage. “I am the King of Soup!” he boomed. The crowd laughed and cheered. Bea clapped loudest of all.
allow: [Tariq]
