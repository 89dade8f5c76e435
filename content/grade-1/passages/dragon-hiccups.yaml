id: g1-dragon-hiccups
title: The Dragon with Hiccups
genre: story
use: practice
text: |
  <dragon> <fire>
  Dot the dragon had the hiccups. Each hiccup made a puff of fire. Hic! She burned her scarf. Dot was ashamed, so she hid in her cave.
  ---
  <fox> <cloud-with-rain>
  That night, it rained. Fox came to the cave. “My friends are scared,” he said. “Our lamp went out.”
  ---
  <diya-lamp:lamp> <fire>
  Dot was shy, but she went with him. Hic! A flame began to crackle. The lamp was lit! Fox gave Dot a hug.
  ---
  <dragon> <owl> <musical-notes>
  They all sat and sang songs. “I like your hiccups,” said Owl. Dot smiled. Her hiccups were good for something after all.
