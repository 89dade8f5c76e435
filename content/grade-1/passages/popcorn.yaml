id: g1-popcorn
title: Why Popcorn Pops
genre: information
use: practice
picture: <ear-of-corn> <popcorn>
text: |
  Popcorn starts on a farm. It grows on tall plants. Farmers let the wind dry the ears of corn. Then they take off the kernels. A kernel is a corn seed. Some kernels are blue!

  Each kernel has a hard shell. A tiny bit of water hides inside. When the kernel gets hot, the water turns to steam. The steam pushes on the shell until it bursts. Pop! The soft inside puffs out.

  Some kernels do not pop. They have a crack, so the steam leaks out.
