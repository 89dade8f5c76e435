id: g6-seedlings
title: My Mother’s Tin Cans
genre: story
use: practice
text: |
  *In this imagined memoir, a Kenyan woman recalls the Green Belt Movement.*

  I have graded your memoirs, class, so here is mine. I was nine when Professor Maathai visited our village, and I was bitterly disappointed. I had expected a professor to arrive in a gown and deliver a speech. Instead, she knelt in our red dirt and asked my mother where the stream had gone. By noon she was calling every woman there by name, and their babies too.

  Nobody important had ever asked my mother anything. She answered for half an hour. Afterward, my uncle warned that the Professor’s trees would only be more mouths at the water jar.

  In those days we walked two hours for firewood, and I can still feel the strap biting my forehead. After the visit, our yard filled with tin cans, each holding a seedling no longer than my finger. A forester said that a woman with no schooling would kill them all. I begged my mother to throw them out. They drank the water I had carried, and they drank it before I did.

  That first season, a neighbor’s goat devoured thirty of our sixty trees. My mother visited him, refused two offers, and came home with a month’s milk and all his thorn branches. She built a fence and started collecting seeds again. Then ten more trees slid downhill in a cloudburst.

  Months later, a man came to count the survivors, and he paid her for each one. It was only a few coins, but it was the first money she had ever earned herself. She spent it on a pencil and an exercise book for me. She waited until the shop was crowded, then asked for them loudly. She walked home differently, and at the next village meeting she stood up and spoke. Year by year our hills turned green, until at last the stream ran again.

  People tell me the Professor planted millions of trees, and I suppose it is true. I can speak for only the twenty. I may have the year wrong, and I have skipped the days that still make me cry. But I am writing this in their shade, and I am certain about the shade.
