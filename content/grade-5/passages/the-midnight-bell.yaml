id: g5-the-midnight-bell
title: The Midnight Bell
genre: story
use: practice
picture: <bell>
text: |
  For three nights, the dinner bell on Uncle Ravi’s porch had clanged in the dark. Most of the family snored through it, but a moth at the window could wake Uncle Ravi. Each time, he had charged outside in his slippers and found nobody.

  “It’s that Dawson boy,” he grumbled. “I haven’t forgotten how he trampled my beans two summers ago. Tomorrow I’m calling his mother.”

  Anjali, who woke at every creak, had heard it too. Privately, she thought he was right, but she wanted proof. She had once made a friend cry over a “stolen” ring, then found it in her own pocket. She still remembered how her face had burned. “Give me one more night,” she said.

  She sniffed the bell rope. Its low, knotted end was damp and frayed, and it smelled like a barn. Uncle Ravi pulled that rope every noon, straight from the hayfield, with sweat dripping from his hands. Anjali thought about that for a while. Then she borrowed a cup of flour and sifted it across the porch boards.

  At midnight the bell rang. Anjali made herself stay in bed, although curiosity had her by the sleeve like a puppy at the door.

  In the morning, the flour showed no sneaker prints. Instead, a line of small split hoofprints led up the steps and back toward a loose board in the goat pen.

  “Pickle ate up her salt block last week, didn’t she?” Anjali asked. “I think she found something else salty to chew.”

  Uncle Ravi looked at the rope, then at his palms. Then he laughed until he wheezed. “I kept meaning to fix that board,” he said. “Next time, I won’t wait.” That afternoon he bought a new salt block and snapped a picture of Pickle licking it. He also left a basket of peaches on the Dawsons’ step, though they never did learn why.
allow: [Ravi, Anjali, hayfield, hoofprints, Dawsons]
