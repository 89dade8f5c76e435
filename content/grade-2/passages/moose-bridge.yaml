id: g2-moose-bridge
title: Moose and Mole
genre: story
use: test
text: |
  Moose was proud of his huge antlers. “What good are you?” he asked Mole. “You are no bigger than my ear.”

  “I am the right size for me,” said Mole.

  One windy night, a tree fell across the door of Moose’s den. Moose shoved it with his antlers. Then he kicked it. The tree did not move.

  Mole heard him calling. She began to dig under the tree. She dug until the stars faded. At last, the trunk rolled into her ditch, and Moose stepped out.

  He bent his great head down to the ground. “I spoke like a fool,” he said. Then he carried his tired friend home.
