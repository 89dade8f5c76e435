id: g2-wright-brothers
title: Two Brothers Fly
genre: information
use: practice
picture: <small-airplane>
text: |
  Wilbur and Orville Wright ran a bike shop in Ohio. They dreamed of flying. First, they watched birds to learn how wings tip and turn.

  In 1899, they tested a big kite. The next year, they tried a **glider**, a plane with no engine. It could take off from a hill. They took it to Kitty Hawk, North Carolina. There were few trees there to crash into.

  Their first gliders did not lift well. So the brothers tested many small wings to find a better shape. Later, they built a plane with an engine.

  On December 17, 1903, Orville took off. Four men and a boy came to watch. One took a photo. Later, they saw Wilbur fly for almost a minute!
