id: g2-desert-night
title: The Desert Wakes Up
genre: information
use: practice
picture: <cactus> <crescent-moon>
text: |
  By day, the desert can look empty. Many small animals here are **prey**. This means that others hunt them. They hide from hawks all day and come out at night.

  The kangaroo rat has a neat way to move the seeds it eats. It stuffs them into pouches in its cheeks. Then it hops off with a full load.

  The kit fox comes out to hunt. It catches mice, rats and rabbits. When those are hard to find, it snacks on bugs.

  When the sun comes up, both animals head home. Each one quickly slips into a **burrow**, a hole under the ground. Its tunnels can be long. Safe inside, the kangaroo rat curls up to sleep.
