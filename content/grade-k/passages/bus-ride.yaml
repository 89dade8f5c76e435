id: gk-bus-ride
title: The First Bus Ride
genre: story
use: practice
picture: <bus>
text: |
  Lin had never been on a bus. She felt nervous. Her tummy hurt, and she held Grandma’s hand.

  First, Lin dropped a coin in the box. Next, she sat by a window and saw a crane lift bricks. Last, she rang the bell.

  They got off at the library. Lin grinned. “Can we ride again?”
