id: g2-desert-night
title: The Desert Wakes Up
genre: information
use: practice
picture: <cactus> <crescent-moon>
text: |
  By day, the desert can look empty. The sand is too hot for small feet. Many animals here are **nocturnal**. They rest all day and come out at night.

  The kangaroo rat hops out to find seeds. It stuffs them into pouches in its cheeks. It hardly ever drinks, since it gets water from its food.

  The kit fox comes out to hunt. Its huge ears can hear tiny steps in the dark. Those ears also let heat out of its body.

  When the sun comes up, both animals head home. Each one slips into a **burrow**, a hole under the ground. Down there, the air stays cool.
