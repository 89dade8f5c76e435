id: g10-green-sash
title: The Green Sash
genre: story
use: practice
text: |
  Gawain had ridden north through sleet to keep a promise that any reasonable man would have forgotten. A year earlier he had beheaded an enormous green stranger at Arthur’s feast, and the stranger, having collected his head from the floor, had reminded him that a blow was owed in return. On his shield Gawain carried a five-pointed star, drawn in one unbroken line to signify that no virtue could fail without unraveling all the others.

  Near the end of the journey he rested at a castle whose cheerful lord proposed a game: each evening they would exchange whatever they had gained during the day. Twice Gawain paid honestly, and when the lady of the castle offered him a ruby ring, he refused it without difficulty. Then she showed him a plain green sash and mentioned that its wearer could not be killed. That evening he gave his host every courtesy, talked rather more than usual, and said nothing about the silk beneath his shirt.

  At the Green Chapel the ax descended three times. Twice it stopped short, and the third time it merely nicked his neck, so that a little blood spotted the snow.

  “Two harmless strokes for two honest evenings,” said the Green Knight, in the comfortable voice of the castle’s lord, “and a scratch for my sash. You did not take it out of greed, or even fear, but because I had magic on my side and you thought that you should have some too. You are the best man I have tested.”

  Gawain would have preferred the ax. This man had warmed him, fed him and called him brother, and he had sat at the man’s own fire and lied. He called himself a coward and a cheat with such extravagance that the giant, leaning on his weapon, finally inquired whether it was not a little proud to be so astonished at a single fault.

  All the way south he considered that question without admitting that he was considering it. At Camelot he displayed the scar, confessed everything, and announced that he would wear the sash forever as a badge of disgrace. The courtiers laughed affectionately and ordered green sashes for themselves, and within a week the thing had become a fashion.

  That spring a squire, trembling so that he could scarcely speak, came to confess that he had lamed a horse and blamed a stable boy. The former Gawain would have dismissed him before he finished the sentence. This one touched the back of his own neck, moved over on the bench, and asked him to begin at the beginning.
