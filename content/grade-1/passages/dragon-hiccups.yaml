id: g1-dragon-hiccups
title: The Dragon with Hiccups
genre: story
use: practice
text: |
  <dragon> <fire>
  Dot the dragon had the hiccups. Each hiccup made a puff of fire. Hic! She burned her hat. Dot was ashamed, so she hid in her cave.
  ---
  <rabbit> <snowflake>
  That night, it snowed. Rabbit came to the cave. “My friends are freezing,” he said. “Our wood will not light.”
  ---
  <wood> <fire>
  Dot was shy, but she went with him. Hic! The wood began to crackle. Everyone cheered.
  ---
  <dragon> <pot-of-food>
  They all sat by the fire and sipped hot soup. Dot smiled. Her hiccups were good for something after all.
