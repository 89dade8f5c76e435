id: g8-tide
title: The Shortcut
genre: story
use: test
text: |
  Sunniva had won the county navigation medal twice, and she had mentioned it four times since breakfast. Her cousin Tam, who had lived beside the bay all his life and had never won anything, carried the sandwiches.

  “We can walk straight across the sand to the island and save two miles,” she announced, consulting her tide table. “The water won’t return until four.” The table was beautifully printed and perfectly accurate. It was also for the previous June, a fact concealed beneath her thumb.

  Tam had his doubts, but he mentioned none of them, and he followed her, because people generally did.

  The bay stretched around them like an enormous empty plate. Halfway across, she stopped to explain the compass, facing the island so that he could appreciate the demonstration.

  “We have hours,” she said. “The important thing outdoors is to notice everything.”

  Around them, the sand had started to shine. All morning Tam had been swallowing sentences, and he discovered that there was no room for another. “We’re going to the refuge tower,” he said. “You can be right when we get there.”

  She was so astonished that she obeyed. The mud swallowed both her shoes, and they climbed the ladder with the sea tugging at their knees. From the platform, they watched their entire route disappear.

  Sunniva examined the tide table for a long time, and eventually she moved her thumb. Tam ate a sandwich. Then he noticed that her feet were turning blue, so he unlaced his boots and pushed them across the platform.

  “I’m no good at this,” he said. “I could never take charge of anybody.”

  “You did,” said Sunniva.

  Hours later, when the water had drained away, she looked at her compass. “I don’t suppose you’ll ever follow me again.”

  Tam considered. “As far as that first post,” he said. “If that goes well, we can discuss the second.”
allow: [Sunniva]
