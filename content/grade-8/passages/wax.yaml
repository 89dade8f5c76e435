id: g8-wax
title: Wren Over the Ridge
genre: story
use: practice
text: |
  Wren Solano’s mother had spent three winters building the solar airplane in their garage. It had a six-foot wingspan, a camera in its nose and a motor controller held in place with hot glue. On the morning before the state engineering fair, she finally handed Wren the controls.

  “Stay above the fence and below half power,” she said. “Any harder, and the controller overheats. I’m going to get the spare battery from the truck.”

  For ten minutes Wren flew responsible, tedious circles over the desert. At school she was known as Dr. Solano’s daughter, as though that were her entire name. She had sanded every rib of those wings, but the entry form listed her as an assistant. Then, through her video goggles, she noticed a hawk rising beyond the ridge, higher than her mother had ever flown. She pushed the lever all the way forward.

  The ridge dropped away, and the whole valley unrolled like a golden carpet. On the laptop behind her, where nobody was looking, a temperature reading changed from green to yellow to red. Wren had muted the alarm during a test and had forgotten all about it.

  “It’s never run better!” she shouted. “It would beep if anything were wrong!” Inside the airplane, the first bead of glue began to slide.

  They found the wreckage an hour later, scattered across a dry streambed. Wren had prepared a speech about a sudden gust of wind, and it was fairly convincing. Her mother knelt and dug the camera out of the sand, its recording light still blinking.

  “There wasn’t any wind,” Wren heard herself say. “I think part of me hoped it would smash, so that it would stop being all yours.”

  Her mother was silent for so long that a lizard came out. “I knew that glue was a shortcut,” she said eventually. “I gave you a rule because it was quicker than fixing the problem.” She looked up. “How high did it go?”

  “Over the ridge.”

  Impressed, her mother studied a broken rib. “How many evenings went into sanding these?”

  “All of them.”

  They missed the fair. That evening, Wren found a fresh sheet of drawing paper taped to the workbench, with two stools in front of it. Beside it sat the wreckage, in a box labeled *Yours now*. In the corner of the paper, under *Designers*, her mother had left the first line blank.
allow: [Solano, streambed]
