id: gk-fire-trucks
title: Fire Trucks
genre: information
use: practice
picture: <fire-engine:fire truck>
text: |
  A fire truck is a big toolbox on wheels. Its lights flash, so cars move out of the way. Its ladder helps firefighters get up on a roof. Its hose sprays water on the fire. It carries a bucket, too.

  After a fire, the crew fills the gas tank. Now the truck is ready again.
