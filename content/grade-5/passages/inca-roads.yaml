id: g5-inca-roads
title: The Road Made of Stone and Grass
genre: information
use: practice
text: |
  <mountain> <llama>

  Five hundred years ago, the Inca Empire stretched along the Andes Mountains of South America. Its rulers had to know when a harvest failed or a river flooded, yet peaks and deserts cut them off from the news. So, over many decades, they built up about 25,000 miles of road.
  ---
  <rock>

  There were two main kinds of road. Coastal roads ran flat and straight, while mountain roads climbed and twisted. In deserts, builders raised low walls to block drifting sand. In marshes, they piled up earth to keep travelers dry. In the hills, they dug drains before the rains came. On steep slopes, they simply cut stairs. Steps were no obstacle, since the Inca used llamas rather than wheeled carts.

  To cross canyons, villagers twisted grass into cords and braided the cords into mighty cables. Grass rots, so the bridges had to be replaced often. At one crossing in Peru, families still gather every June to weave a new one.
  ---
  <person-running> <knot>

  The roads held the empire together. Villagers took turns serving as runners, called chasquis. They waited at huts a few miles apart. Each one sprinted to the next hut and passed his message to a rested partner. By this relay, news could travel 150 miles in a day. Villagers also filled the storehouses along the route with dried potatoes and corn. Without their work, messages and meals would have stopped.
  ---
  <horse>

  Yet a road will carry anyone. When Spanish invaders arrived in 1532, they followed the fine highways straight to the empire’s heart. Burned bridges checked the horsemen, but only until they found other crossings. The network that had strengthened the Inca now hastened their defeat.
allow: [chasquis]
