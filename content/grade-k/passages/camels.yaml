id: gk-camels
title: Camels
genre: information
use: test
picture: <camel>
text: |
  Camels live in hot, dry deserts. Their wide feet keep them from sinking in the sand. Long lashes keep sand out of their eyes. Camels can even shut their noses!

  A camel eats plants. It stores fat in its hump. A baby camel is called a calf.
