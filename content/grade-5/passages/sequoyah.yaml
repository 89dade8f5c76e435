id: g5-sequoyah
title: Talking Leaves
genre: information
use: test
text: |
  Around 1809, a Cherokee silversmith named Sequoyah set out to put his language on paper. At first he drew a separate sign for every word. Soon he had more than anyone could memorize, so he abandoned that plan. Instead he made a syllabary, with one symbol for each syllable. Some symbols resemble English letters, which he had seen in print, but they stand for entirely different sounds.

  When he finished, few people believed that it worked. Sequoyah arranged a test. He sent his daughter, Ayoka, out of hearing and wrote down whatever people told him. She returned and read their exact words aloud. Some still suspected a trick, so he gave further demonstrations until the leaders were convinced.

  After that, the invention spread with remarkable speed. In 1824, a missionary who lived in the region reported seeing it catch on all across the Cherokee Nation.

  Praise soon replaced suspicion. The Cherokee council voted to award Sequoyah a silver medal, which he wore proudly for the rest of his life. In 1917, Oklahoma placed a statue of him in the United States Capitol. His portrait has appeared on a postage stamp, and his cabin is preserved as a museum. Schools, a county and even a mountain carry his name.
allow: [Sequoyah, syllabary, Ayoka]
