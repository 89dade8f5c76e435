id: g2-second-race
title: The Second Race
genre: story
use: practice
picture: <turtle> <rabbit>
text: |
  Tortoise had once won a race against Hare. He bragged about it all year. Finally, Hare asked for a second race.

  “Why practice?” Tortoise said. “Hare will be too scared to come.” So he lay in the shade and polished his medal.

  But Hare had learned from her mistake. Last time, she had stayed up late. Now she went to bed early.

  On race day, Tortoise started late and strolled down the road. At last, he found Hare at the finish line, wide awake. She had been there since breakfast.

  Tortoise hung his head. The next morning, he knocked on Hare’s door. “I was wrong to brag,” he said. “Will you forgive me?”
