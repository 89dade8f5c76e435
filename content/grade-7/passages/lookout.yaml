id: g7-lookout
title: Nothing to Report
genre: story
use: practice
text: |
  The lookout tower on Sawtooth Ridge measured fourteen feet on each side, and Marisol had been sentenced to it for July. There was no phone signal. Every fifteen minutes, Aunt Bea circled the catwalk, examined the same mountains, and wrote the same three words in the log: *Nothing to report.*

  “You’re being paid to watch paint dry,” Marisol complained.

  “I’m calling on my neighbors,” her aunt replied, nodding to each peak. “We go back thirty years.”

  By the second week, having finished both her books, Marisol began sketching the view out of sheer desperation. She drew the dust that followed the logging truck at noon. She drew the pale wisps called water dogs, which rose from the canyons after rain and wandered off like strays. She memorized the western slope.

  On the nineteenth night, lightning hammered the ridge. The next morning, the canyons were crowded with mist. Aunt Bea had climbed down to the spring for water, a round trip of forty minutes, when Marisol noticed one wisp behaving differently. The others drifted and dissolved, but this one stayed rooted to its spot. As the morning warmed, it alone grew denser.

  Her hands were so damp that she dried them on her jeans. A false alarm would send a crew hiking for hours, and the entire district would hear her mistake on the radio. She flipped through her sketchbook and found three drawings of that canyon after rain. Not one showed mist so high on the slope. She lined up the sights of the fire finder, read the bearing twice, and pressed the button.

  The crew found a single burning pine and had it out by supper. Aunt Bea offered no speech, but she slid the log across the table and left the pen on top.

  Next day it drizzled, and Marisol gratefully watched the timber soak. A hiker called up that she must be bored. “In this company?” she answered, waving at the peaks. Then she spotted a waterfall she had missed for twenty days. What else was out there?
allow: [Sawtooth]
