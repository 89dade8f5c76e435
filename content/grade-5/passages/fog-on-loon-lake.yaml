id: g5-fog-on-loon-lake
title: Fog on Loon Lake
genre: story
use: practice
text: |
  <canoe>

  When we left the island, the lake was so clear that I could see our red tent two miles away, beside the waterfall. Twenty minutes later, fog had erased everything but the canoe and my cousin Signe’s back.

  “Paddle harder!” I shouted. I hate sitting still. When something goes wrong, I want to be doing something about it.
  ---
  <fog>

  We paddled until my shoulders ached. At last a shape appeared, and I cheered. It was a dead pine with an eagle’s nest on top. We had eaten lunch under it.

  Signe laid her paddle across her knees. She closed her eyes.

  I could not believe it. We were lost, night was coming, and she had given up. “This is no time for a nap!” I snapped.

  “Jonah,” she said, “hush.”
  ---
  <ear>

  I was too tired to argue. The ripples flattened. My breathing slowed. Water dripped from my paddle, then stopped. And underneath the silence, far off to the left, I heard a thin, steady hiss that our splashing had covered all along.

  Signe pointed without opening her eyes.
  ---
  <camping>

  We took twenty strokes, listened, and took twenty more. The hiss grew to a mutter, and the mutter to a roar. Then a smudge of red floated out of the gray, and there was Aunt Karin, waving a lantern.

  “How did you find the way?” she called.

  “We stopped,” I said. It was the hardest work I did all summer.
allow: [Signe]
