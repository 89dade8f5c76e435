id: g10-mead-hall
title: The Last Song in the Hall
genre: story
use: practice
text: |
  On the night before he went against the dragon, Beowulf, who had governed the Geats for fifty winters, called for the song of Grendel. The singer gave it as he always had: the marsh-walker at the door, the young stranger waiting without a sword, the terrible grip that did not loosen. Along the benches the warriors hammered their cups and swore that they would follow such a lord into any fire.

  Only Wiglaf, the youngest, noticed that every dent in the shields they pointed to so proudly was older than the man who owned it. No neighboring people had dared to attack the Geats in a generation, and whenever a lesser danger appeared, the king had gone out before breakfast and attended to it himself.

  ---

  Afterward, when the hearth had sunk to embers, Wiglaf found the old ring-giver beside a game board on which he had been playing both sides. He was struggling with the buckle of his mail coat. Wiglaf pretended to be searching for his cloak until the swollen fingers had finished.

  “You have something to say,” said Beowulf, “and you have been chewing it since supper.”

  “Let us go in beside you tomorrow, lord, all eleven together.”

  “I have kept those men from harm since they were in their cradles, but that is not my reason. I was alone when I gripped Grendel, and my blood sang. Let me have one more morning of being that boy.”

  “And who will keep them from harm the day after tomorrow?”

  The king looked for a long while at the roof beam, which he had raised with his own shoulders and which no other man knew how to repair. Then he said that the day after tomorrow the dragon’s widow might have the job, and he laughed loudly.

  ---

  The rest is known wherever harps are strung. The sword failed, the fire came rolling out of the barrow, and ten of the companions who had sworn so splendidly discovered urgent business in the forest. Wiglaf alone waded through the smoke, and together the kinsmen killed the creature, although by then its poison was already climbing toward the old man’s heart. Dying, Beowulf asked to see the treasure, and he gave thanks that he had won enough gold to provide for his people.

  They buried every ounce of it with him on the headland above the whale-road, since gold could not stand watch and would only attract the Swedes more quickly. When the singer asked what he should put in the funeral song, Wiglaf answered that the king had been the strongest shelter a people ever had. “And put in,” he added, watching the ten creep back among the trees, “that a roof keeps everyone warm, and spends the night outside by itself.” The next morning he took down the shields and ordered everyone into the yard.
allow: [Geats, Wiglaf]
