id: gk-red-balloon
title: The Red Balloon
genre: story
use: practice
picture: <balloon>
text: |
  Dad gave Kofi a red balloon at the zoo. Then a gust of wind blew it out of his hand. Kofi cried.

  The string got stuck in a tall tree. A giraffe tugged on the branch. Down came the string!

  Dad tied it to Kofi’s backpack. “Thank you, giraffe!” called Kofi.
allow: [Kofi]
