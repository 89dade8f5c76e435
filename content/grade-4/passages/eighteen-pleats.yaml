id: g4-eighteen-pleats
title: Eighteen Pleats
genre: story
use: practice
picture: <dumpling>
text: |
  Every dumpling in our shop has eighteen pleats. My grandmother, Nai Nai, can pinch them shut without looking. Mine look like socks that a truck has run over.

  Her other grandchildren are still babies, so all summer I did the folding. Once I heard her say my name on the phone, but she shut the door before I caught the rest. Each afternoon Nai Nai inspected my tray, said “Hm,” and carried it away. I never saw a single one of mine go out to a customer. I was sure that she was dumping them in the trash.

  One day in August, my uncle held up one of mine and hooted. My face burned. I threw down my rolling pin. “Why should I bother?” I shouted. I stomped up the creaking stairs, hearing a pot lid clang below, and stayed there through supper.

  Hunger finally drove me down. The shop was dark except for one bulb in the kitchen. Nai Nai sat under it with a steamer of lumpy dumplings. She lifted one with her chopsticks, turned it all the way around, and ate it. Then she wrote something in a notebook.

  I crept close enough to see. There was a line for every day since June. The first said, *Wen, 6 pleats, all leaked.* The newest said, *Wen, 15 pleats, none leaked.* Under that, she had just added, *Tried Wen’s way of twisting the top. Better than mine.*

  “You’ve been eating them?” I asked. “Every night?”

  “June was a difficult month,” said Nai Nai, rubbing her jaw. She pushed a stool toward me with her foot.

  The next morning, I was at the back table before she had unlocked the front door.
