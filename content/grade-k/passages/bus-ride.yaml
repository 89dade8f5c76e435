id: gk-bus-ride
title: The First Bus Ride
genre: story
use: practice
picture: <bus>
text: |
  Lin had never been on a bus. She felt nervous. Her tummy hurt, and she held her brother’s hand.

  First, Lin waved to the driver. Next, she dropped a coin in the box. She saw a crane lift a boat. Last, she sang a song.

  They got off at the library. Lin grinned. “Can we ride again?”
