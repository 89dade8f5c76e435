id: g6-piano
title: The Tuner
genre: story
use: test
text: |
  Odalys had agreed to carry Mr. Brandt’s toolbox only because he paid five dollars a piano. For three Saturdays she slumped in strangers’ living rooms, wearing her earphones, while he struck the same note a thousand times. She considered him a dull old grouch. He considered her a lump with no interest in anything.

  On the fourth Saturday, in the empty school auditorium, a rusty string snapped with a bang. Odalys yanked out her earphones, and she never put them back. She watched him fit a new string and tighten it until the wobble left the sound. The note hung in the air like a china plate. One cough, she thought, and it would be lying in pieces.

  After it faded, she hummed it exactly, without noticing.

  Mr. Brandt glanced at her. He continued up the keyboard, and when he reached the highest notes, he gave one pin a small, sly twist in the wrong direction. Then he reached for his coat.

  “Those top ones,” he growled, running a finger across them. “Good enough, would you say?”

  “One’s sour,” said Odalys. “It was fine a minute ago.”

  “So it was.” He corrected it with a single touch, before she had even pointed to the key. Then the old grouch sat down and played a dance tune so rowdy that she laughed out loud. She had never imagined that he had such music in him.

  He drove her home in silence, his face as blank as ever. Fifty years, he was thinking, and at last somebody to teach. How could he have been so wrong about her? He had not been this happy since his wedding day.
allow: [Odalys]
