id: g7-two-pounds
title: Two Pounds
genre: story
use: practice
text: |
  The Boss had given us until supper, which came at the same minute daily, to reduce our lives to two pounds apiece. The *Endurance* was crushed, and a heavier sledge might crack the young ice. I was an ordinary seaman, Tom Pellow by name. I owned little except my father’s brass telescope, and it weighed two pounds exactly.

  If I kept it, I could keep nothing else, not even my sister’s letters. The cook was already burying a novel in the flour. I had slipped the telescope inside my jersey, intending to cheat, when Shackleton walked into the middle of our circle. He pulled out a handful of gold coins and let them fall. They sank into the snow without a sound, and he never glanced down to see where they had gone. I noticed, though, that his eyes were red from guarding us all night. And his hand was trembling before he pocketed it.

  Then Hussey came forward to surrender his banjo, and the Boss told him sharply to pick it up again.

  I was furious. He only wanted something to burn later, I decided. Twelve pounds of wood and wire would ride on the sledge, while my father’s telescope was supposed to lie here forever! Nevertheless, the memory of those coins made the brass feel colder against my ribs. I laid it on the heap and kept the letters, and for three days I spoke to nobody.

  On the fourth night, the wind rose until the canvas cracked like gunfire. We lay listening to the floe creak beneath us, each man privately calculating the depth of the water. Then, from the neighboring tent, came a ridiculous, tinny, cheerful tune. Somebody groaned that Hussey knew only six songs. “Then play the next!” shouted the Boss. Before long I discovered that the loudest voice was mine.

  A telescope would have shown me twenty miles of ice, and I knew about the ice already. The banjo showed me a kitchen in Cornwall, and the telescope’s old owner humming at my elbow.
allow: [Pellow]
