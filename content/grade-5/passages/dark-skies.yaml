id: g5-dark-skies
title: Turn Down the Night
genre: argument
use: test
text: |
  Our seaside town never considered replacing its streetlights until the state promised to cover half the price. Now we should choose shielded lamps, which wear a metal cap that directs their light downward.

  The first reason is wildlife. Sea turtles hatch at night and crawl toward the brightest horizon. For millions of years, that was the ocean. Now it is often a parking lot. Last summer, volunteers on our beach found hatchlings from nineteen nests heading inland. Migrating birds are also disoriented by the glow.

  The second reason is money. Our present lamps are glass globes that throw nearly half their light into the sky, where nobody is walking. A shielded lamp can use a weaker bulb. When nearby Port Ellis switched, its lighting bill dropped by a third.

  Some residents have doubts about the change. But in a trial on Harbor Road, drivers spotted people in the crosswalk sooner under shielded lamps than under the globes.

  Besides, who would miss the old lamps? They are fragile, needing sixty repairs last year. They draw insects to our streets. They buzz, as thirty written complaints confirm, and they are awkward to wash, taking a worker an hour apiece. The council votes on Tuesday. Please attend, and ask its members to put the light where it belongs.
allow: [hatchlings]
