id: g5-fog-on-loon-lake
title: Fog on Loon Lake
genre: story
use: practice
text: |
  <canoe>

  When we left the island, the air was so clear that I could see our red tent a mile away, beside the waterfall. Twenty minutes later, I was shivering, and fog had erased everything but my cousin Signe’s back. I groaned. I did not want a second ride home in the ranger’s search boat.

  “Paddle harder!” I shouted. I hate sitting still. Somebody might think I am not doing my share.
  ---
  <fog>

  We paddled until my palms blistered. At last a shape appeared, and I cheered. It was a dead pine with an eagle’s nest on top. We had eaten lunch under it.

  “Of all the rotten luck!” I said.

  “I should have kept us straight,” said Signe. She laid her paddle across her knees and closed her eyes.

  I could not believe it. We were lost, and night was coming. “This is no time for tears!” I snapped.

  “Jonah, hush,” she said calmly. “This never fails.”
  ---
  <ear>

  My arms twitched to paddle. Then Signe reached back and rested a hand on my boot, and the twitching quit. The ripples flattened. My breathing slowed. Water dripped from my paddle, then stopped. And underneath the silence, far off to the left, I heard a thin, steady hiss that our splashing had covered all along.

  Signe pointed without opening her eyes. Tears? I snorted at my own silly guess.
  ---
  <camping>

  We took twenty strokes, listened, and took twenty more. The hiss grew to a mutter, and the mutter to a roar. Then a smudge of red floated out of the gray, and there was Aunt Karin, waving a lantern.

  “How did you find the way?” she called.

  “We stopped,” I said. Alone in that canoe, I never could have done it.
allow: [Signe]
