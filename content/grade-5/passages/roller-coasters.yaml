id: g5-roller-coasters
title: The Train with No Engine
genre: information
use: practice
figure: coaster
text: |
  A roller coaster train has no engine. On a traditional ride, a chain hauls the cars up the first hill. As they climb, they store energy, much as you store coins in a bank. At the top, the chain lets go. Gravity pulls the train down, and the stored energy becomes speed. The train moves fastest at the lowest point, then spends that speed climbing the next hill.

  However, the bank does not stay full. Air pushes against the cars, and a pickpocket rides beneath them, taking a coin wherever wheel meets rail. Such friction turns some of the energy into heat. Therefore, the later hills must be lower than the first, or the train would stall before reaching the top. On the ride shown here, each hill must be at least twenty feet lower than the one before. A camera on its lowest hilltop catches the riders’ faces.

  Designers must protect riders as well as thrill them. Early loops were perfect circles, and trains entered them so sharply that passengers hurt their necks. Engineers solved the problem by shaping loops like upside-down teardrops, which ease riders into the curve. They also gave each car three sets of wheels, gripping the top, side and bottom of the rail. Every morning, workers inspect the track before anyone rides.

  Coasters come in two main kinds. Wooden ones rattle and sway, and they rarely turn upside down. Steel ones, in contrast, run smoothly on tubes that can be bent into corkscrews. Both kinds depend on the same invisible motor, gravity.
