id: g4-the-spare-key
title: The Spare Key
genre: story
use: practice
picture: <old-key>
text: |
  Mr. Haddad handed Noor his spare key on Friday. “Half a cup for the fern,” he said. “Nothing for the cactus. I mean it.”

  On Saturday, Noor watered the fern. The cactus sat on the windowsill, its soil as dry as a cracker. Surely one little drink could not hurt. She gave it a splash. On Sunday she gave it another, and by Wednesday she was filling its saucer to the brim.

  On Thursday the cactus leaned to one side. When Noor poked it with a pencil, it felt as soft as a ripe peach.

  She emptied her bank and began to count. The coins rattled in her fingers and spilled, so she had to start again. The hardware store sold a cactus of just the same size for six dollars, and she had seven. She even carried one as far as the cash register. Ahead of her, a small boy held up a cracked flowerpot. “I did it,” he told the clerk. “I’m sorry.” Noor put the cactus back.

  When Mr. Haddad’s taxi pulled up, Noor was already waiting on his steps. She told him everything before he had set down his suitcase.

  He studied the plant for a long moment. Then he sliced off its firm green top and laid it on a paper towel. “In a few weeks, this piece may grow roots,” he said. “I learned that trick the summer I drowned my mother’s.”

  Noor held out the key.

  “Keep it,” said Mr. Haddad. “Nobody is more careful with a cactus than someone who has drowned one.”
allow: [Haddad, Noor]
