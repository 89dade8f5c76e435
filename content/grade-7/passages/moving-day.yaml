id: g7-moving-day
title: Instructions for Leaving a House
genre: poem
use: practice
text: |
  Pack the plates in yesterday’s news.
  Pack the pots, the pans, the clattering, battering lids.
  Tape it. No, label it. Wait. Which box?
  It is only a house.

  Come down, little brother. Unhook the clock.
  Do not look at the pale, round place
  where it has kept the wall ten years younger.
  Do not listen, either.
  No tick.
  No tock.
  It is only a house.

  Leave the keys. Leave the stair that squeaks,
  the one you learned to step across,
  and the slow, low moan of the stove in snow.
  Leave the pantry door, where a ladder of pencil marks
  climbs from your knee
  to your chin
  to your eyes
  and

  stops.

  Somebody will paint it by Tuesday.
  Somebody small will start a new ladder.
  It was only a house.

  Get in the car. Hold Mom’s fern on your lap.
  Mind your big sister.
  Tonight, in a town where nobody knows you,
  you will climb a silent flight of stairs
  and, without thinking,
  step over the third.
allow: [tock]
