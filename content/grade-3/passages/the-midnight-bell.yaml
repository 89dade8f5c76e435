id: g3-the-midnight-bell
title: The Case of the Midnight Bell
genre: story
use: practice
picture: <bell>
text: |
  On their first summer night at Uncle Ray’s farm, Ida and Teo heard the dinner bell ring. It was midnight. Fog pressed its gray face against the window, and the old house groaned.

  Teo gave a low whistle. “Pirates!” he said.

  “We are a thousand miles from the sea,” said Ida. “It’s the wind.” She wrote down the time in her green notebook.

  In the morning, she studied the bell rope. Its end was wet and ragged. “Who had this last?” she asked.

  “I rang it after I salted the popcorn,” said Uncle Ray. “I ring it every evening, snack in hand.”

  That afternoon, Ida sprinkled flour on the ground under the bell. At midnight it clanged again. Teo charged outside in his pajamas and fell over a bucket. Ida stood at the edge of the black yard, with butterflies in her stomach. Then Teo came back and held out his hand, and she took it.

  They found no one. But the flour was full of little hoofprints. Ida stood tall and grinned. “My trap worked!” The trail led past the pond to the goat pen. There stood Pickle, with white feet and a bit of rope in her teeth.

  “She likes the salt!” said Ida. Then she turned red and mumbled, “So it wasn’t the wind.” Those words were hard to get out.

  “She could still be a pirate,” said Teo.
allow: [hoofprints]
