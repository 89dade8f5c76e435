id: g9-ramayana
title: Hanuman at the Shore
genre: story
use: practice
text: |
  *In the Ramayana, an epic of ancient India, the demon king Ravana carries Rama’s wife, Sita, to the island of Lanka. An army of monkeys and bears searches for her.*

  The search party had reached the end of the land, and before them lay a hundred leagues of gray water; one after another, the captains announced how far they could jump: one offered thirty leagues and another seventy, while Prince Angada believed that he could get across but doubted that he could get back. Only Hanuman, son of the wind, offered nothing, but he cheered each figure and told the thirty-league captain that he had never seen finer legs.

  Old Jambavan, king of the bears, lowered himself onto the sand beside him. “When you were an infant,” he said, “you mistook the sun for a mango and leaped up to pick it. Later you used your strength to torment the hermits at their prayers, so they laid a curse on you: you would forget your powers until someone reminded you of them.”

  “That is a cruel curse,” said Hanuman politely, supposing that it concerned some other monkey.

  “I used to think so, but I have watched you all these years, carrying messages and listening to people, as the strong seldom trouble to do. Now I suspect that it was an education; I might have spoken sooner, but I was waiting until I saw you swallow an insult, and this morning you did.”

  Hanuman looked at the ring that Rama had given him to carry, and he thought of Sita, who did not know that anyone was coming. Memory rose in him like a tide entering a dry harbor, lifting one stranded boat after another. He grew until the mountain groaned beneath his feet, and then he leaped.

  Halfway across, a golden peak rose from the waves and invited him to rest, but he touched it with one hand, so as not to insult it, and flew on. Next the serpent mother Surasa blocked the sky, declaring that no one could pass without entering her mouth. He doubled his size, and she doubled her jaws; he doubled again, and so did she. The infant who had chased the sun would have continued until the world cracked, but Hanuman shrank to the size of a thumb, darted in and out between her teeth, and bowed.

  He reached Lanka at dusk, whispering that the crossing had been the wind’s work and none of his. He could have landed like a thunderbolt; instead, he made himself as small as a cat, for it had occurred to him that the roofs below sheltered cooks and weavers and children, who had never stolen anyone’s wife.
allow: [Hanuman, Ravana, Sita, Angada, Jambavan, Surasa]
