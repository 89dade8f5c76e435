id: g2-wright-brothers
title: Twelve Seconds
genre: information
use: practice
picture: <small-airplane>
text: |
  Wilbur and Orville Wright ran a bike shop in Ohio. They dreamed of flying. They watched birds to learn how wings tip and turn.

  In 1899, they tested a big kite. The next year, they tried a **glider**, a plane with no engine. They took it to Kitty Hawk, North Carolina. The wind there was strong, and the sand was soft for landing.

  Their first gliders did not lift well. So the brothers tested many small wings to find a better shape. Later, they built a plane with an engine.

  On December 17, 1903, Orville took off. He flew for just twelve seconds. That same day, Wilbur stayed up for almost a minute!
