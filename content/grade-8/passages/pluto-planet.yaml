id: g8-pluto-planet
title: Judge a World by What It Is
genre: argument
use: practice
text: |
  In July 2015, the New Horizons spacecraft raced past Pluto and photographed a world that few people had imagined, with mountains of water ice, glaciers of frozen nitrogen and a layered blue haze. By any useful standard, it had found a planet. Officially, however, Pluto had been stripped of that title nine years earlier.

  The trouble lies in the rule that a planet must have cleared the neighborhood around its orbit, which describes what an object can push around, rather than what it is. The farther a body lies from the sun, the harder its enormous orbit is to clear. Move Earth far enough out, and it would fail the test without losing a single pebble. We would never say that a cow stops being a cow when it is too feeble to drag a heavier cart.

  The rule also had a doubtful beginning. It was adopted on the final day of a long conference, after many members had gone home, and only about four hundred astronomers voted, out of a membership of some nine thousand. Within days, hundreds of scientists had signed a petition refusing to use the definition.

  A better definition is available: any body that is massive enough to pull itself into a ball, but is not a star, should count as a planet. Roundness matters because round worlds tend to develop layers, and often volcanoes or atmospheres as well. Many scientists who study such features still call Pluto a planet in their research papers, whatever the official list may say.

  Opponents reply that this would give us more than a hundred planets, including Eris and several moons, and that no student could memorize them. They are right about the number, but reciting a list of names was never the same as understanding the sky, and students have better uses for their time. Nature is under no obligation to fit on a poster.

  Pluto is also a favorite with the public, and its portrait has even appeared on an American postage stamp. It is smaller than our moon, certainly, and it needs 248 years to circle the sun, but a small dog is still a dog. Let us reopen the gate and allow the exile to come home.
