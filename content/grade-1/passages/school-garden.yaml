id: g1-school-garden
title: Let’s Grow a Garden
genre: argument
use: practice
picture: <seedling> <carrot>
text: |
  I think our school should have a garden.

  First, a garden gives us food. We could pick carrots for snack time.

  Also, a garden helps birds. Birds eat seeds from flowers, but our playground has no flowers.

  Last, a garden helps us learn. We could see how a seed turns into a plant.

  Some kids say we have no room. But there is an empty spot behind the gym. It gets lots of sun. Let’s start digging!
