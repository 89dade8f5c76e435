id: g4-hercules
title: Hercules and the Stables
genre: story
use: practice
picture: <ox>
text: |
  Hercules was the strongest man in Greece, and his jealous cousin had the right to give him tasks. The cousin had already sent him against a lion and a many-headed serpent. Each time, Hercules had come back more famous. So the cousin chose a job with no glory in it.

  “Clean the stables of King Augeas,” he said, smirking. “Do it in one day.”

  Those stables held three thousand cattle and had not been swept in thirty years. Hercules arrived at dawn and seized a shovel. He dug so hard that the handle snapped. He broke a second shovel, and a third. By noon he had cleared one corner, and the stable hands were laughing.

  Hercules climbed a hill to cool his temper. Below him ran two rivers. He watched the current lift a fallen tree and carry it off like a straw. He looked at the rivers. He looked at the stables.

  That afternoon he led the cattle to high ground. Next, he knocked a hole in each end of the building. Last, he dug a ditch to the riverbanks. The water roared through, and by sunset the stone floors shone.

  “That doesn’t count,” his cousin sputtered. “The rivers did the work!”

  “True,” said Hercules. “But they had been there for thirty years, and nobody else had asked them.”
allow: [Augeas]
