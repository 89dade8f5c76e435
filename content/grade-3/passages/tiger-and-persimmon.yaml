id: g3-tiger-and-persimmon
title: Tiger and the Dried Persimmon
genre: story
use: practice
text: |
  <tiger> <hut>

  *A folktale from Korea, retold*

  One winter night, hungry Tiger crept down the mountain to a village. “Everyone fears my stripes,” he bragged to the stars. At the first house, he bumped into the gate and fell over a jar. Then he heard a baby crying.

  “Hush,” said the mother. “A tiger might hear you.” The baby cried louder.

  Tiger’s whiskers drooped. This child was not afraid of him at all!

  ---

  <baby>

  “Look,” said the mother. “Here is a dried persimmon.” The baby put the sweet, chewy fruit in his mouth and was quiet at once.

  Tiger could not see through the wall. He had never heard of a persimmon, and he was too proud to ask anyone. “It must be a beast more terrible than I am,” he thought. He had to hide, and fast. The barn was only three steps away, so in he went.

  ---

  <tiger> <dashing-away>

  That same night, a thief came to steal a cow. In the dark, he felt a warm, furry back and jumped on.

  “The persimmon has caught me!” thought Tiger. He flew out of the barn and ran until sunrise. When the thief saw stripes, he grabbed a branch and swung off.

  That morning, the mother spotted his paw prints in the snow. But Tiger never came back. To this day, the village sleeps in peace, guarded by a piece of fruit.
