id: g5-the-egg-route
title: The Egg Route
genre: story
use: test
text: |
  Of all the customers on my egg route, Mrs. Petrov was the worst. The Garcias tossed me the money and waved. Mrs. Petrov made me come in and sit down while she inspected all twelve eggs, one by one, asking which hen had laid each and how that hen was feeling. Obviously she thought I was trying to cheat her.

  “Twenty minutes, every Saturday!” I complained to my brother Theo. “I’m dropping her.”

  Theo, who had done the route before me, kept oiling his bicycle chain. “Ever look in her refrigerator?” he asked.

  The next Saturday, I had my speech ready. But when she opened the refrigerator for milk, I looked. Five of my cartons were stacked inside, and the top one was still full. On the table were two cups, already set out, and a calendar with nothing written on it except my name, once a week, in red.

  “You wanted to tell me something, Nadia?” she asked.

  My speech melted like butter in a skillet. Soccer started in half an hour. I looked at the clock, and then I turned my chair so that I couldn’t see it.

  “Yes,” I said. “Duchess has been stealing the other hens’ nests. It’s a long story.”

  Mrs. Petrov leaned forward, her eyes shining.

  These days I save her house for last. I bring half a dozen eggs instead of twelve, and on rainy Saturdays we make omelets.
allow: [Petrov, Garcias, Theo]
