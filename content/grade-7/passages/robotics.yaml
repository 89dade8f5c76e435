id: g7-robotics
title: Version Nine
genre: story
use: practice
text: |
  With six days remaining before the regional tournament, the robotics team had two captains and no conversation. Ingrid had designed the robot’s arm, an elegant structure with three joints that worked about half the time. On Monday she discovered that Desmond had unbolted it and attached a scoop cut from a dustpan.

  To Ingrid, this was vandalism. She had spent eleven weekends on that arm, and she believed a team should attempt something difficult enough to be proud of. To Desmond, it was what he owed the sixth graders, who deserved a robot that worked. He was the driver, the one who had stood before a packed gymnasium last year while their robot twitched and died. Worst of all, the referee had patted his shoulder sympathetically. He had never mentioned that he still dreamed about it.

  They communicated through the engineering notebook, which the rules required them to share. “Arm removed by unauthorized person,” Ingrid recorded. “Scoop succeeded in nineteen of twenty trials,” Desmond replied underneath.

  On Thursday a snowstorm delayed the late bus, stranding them both in the workshop. The only working heater stood beside the practice field, and Ingrid planted herself squarely in front of it. Out of boredom, Desmond shoved the controller toward her. Ingrid had never actually driven. She extended the old arm on the test stand, watched it shudder above the goal, and felt her stomach tighten.

  “Now add three hundred people,” Desmond said quietly.

  She didn’t answer, but she slid her stool aside until the warmth reached him. Meanwhile, he had begun leafing backward through the notebook, past their quarrel, into pages he had always skipped. He found eight versions of the elbow, each carefully drawn and each crossed out. One was dated on her birthday.

  “Your scoop can’t reach the high goal,” Ingrid said eventually.

  “It could if it had an elbow,” he said. “Just one.”

  On Saturday, their combined design jammed in the second round. Desmond waited for the old sick feeling, but Ingrid was standing beside him, and it hardly came.
