id: g9-three-tales
title: Three Tales of Knowing
genre: story
use: practice
text: |
  **The Crane’s Advice** (in the manner of the Indian Panchatantra)

  A crane who had studied every treatise on water was engaged as minister by the frogs of a certain pond, which he governed by letter from a mountain. When the rains failed, an elderly frog reported that the mud tasted as it had before the great drought, and she proposed moving to the river, whereupon the crane demonstrated, from eleven authorities, that a pond of that depth could not possibly dry up; the frogs were ashamed to be governed by a taste, so they stayed, all except the old one. In the month that the pond became dust, the crane, who had found it very blue on the map, observed that the case was extremely unusual. Therefore the wise say: before you take advice, look to see whether your mud is on the adviser’s feet.

  ---

  **The Lamp Seller** (in the manner of the Sufi teachers)

  A merchant came to a dervish and complained that he had read forty books about generosity without becoming generous. “There is a rare forty-first,” said the dervish, “which belongs to a widow across the city. She will not lend it to strangers, so you must become a familiar face.” The merchant accordingly called on the widow, and since he could hardly arrive with nothing, he brought oil for her lamp; noticing that her roof leaked, he had it repaired, for the sake of the book, and he paid her son’s school fees for the same reason. After three years he happened to meet the dervish, who inquired whether he had obtained the volume. “What volume?” said the merchant. “Excuse me, but I am late with the oil.”

  “He has finished it,” the dervish told his students.

  ---

  **The Ferrywoman** (in the manner of the Daoist Zhuangzi)

  The Duke of Wei admired a ferrywoman who crossed the rapids without ever appearing to work, and he ordered his secretary to record her method so that it could be taught to the navy. Finding the whole court on the bank, she added a twirl of the pole and a glance to see who was clapping, and that afternoon she struck a rock for the first time in thirty years. The secretary nevertheless completed six chapters. She begged for a month’s leave, which she spent feeding ducks, and when she had thoroughly forgotten her audience, she could cross as well as ever. The duke keeps the six chapters in a lacquered box, where they say the same thing in flood and in drought. “That,” the ferrywoman remarked, “is how you can tell that the river is not in them.”
allow: [Panchatantra, Ferrywoman, Daoist, Zhuangzi, ferrywoman]
