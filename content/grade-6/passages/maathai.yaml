id: g6-maathai
title: Seven Seedlings
genre: information
use: practice
text: |
  Wangari Maathai was born in the highlands of Kenya in 1940. At a time when few girls there attended school, she excelled, and in 1960 she won a scholarship to study biology in the United States. She later became the first woman in East and Central Africa to earn a doctoral degree.

  During the 1970s, rural women described their troubles to her. Streams were drying up, soil was washing away, and firewood required longer and longer walks. Forests had been cleared for crops such as tea and coffee. Maathai remembered a great fig tree that had sheltered a spring when she was a girl, and she saw what was missing.

  In 1977, she and her supporters planted seven trees in Nairobi, launching the Green Belt Movement. Government foresters doubted that women without diplomas could raise trees. Maathai disagreed, and the women gathered local seeds and sprouted them in broken pots and tin cans. In their care, even trash got a second life. The movement paid a small sum for each seedling that survived, rather than for each one planted. That rule gave growers a reason to shield young trees from rushing rainwater, though the reward was months away. Planting took a morning, but earning meant learning to wait.

  Her work made powerful enemies. In 1989, she opposed a plan to build a sixty-story tower in Nairobi’s Uhuru Park. She knew that families in the capital’s crowded neighborhoods needed green space as much as farmers did. The plan was eventually dropped. In later protests she was beaten and jailed.

  In 2004, Maathai became the first African woman to receive the Nobel Peace Prize. Groups in Tanzania, Uganda, and other African countries had by then taken up her methods. By her death in 2011, the movement had planted more than forty million trees.
allow: [Wangari, Maathai, Uhuru]
