id: g9-andes
title: The Year the Echo Was Late
genre: story
use: practice
text: |
  In the year the mining company came to San Isidro de las Nubes, the echo began arriving late. At first the delay was only an hour, so a woman could call her llamas at five, go indoors, and let the mountain fetch them home at six. By August it was running three weeks behind, and we took to shouting the dates of our appointments at it.

  What did astonish us was the engineer’s ice machine, which people walked from two valleys away to inspect, unable to believe that a man living beneath a glacier would pay for such a thing.

  The engineer was a courteous person from the capital who called the mountain Deposit Four, whereas we called it Grandfather, and we poured it the first sip of whatever we drank, because it snowed on the mayor and the beggar exactly alike. At the assembly he stood on the school steps and promised that the lake would remain as clear as a baby’s eye; he promised it in Spanish, loudly, and my aunt Eulalia repeated it in Quechua, beginning, “As I have persuaded him to say.” Then we pressed our thumbs on a paper, which went away to the capital.

  The blasting made the mountain slower still, until we stopped hearing from it altogether, and in the sixth year the lake turned the color of a rusty spoon.

  A judge came up on a mule to investigate, whereupon the company’s lawyer explained that no promise about the lake appeared in the contract, and the judge, who had looked, agreed; forty of us swore that we had heard it, but the judge answered regretfully that forty people who remembered the very same words must have rehearsed them. He was just closing his briefcase when the mountain cleared its throat and said, in the voice of a younger engineer, that the lake would remain as clear as a baby’s eye.

  The lawyer objected that the witness had not been sworn in, but the engineer had taken off his hat. “I did say that,” he whispered. “Listen to how much I believed it.”

  The judge ruled in our favor. We nailed one copy of the ruling to the church door, and the other went away to the capital, where it is said to be receiving attention. That was nineteen years ago, but we are not impatient people, and we know that some things take a long time to come back. Meanwhile, surveyors have been seen in Santa Rosa, on the far side of the mountain, so every morning my aunt Eulalia walks to the ravine that opens that way and reads the ruling aloud. We calculate that it will arrive just as they are being asked for their thumbs.
allow: [Nubes, Eulalia]
