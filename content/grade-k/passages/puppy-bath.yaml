id: gk-puppy-bath
title: A Bath for Pickle
genre: story
use: practice
text: |
  <dog-face:puppy>
  Pickle the puppy rolled in the mud. He was filthy from nose to tail.
  ---
  <bathtub> <soap>
  Omar put him in the tub. Then he scrubbed him with soap.
  ---
  <boy> <sweat-droplets:drops of water>
  Pickle shook and shook. Water flew all over! Now Omar was drenched.

  He laughed. “Who got the bath, you or me?”
