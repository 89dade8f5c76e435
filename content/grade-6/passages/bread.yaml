id: g6-bread
title: Night Shift
genre: story
use: test
text: |
  All spring, my father brought home ruined bread: flat loaves, burned loaves, loaves like bricks. He works nights at a bakery, and I lay awake wondering how long they would keep a baker like that. When our teacher assigned an essay about a parent’s job, I followed him to work with a knot in my stomach.

  The bakery was a ship. The mixers roared and pounded, the racks rattled, and the floor shuddered so hard that I grabbed a table for balance.

  I never closed my eyes all night, and I recorded everything, right down to the oven temperatures. The owner checked my notes and could not find one error. I also shaped a dozen excellent rolls, which she put in the front window. Naturally, I was not the least bit hungry. I have no idea what became of the three buns beside my notebook, or why my pencil was so sticky.

  Around three, my father sent me to his locker for an apron. Taped inside were advertisements for empty storefronts, with the rents circled. Beside them hung a sketch of a striped awning with our last name across it.

  When I returned, he was pulling another brick from the oven, right in front of the owner. I could hardly look.

  “Rye number forty-one,” he announced cheerfully. “Too little water. Forty taught me about the salt.”

  “He experiments on his break,” the owner told me. “He wrecked sixty loaves learning sourdough, and now people line up for it. That’s how he became the best baker I have.”

  The knot came undone. That morning, I slept better than I had since March.
