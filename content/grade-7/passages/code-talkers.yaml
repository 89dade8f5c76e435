id: g7-code-talkers
title: A Code Made of Home
genre: information
use: practice
text: |
  In the early twentieth century, many Navajo children were sent to government boarding schools, where they were punished for speaking their own language. Officials insisted that it would be useless in modern life. In 1942, the same government came asking for it.

  American forces in the Pacific had a serious problem. Japanese listeners could intercept their radio messages, and coding machines were painfully slow. Philip Johnston, who had grown up among the Navajo, suggested a solution to the Marines. The language was rarely written, and very few outsiders understood it. A change in pitch alone could alter a word’s meaning.

  Twenty-nine Navajo recruits were assigned to design the code. They invented a secret vocabulary, drawing on the natural world they knew. A fighter plane became a hummingbird, a submarine became an iron fish, and bombs became eggs. Other words stood for letters of the alphabet. The result baffled even a captured Navajo soldier, who recognized the words but could make no sense of the messages.

  Because no codebook could be carried into battle, every term had to be memorized. People sometimes picture these men at safe, distant desks, but they worked under fire, and their own side sometimes mistook them for the enemy. Raised in dry country, many already knew how to manage on scant food and water. They were also fast, handling in seconds a message that took a machine half an hour. At Iwo Jima, six code talkers passed more than eight hundred messages in two days without an error.

  The code was so valuable that it stayed secret until 1968. Consequently, some four hundred veterans had to look for jobs without mentioning their finest accomplishment. The original twenty-nine were awarded Congressional Gold Medals in 2001, when only five were still living. By then, some code talkers had spent years giving children lessons in the words they had once been punished for speaking.
allow: [codebook, Jima]
