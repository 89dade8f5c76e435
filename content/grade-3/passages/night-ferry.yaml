id: g3-night-ferry
title: Night Ferry
genre: poem
use: practice
picture: <ferry> <crescent-moon>
text: |
  The ferry yawns and swallows cars.
  Chains clank. The engines roar.
  I’m gone till fall. My dear old cat
  Must stay behind on shore.

  The bridge becomes a string of beads
  That slips off, light by light.
  The wind has teeth. The waves are ink.
  There’s nothing left but night.

  Then Dad unzips his woolly coat
  And tucks me in, half curled.
  The engines hum. The slow waves rock
  The cradle of the world.

  I wake to gulls and peach-pink sky,
  An island, green and new,
  And Grandpa dancing on the dock.
  My feet start dancing, too.
