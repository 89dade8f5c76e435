id: g2-cold-lemonade
title: Cold Day, Cold Drinks
genre: story
use: practice
picture: <lemon>
text: |
  Odessa needed six dollars for a book. On Saturday, she set up a lemonade stand by the bank. But the sky turned gray, and a cold wind blew. People hurried past with their hands in their pockets.

  “Let’s move to the park,” said her brother Felix. “Nobody will buy here.”

  “Not yet,” said Odessa. She watched a man blow on his fingers. Then she grabbed the pitcher and ran home.

  The man next door helped her warm the lemonade in a pot. They stirred in some honey. Odessa added one word to her sign: HOT.

  Soon there was a line. By noon, she had seven dollars. She gave the extra one to Felix for washing the cups. “Next week, we sell cocoa!” she said.
