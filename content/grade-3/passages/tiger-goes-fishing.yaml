id: g3-tiger-goes-fishing
title: Tiger Goes Fishing
genre: story
use: practice
picture: <tiger> <rabbit>
text: |
  *A folktale from Korea, retold*

  On the coldest evening of the year, Tiger caught Rabbit beside the river. “My stripes make me king of this mountain,” he said. “You are my supper.”

  Rabbit’s heart was a boiling pot. What a bully! But she kept her voice steady. “I am just one bite,” she said. “Wouldn’t a king like a hundred fish? Dip your tail in the water. The fish will grab on, and you can pull them all out.”

  Tiger had never heard of such a thing. But if he said so, the whole mountain would know by morning. “I knew that,” he said quickly. He let her go, tumbled over his own paws, and lowered his tail into the river.

  The moon rose. The water grew colder. “My tail feels heavy,” said Tiger. Rabbit was busy shooing off Owl and Deer, who had come to tell him the truth.

  “That is ten fish,” she called. “You could stop now.”

  “Ten? I want more!”

  At midnight his tail felt heavier still. “That is fifty,” said Rabbit. “Surely fifty is enough.”

  “More!” roared Tiger.

  At dawn he gave a mighty pull. Nothing moved. The river had frozen solid around his tail.

  Rabbit bowed and hopped home. Tiger had to sit there until the noon sun set him free, and he had no supper at all. “One small rabbit was plenty,” he sighed. “Why did I want more?”
