id: gk-apples
title: An Apple Year
genre: information
use: practice
text: |
  <cherry-blossom:flower> <honeybee:bee>
  In spring, apple trees have blossoms. Bees visit these flowers. That helps apples start to grow.
  ---
  <green-apple> <sun>
  In summer, the apples are small and sour.
  ---
  <red-apple> <basket>
  In fall, they are ripe and ready to eat. Pickers climb ladders to reach them. They set each apple down gently, so it will not get a brown spot.
