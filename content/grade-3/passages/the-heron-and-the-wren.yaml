id: g3-the-heron-and-the-wren
title: The Heron and the Wren
genre: story
use: test
text: |
  “Wren, come here!” called Heron one fall day. “Have you ever seen legs as long as mine? Look how tall I am!”

  “I can’t stop,” said Wren. She was stuffing moss into a hollow in her thornbush. “Winter is coming. You should find shelter, too.”

  “There is plenty of time, you silly little walnut,” said Heron. He admired himself for weeks. Then the snow came. The ducks had gone, and so had the frogs. Heron called across the empty marsh. He called again. Nobody answered.

  At last he walked, shivering, to the thornbush. Wren was snug in her moss. “May I stand here, out of the wind?” he asked.

  Wren was silent for a long time. She thought about the walnut, and it stung like a thorn. “If you must,” she said, and she turned her back.

  Heron had a cold, hungry winter. The next fall, he picked out his shelter before the first leaf dropped.
allow: [thornbush]
