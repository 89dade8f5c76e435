id: gk-puppy-bath
title: Omar and Pickle
genre: story
use: practice
text: |
  <pig-face:piglet>
  Pickle the piglet rolled in squishy berries. He was filthy from nose to tail.
  ---
  <bathtub> <soap>
  Omar put him in the tub. Next, he gave him a toy. Pickle yawned and yawned as Omar scrubbed.
  ---
  <boy> <sweat-droplets:drops of water>
  Then Pickle shook. Water flew all over! Now Omar was drenched.

  He laughed. “Who got the bath, you or me?”
