id: g2-moose-bridge
title: Moose and Mole
genre: story
use: test
text: |
  Moose and Mole ate lunch with Mouse. “Morning is best,” said Moose.

  “No, night is,” said Mole. Then she sniffed the air. “Stay away from the lake today. Fog is coming.”

  Moose just laughed. Off he went to the lake. Soon all was gray. He walked around and around, but he could not find the path. “Help!” he called at once.

  A frog slept through the noise. But a crow flew to Mole’s hill with the news. Mole sniffed her way to Moose and led him home.

  He bent his great head down to the ground. “Your nose was right,” he said. “Next time, I will use my ears.”
