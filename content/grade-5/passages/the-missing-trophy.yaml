id: g5-the-missing-trophy
title: The Case of the Missing Trophy
genre: story
use: practice
picture: <trophy>
text: |
  I am probably the finest detective at Alder Street School, since nobody can slip a fib past me. So when the 1985 relay trophy vanished from its case on Monday, I took charge. I allowed my little sister, Bea, to carry my notebook.

  “The lock isn’t broken,” said Bea.

  “Please don’t interrupt, Bea. Notice that the lock isn’t broken. Our thief is a master criminal.”

  By lunch I had accused the entire Hillcrest track team, whom I have never forgiven for beating us last year. By two o’clock I had apologized to their coach, in writing. The principal seemed to want it so badly, and I like to help.

  Bea, meanwhile, wasted time. She sniffed a gray rag lying beside the case and said it smelled like the stuff Grandma rubs on her spoons. She stood forever in front of the old team photograph. She even read the poster announcing Friday’s team reunion.

  “Felix,” she said, “doesn’t that tall girl in the picture look like Ms. Odom?”

  Ms. Odom is our custodian. She has a key to everything. Suddenly, with no help from anyone, I had a brilliant idea.

  We found her in the basement workshop, humming. The trophy stood on her bench, shining like a new dime. Beside it lay muddy sneakers and a race number from last Saturday.

  “Stolen?” She hooted with laughter. “I ran the last lap,” she said. “I couldn’t let my teammates see it all black and spotty. Didn’t anybody read my note?”

  I had, in fact, found a scrap of paper in the case. I had used it to wrap my gum.

  Another triumph. I had Bea take my picture with the trophy. Someday, if she watches me closely, Bea may make a decent detective herself.
allow: [Hillcrest]
