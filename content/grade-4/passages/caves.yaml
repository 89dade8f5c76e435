id: g4-caves
title: Carved by a Drip
genre: information
use: practice
picture: <droplet>
text: |
  Some caves have rooms big enough to hold a stadium. It is hard to believe that rain made them, but most large caves were slowly formed by water.

  As rain sinks through soil, it picks up a gas called carbon dioxide. This turns the water into a weak acid. The acid trickles into cracks in a rock called limestone and dissolves it, much as a mint slowly disappears on your tongue. As a result, the cracks widen. Over many thousands of years, they become tunnels. When the water drains lower, the tunnels fill with air.

  Then water begins to decorate. Each drop that hangs from the ceiling leaves behind a speck of a mineral called calcite. The specks build up into stone spikes.

  There are two main kinds of spikes. Both are made of calcite, and both may take a century to grow an inch. A stalactite hangs from the ceiling and often starts as a thin, hollow tube. A stalagmite, in contrast, rises from the floor. It is solid, with a rounded top. If the two meet, they form a column.

  Guides ask visitors to keep their hands in their pockets. Oil from skin makes water slide off the stone, so no new calcite can stick. A moment’s touch can harm work that began before the pyramids.
