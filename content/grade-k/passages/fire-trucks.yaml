id: gk-fire-trucks
title: Fire Trucks
genre: information
use: practice
picture: <fire-engine:fire truck>
text: |
  A fire truck is a big toolbox on wheels. Its siren makes a loud sound, so cars move out of the way. Its ladder helps firefighters reach high windows. Its hose sprays water on the fire.

  After a fire, the crew washes the truck. Now it is ready again.
