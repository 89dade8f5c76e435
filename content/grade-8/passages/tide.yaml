id: g8-tide
title: The Shortcut
genre: story
use: test
text: |
  Sunniva had won the county navigation medal twice, and she had mentioned it four times since breakfast. Her cousin Tam, who had lived beside the bay all his life and had never won anything, carried the sandwiches.

  “We can walk straight across the sand to the island and save two miles,” she announced, consulting her tide table. “The water won’t return until four.” The table was beautifully printed and perfectly accurate. It was also for the previous June, a fact concealed beneath her thumb.

  Tam observed that the wading birds were moving toward shore. Sunniva replied that birds had not studied mathematics, and he followed her, because people generally did.

  The bay stretched around them like an enormous empty plate. Halfway across, she stopped to explain the compass, facing the island so that he could appreciate the demonstration. Behind them, without a sound, a silver thread of water slid across their footprints and began to widen.

  “We have hours,” she said. “The important thing outdoors is to notice everything.”

  Tam was looking at his boots, around which the sand had started to shine. All morning he had been swallowing sentences, and he discovered that there was no room for another. “We’re going to the refuge tower,” he said. “You can be right when we get there.”

  She was so astonished that she obeyed. He led her along a crooked ridge of mussel shells that appeared on no map, and they climbed the ladder with the sea tugging at their knees. From the platform, they watched their entire route disappear.

  Sunniva examined the tide table for a long time, and eventually she moved her thumb. Tam saw the date as well as she did. He had been saving several excellent remarks for just such an occasion, but he noticed that the paper was shaking, and he passed her a sandwich instead.

  “I should have spoken up on the beach,” he said.

  “You did,” said Sunniva. She folded the table, turned to a clean page in her notebook and uncapped her pen. “Which birds, exactly?”
allow: [Sunniva]
