id: g3-six-small-dots
title: Six Small Dots
genre: information
use: test
text: |
  Louis Braille was born in France in 1809. He became blind after an accident when he was very young. At ten, he went to a school for blind children in Paris.

  The school had a few books with large raised letters. They were heavy, and tracing each letter took a long time. By the end of a sentence, a reader might forget how it began.

  Then Louis learned about a code made by an army captain. It used groups of up to twelve raised dots. Dots were easier to feel than letters. However, the groups were too big to fit under one fingertip.

  Louis set out to improve the code. He punched dots into paper late at night, testing one pattern after another. By age fifteen, he had a system that used no more than six dots for each letter. One touch was enough to read it.

  Today, people around the world read and write with his dots. The system is called braille. It may be the finest gift a teenager ever gave the world.
