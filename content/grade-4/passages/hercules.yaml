id: g4-hercules
title: Hercules and the Stables
genre: story
use: practice
picture: <ox>
text: |
  Hercules was the strongest man in Greece, and his jealous cousin had the right to give him tasks. The cousin had already sent him against a lion and a many-headed serpent. Each time, Hercules had come back a winner. Now the cousin had promised a friend ten horses if Hercules finished one more job. If Hercules failed, the friend would owe him ten.

  “Clean the stables of King Augeas,” he said, smirking. “Do it in one day.”

  Those stables held three thousand cattle and had not been swept in thirty years. Hercules arrived at dawn and seized a shovel. He dug so hard that the handle snapped. He broke a second shovel, and a third. By noon he had cleared one corner, and the stable hands were laughing.

  Hercules climbed a hill to cool his temper. Below him ran two rivers. He watched the current lift a fallen tree and carry it off like a straw. He looked at the rivers. He looked at the stables.

  “I give up,” he told the stable hands, though he had not. Once they had gone, he led the cattle to safety. Next, he knocked a hole in each end of the building. Last, he dug a ditch to the riverbanks. As the sun began to set, the water roared through. In moments the stone floors shone.

  “That doesn’t count,” his cousin sputtered, climbing down from the oak where he had hidden all day. “The rivers did the work!”

  “The job was too big for me alone, so I asked them for a hand,” said Hercules. “Only a fool is too proud to ask.”
allow: [Augeas]
