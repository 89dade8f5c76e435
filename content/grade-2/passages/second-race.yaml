id: g2-second-race
title: The Second Race
genre: story
use: practice
picture: <turtle> <rabbit>
text: |
  Tortoise had once won a race against Hare. He bragged about it all year. At last, Hare asked for a second race.

  “Why practice?” Tortoise said. “Hare will just take another nap.” So he lay in the shade and polished his medal.

  But Hare had learned from her mistake. She ran each morning. She went to bed early each night.

  On race day, Tortoise peeked under every bush along the road. Where was Hare sleeping? He found her at the finish line, wide awake. She had been there since breakfast.

  Tortoise hung his head. The next morning, he knocked on Hare’s door. “May I practice with you?” he asked.
