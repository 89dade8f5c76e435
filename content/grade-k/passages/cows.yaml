id: gk-cows
title: What Cows Eat
genre: information
use: practice
picture: <cow>
text: |
  Cows graze all summer. That means they eat grass in a field. A cow pulls up grass with her long tongue.

  In winter, snow may hide the grass. Then cows eat hay. Hay is dried grass.

  Cows get thirsty, too. One cow can drink a bathtub of water in a day!
