id: g12-dark-matter
title: Neptune or Vulcan
genre: information
use: practice
text: |
  When observation contradicts a successful theory, a scientist may suspect either the inventory or the law. In the 1840s, irregularities in the orbit of Uranus led Urbain Le Verrier to suspect the inventory: he calculated where an unseen planet must lie, and Neptune was promptly found there. He later applied the same reasoning to an irregularity in the orbit of Mercury, and the hypothetical culprit was named Vulcan. Vulcan does not exist. It was the law that needed amending, as Einstein demonstrated in 1915. The phantom had long been sheltered by its sponsor’s reputation, for it took courage to contradict the man who had found Neptune.

  Astronomers now confront a comparable choice. In the 1970s, Vera Rubin and Kent Ford found that stars at the outskirts of spiral galaxies orbit about as quickly as those much nearer the center, although the visible matter implies that they should lag. Either galaxies are embedded in a great quantity of invisible material, or gravity behaves unexpectedly where accelerations are very small.

  Most researchers prefer the first alternative, known as dark matter, but not chiefly because of those orbits, which a modified law of gravity describes remarkably well. Indeed, the rival theory can often predict a galaxy’s rotation from its visible matter alone, a regularity that advocates of dark matter must labor to explain. Their confidence rests instead on convergence. The bending of light around clusters of galaxies, the pattern of radiation left from the early universe, and the growth of cosmic structure all call for additional mass, in approximately the same amount. Most impressive of all, these witnesses speak from epochs billions of years apart.

  Particularly suggestive is the Bullet Cluster, where two clusters of galaxies have collided. Their hot gas, which constitutes most of their ordinary matter, was slowed by the impact and lingers near the middle. Yet the gravitational bending of light is strongest on either side, as though most of the mass had sailed through unimpeded. If gravity were merely stronger than we supposed, one would expect it to be strongest where the gas is. Admittedly, nobody has weighed the cluster; its mass is inferred from slight distortions in the galaxies behind it.

  Still, decades of increasingly sensitive experiments have failed to capture a particle of the stuff. To my mind, the chief value of these failures is that dissenters are now listened to, but they do not refute the hypothesis, which never promised that dark matter would interact with our instruments at all. That immunity is a doubtful blessing, for people whom no empty detector can embarrass may lose the habit of asking whether they are wrong. The evidence favors Neptune, and favors it heavily. Uranus misbehaved for decades before the culprit was found, and we too can afford to wait.
allow: [Urbain, Verrier]
