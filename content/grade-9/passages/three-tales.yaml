id: g9-three-tales
title: Three Tales of Knowing
genre: story
use: practice
text: |
  **The Crane’s Advice** (in the manner of the Indian Panchatantra)

  A crane who had studied every treatise on water was engaged as minister by the frogs of a certain pond. When the rains failed, an elderly frog reported that the mud tasted as it had before the great drought, and she proposed moving to the river, whereupon the crane demonstrated, from eleven authorities, that a pond of that depth could not possibly dry up; the frogs were ashamed to be governed by a taste, so they stayed, all except the old one. In the month that the pond became dust, the crane observed that the case was extremely unusual, and he was at the river in time for lunch. Therefore the wise say: when you are advised to stay where you are, look to see whether the adviser has wings.

  ---

  **The Forty-First Book** (in the manner of the Sufi teachers)

  A merchant came to a dervish and complained that he had read forty books about generosity without becoming generous. “There is a rare forty-first,” said the dervish, “which belongs to a widow across the city. She will not lend it to strangers, so you must become a familiar face.” The merchant accordingly called on the widow, and since he could hardly arrive with nothing, he brought oil for her lamp; noticing that her roof leaked, he had it repaired, for the sake of the book, and he paid her son’s school fees for the same reason. After three years she confessed that she had never owned a book in her life. “No matter,” said the merchant. He would sigh for that book now and then all his life, but he came the next week as usual.

  “Not quite yet,” said the dervish. But that winter he met the merchant carrying a jar down an unfamiliar alley, and he asked who lived there. “I have no idea,” said the merchant, “but their window was dark.”

  “He has finished it,” the dervish told his students.

  ---

  **The Ferrywoman** (in the manner of the Daoist Zhuangzi)

  The Duke of Wei admired a ferrywoman who crossed the rapids without ever appearing to work, and he ordered his secretary to record her method so that it could be taught to the navy. Finding the whole court on the bank, she added a twirl of the pole and a glance to see who was clapping, and that afternoon she struck a rock for the first time in thirty years. The secretary nevertheless completed six chapters. She begged for a month’s leave, which she spent feeding ducks, and when she had thoroughly forgotten her audience, she could cross as well as ever. The duke keeps the six chapters in a lacquered box, and he boasts that they have never once been wrong. “Nor would I be,” the ferrywoman remarked, “if I stayed in a box.”
allow: [Panchatantra, Ferrywoman, Daoist, Zhuangzi, ferrywoman]
