id: g5-a-ranchers-letter
title: A Letter from Next Door
genre: argument
use: practice
picture: <cow>
text: |
  To the Editor:

  My family raises cattle thirty miles north of Yellowstone. I have seen the willows come back along the creeks, and I admit that a howl on a cold night is beautiful. But if the whole country wants wolves, the whole country should help pay for living beside them.

  First, the payments we get do not cover our losses. The state pays when an inspector can confirm that wolves killed an animal. Last year we lost seven calves. We found them all, but the inspector often took a week to come. By then, rain had washed away the tracks. We were paid for two.

  Second, wolves cost us even when they kill nothing. The summer a pack settled on our ridge, the cattle refused to go near it. Two hundred acres of our best pasture stood uneaten, and we had to buy hay instead.

  Finally, prevention works, but it is expensive. This year we hired a range rider to stay with the herd on horseback, and the pack soon left for another valley. Her wages, however, swallowed most of our profit.

  Motels in town earn plenty from wolf watchers. Those visitors leave our gates open and go home with photographs. We stay home with the bills. Add one dollar to the park’s entrance fee, and use it to hire riders. Then wolves and ranchers might both have a future here.

  Dolores Whitaker
