id: g5-protect-the-wild
title: Save the Home First
genre: argument
use: practice
picture: <elephant>
text: |
  The rescue of the California condor is a wonderful story, and zoos deserve credit for it. But it worked only by good fortune. If we want to help wildlife, our money should go first to protecting wild places.

  To begin with, a zoo cannot show how animals really live. A wild polar bear needs room to roam for hundreds of miles. People watch one pace behind glass, and they go home knowing nothing of that life.

  In addition, animals raised by people often struggle when they are set free. One study of released meat eaters, including foxes and bears, found that only about a third survived. Many had never learned to hunt or to avoid humans. Even condors still die from swallowing bits of lead bullets, because their habitat has not been made safe.

  Most important, protecting land works. In the 1980s, only about 250 mountain gorillas were left in Africa’s Virunga Mountains. No zoo bred them. Instead, rangers guarded their forest, and nearby villages received a share of the money from tourists. Now more than six hundred live there. Those rangers deserve higher wages. That same forest shelters golden monkeys, birds and frogs at no extra cost.

  Besides, I think zoos keep only the animals that draw a crowd. An animal needs more than an audience. It needs a home.
allow: [Virunga]
