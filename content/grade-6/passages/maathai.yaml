id: g6-maathai
title: Seven Seedlings
genre: information
use: practice
text: |
  Wangari Maathai was born in the highlands of Kenya in 1940. At a time when few girls there attended school, she excelled, and in 1960 she won a scholarship to study in the United States. She later became the first woman in East and Central Africa to earn a doctoral degree.

  During the 1970s, rural women described their troubles to her. Streams were drying up, soil was washing away, and firewood required longer and longer walks. Maathai recognized that these problems shared a cause. Forests had been cleared to make room for crops such as tea and coffee.

  In 1977, she and her supporters planted seven trees in Nairobi, launching the Green Belt Movement. Government foresters doubted that women without diplomas could raise trees. Maathai disagreed, and the women gathered local seeds and sprouted them in broken pots and tin cans. With such equipment, any village could start a nursery for almost nothing. The movement paid a small sum for each seedling that survived, rather than for each one planted. That rule gave growers a reason to keep watering, though the reward was months away. Planting took a morning, but earning meant learning to wait.

  Her work made powerful enemies. In 1989, she opposed a plan to build a sixty-story tower in Nairobi’s Uhuru Park. When Kenyan officials would not listen, she shrewdly wrote to influential people from other countries. Foreign investors eventually withdrew. In later protests she was beaten and jailed.

  In 2004, Maathai became the first African woman to receive the Nobel Peace Prize. Some people wondered what trees had to do with peace. She explained that when water and good land grow scarce, people fight over them. By her death in 2011, the movement had planted more than forty million trees.
allow: [Wangari, Maathai, Uhuru]
