id: g3-six-small-dots
title: Six Small Dots
genre: information
use: test
text: |
  Louis Braille was born in France in 1809. He became blind when he was very young. His father made canes for him. The village priest gave him lessons and helped him get into a school in Paris.

  The school had books with large raised letters. A reader had to trace each one. By the end of a sentence, he might forget how it began.

  Then an army captain shared a code made of raised dots. It gave Louis the start he needed. He made the groups of dots small enough to fit under one fingertip. His classmates tried them out, and the head of the school cheered him on.

  By age fifteen, Louis had his system ready. A few years later, he became a teacher at the school.

  Today, the system is called braille. It has one person’s name, but he did not get there alone. The stone house where he was born is now a museum. It is well worth the trip.
