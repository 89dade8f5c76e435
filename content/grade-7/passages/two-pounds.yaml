id: g7-two-pounds
title: Two Pounds
genre: story
use: practice
text: |
  The Boss had given us until supper to reduce our lives to two pounds apiece. Behind us the *Endurance* groaned in the ice like an animal too exhausted to struggle. I was an ordinary seaman, Tom Pellow by name, and I had never owned enough to find such an order difficult. However, I did own my father’s brass telescope, and it weighed two pounds exactly.

  If I kept it, I could keep nothing else, not even my sister’s letters. I had slipped it inside my jersey, intending to cheat, when Shackleton walked into the middle of our circle. He pulled out a handful of gold coins and let them fall. They sank into the snow without a sound, and he never glanced down to see where they had gone. I noticed, though, that his hand was trembling before he pocketed it.

  Then Hussey came forward to surrender his banjo, and the Boss told him sharply to pick it up again.

  I was furious. Twelve pounds of wood and wire would ride on the sledge, while my father’s telescope was supposed to lie here forever! Nevertheless, the memory of those coins made the brass feel colder against my ribs. I laid it on the heap and kept the letters, and for three days I spoke to nobody.

  On the fourth night, the wind rose until the canvas cracked like gunfire. We lay listening to the floe creak beneath us, each man privately calculating the depth of the water. Then, from the neighboring tent, came a ridiculous, tinny, cheerful tune. Somebody groaned that Hussey knew only six songs, and somebody else began singing the wrong words. Before long I discovered that the loudest voice was mine.

  A telescope would have shown me twenty miles of ice, and I knew about the ice already. The banjo showed me a kitchen in Cornwall with the kettle on.
allow: [Pellow]
