id: g4-st-helens
title: The Mountain That Blew Sideways
genre: information
use: practice
picture: <volcano>
text: |
  In March 1980, Mount St. Helens in Washington State woke up after more than a century of quiet. Small earthquakes shook it daily. Melted rock, called magma, pushed up inside it and boiled underground water. Photos from that spring show the north side bulging as the magma rose. Officials closed the area.

  At 8:32 on the morning of Sunday, May 18, a stronger earthquake shook the bulge loose. It slid away in the largest landslide ever recorded. With the lid off, trapped gas exploded sideways. The blast wrecked 230 square miles of forest. In old photos, the trees lie like spilled toothpicks. Fifty-seven people died, and the peak lost about 1,300 feet of its height.

  A column of ash rose fifteen miles into the sky. Wind pushed it east, where it blocked the sun over cities such as Yakima. Volcanic ash is not soft like fireplace ash. It is made of tiny, sharp bits of rock and glass. It clogged engines, closed highways and knocked out power. People wore masks outdoors. Wet ash weighed enough to make roofs sag.

  Life returned sooner than scientists expected. Pocket gophers had survived in their tunnels. As they dug, they mixed good soil into the ash, and seeds took root there.
allow: [Helens]
