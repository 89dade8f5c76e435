id: g5-dark-skies
title: Turn Down the Night
genre: argument
use: test
text: |
  Our seaside town is about to replace its streetlights. We should choose shielded lamps, which wear a metal cap that directs their light downward.

  The first reason is wildlife. Sea turtles hatch at night and crawl toward the brightest horizon. For millions of years, that was the ocean, gleaming under the stars. Now it is often a parking lot. Last summer, volunteers on our beach found hatchlings from nineteen nests heading inland. Migrating birds are also disoriented by the glow. Unable to find their way, they circle bright buildings until they are exhausted.

  The second reason is money. Our present lamps are glass globes that throw nearly half their light into the sky, where nobody is walking. A shielded lamp puts light where it is needed, so it can use a weaker bulb. When nearby Port Ellis switched, its lighting bill dropped by a third.

  Some residents fear that the streets will be less safe. That worry is understandable, but glare from a bare bulb actually makes it harder to see. In a trial on Harbor Road, drivers spotted people in the crosswalk sooner under shielded lamps than under the globes.

  Besides, the old globes are ugly. The council votes on Tuesday. Please attend, and ask its members to light our sidewalks and leave the sky alone.
allow: [hatchlings]
