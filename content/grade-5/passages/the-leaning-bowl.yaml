id: g5-the-leaning-bowl
title: The Leaning Bowl
genre: story
use: test
text: |
  On the first day of pottery class, Kenji made a bowl that leaned. He squashed it before anyone could see. On the second day, he spent the entire hour sketching a flawless bowl, measuring its curves with a ruler. His clay stayed in its bag.

  At the next wheel, Farah was a one-girl mudslide. Her first bowl collapsed. Her second flew off the wheel and hit the wall. “Too fast,” she remarked cheerfully, and she reached for more clay. She lined up every failure on the shelf, in order, with a note beneath each one.

  By the third week, Kenji had nine beautiful drawings. Farah had twenty-three bowls, and he could not help noticing that the last four were round.

  “You’re lucky,” he muttered. “You have talent.”

  Farah laughed so hard that she got clay in her ear. She led him to the far end of the shelf and pointed to something resembling a stepped-on hat. “There’s my talent,” she said. The note under it read, *Too much water.*

  Kenji walked slowly along the shelf, reading every note. Then he closed his sketchbook and untied the bag.

  His bowl leaned. His hand rose to flatten it, hung in the air a moment, and picked up a pencil instead. *Pushed harder with my left thumb,* he wrote. He set the bowl at the very end of an empty shelf, leaving plenty of room beside it.
allow: [Kenji, Farah]
