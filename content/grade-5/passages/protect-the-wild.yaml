id: g5-protect-the-wild
title: Save the Home First
genre: argument
use: practice
picture: <elephant>
text: |
  The rescue of the California condor is a wonderful story, and zoos deserve credit for it. But it is an exception. If we want to help wildlife, our money should go first to protecting wild places.

  To begin with, even a fine zoo is too small for some animals. A wild polar bear may roam across thousands of square miles in a year. In an enclosure, many bears pace the same few steps for hours, a sign of stress.

  In addition, animals raised by people often struggle when they are set free. One study of released meat eaters, including foxes and bears, found that only about a third survived. Many had never learned to hunt or to avoid humans. Even condors still die from swallowing bits of lead bullets, because their habitat has not been made safe.

  Most important, protecting land works. In the 1980s, only about 250 mountain gorillas were left in Africa’s Virunga Mountains. No zoo bred them. Instead, rangers guarded their forest, and nearby villages received a share of the money from tourists. Now more than six hundred live there. That same forest shelters golden monkeys, birds and frogs at no extra cost.

  Besides, I think most zoo visitors care more about the snack bar than the signs. An animal needs more than an audience. It needs a home.
allow: [Virunga]
