id: gk-cows
title: Cows on the Farm
genre: information
use: practice
picture: <cow>
text: |
  Cows graze all summer. That means they eat grass in a field. In winter, cows eat hay. Hay is dried grass.

  On Ray’s farm, the cows get carrots as a treat. They drink from an old bathtub. They nap by the gate. Ray taps a drum, so they come home. Then he brushes them.
