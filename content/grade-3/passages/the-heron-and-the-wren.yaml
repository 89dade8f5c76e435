id: g3-the-heron-and-the-wren
title: The Heron and the Wren
genre: story
use: test
text: |
  Heron was the tallest bird in the marsh, and he liked everyone to know it. When little Wren asked to build her nest near his, he looked down his long beak. “What use is a neighbor the size of a walnut?” he said.

  Wren built in a thornbush instead. Still, she wished him good morning every day.

  One evening, Heron stepped into a tangle of old fishing line. He kicked, and the knots grew tighter. He stabbed at them, but his great beak was too thick to slip inside the loops. The sun sank. Far off, a fox barked.

  Wren heard the splashing. She thought about the walnut. Then she flew down anyway. Her beak was as thin as a needle, and she picked the knots apart one by one. The last loop fell just as the reeds began to rustle.

  The next morning, Wren woke to find Heron standing beside her thornbush, his head bent low. “There is a fine branch next to mine,” he said. “It would be an honor.”
allow: [thornbush]
