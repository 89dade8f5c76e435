id: g7-robotics
title: Version Nine
genre: story
use: practice
text: |
  With six days remaining before the regional tournament, the robotics team had two captains and no conversation. Ingrid had designed the robot’s arm, an elegant structure with three joints that worked about half the time. On Monday she discovered that Desmond had unbolted it and attached a scoop cut from a dustpan.

  To Ingrid, this was vandalism. She had spent eleven weekends on that arm, and she believed a team should attempt something difficult enough to be proud of. To Desmond, it was a rescue. He was the driver, the one who had stood before a silent gymnasium last year while their robot twitched and died. He had never mentioned that he still dreamed about it.

  They communicated through the engineering notebook, which the rules required them to share. “Arm removed by unauthorized person,” Ingrid recorded. “Scoop succeeded in nineteen of twenty trials,” Desmond replied underneath.

  On Thursday a snowstorm delayed the late bus, stranding them both in the workshop. The only working heater stood beside the practice field, so they sat there, ignoring each other. Out of boredom, Desmond shoved the controller toward her. Ingrid had never actually driven. She extended the old arm on the test stand, watched it shudder above the goal, and felt her stomach tighten.

  “Now add three hundred people,” Desmond said quietly.

  She didn’t answer. Meanwhile, he had begun leafing backward through the notebook, past their quarrel, into pages he had always skipped. He found eight versions of the elbow, each carefully drawn and each crossed out. One was dated on her birthday.

  “Your scoop can’t reach the high goal,” Ingrid said eventually.

  “It could if it had an elbow,” he said. “Just one.”

  They finished fifth on Saturday. The judges, however, lingered over a notebook page labeled *Version Nine*, on which two different kinds of handwriting kept interrupting each other.
