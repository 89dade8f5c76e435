id: g5-sequoyah
title: Talking Leaves
genre: information
use: test
text: |
  Sequoyah, a Cherokee silversmith, could not read any language. But he had watched English speakers send their words across great distances on paper. Around 1809, he set out to give his own people the same power.

  At first he tried drawing a separate sign for every word. Soon he had more signs than anyone could memorize, so he abandoned that plan. Listening closely, he noticed that Cherokee words were built from a limited set of syllables. He made one symbol for each, about eighty-five in all. This kind of system is called a syllabary.

  The work took twelve years. His fields went unplanted, and neighbors whispered that he had lost his senses. To convince the doubters, Sequoyah arranged a test. He sent his young daughter, Ayoka, out of hearing and wrote down whatever people told him. When she returned and read their exact words aloud, the listeners were astonished.

  The invention spread with remarkable speed. A child learning English may spend years mastering its spelling, because one letter can stand for several sounds. A Cherokee speaker, in contrast, could learn to read in a few weeks. Friends taught friends, sometimes writing on bark. Families who lived hundreds of miles apart exchanged letters. By 1828, the Cherokee Nation had written laws and its own newspaper. Today, Sequoyah’s symbols appear on street signs in Oklahoma and on the keyboards of phones.
allow: [Sequoyah, syllabary, unplanted, Ayoka]
