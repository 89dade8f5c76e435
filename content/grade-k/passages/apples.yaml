id: gk-apples
title: An Apple Year
genre: information
use: practice
text: |
  <cherry-blossom:flower> <honeybee:bee>
  In spring, apple trees have blossoms. Bees visit these flowers. An owl lives in Jo’s tree.
  ---
  <green-apple> <cloud-with-rain:rain>
  In summer, the apples are small and sour. Rain helps them grow.
  ---
  <red-apple> <bucket>
  In fall, they are ripe and ready to eat. Jo reaches them with a long net. She fills a bucket, because she wants to make juice.
