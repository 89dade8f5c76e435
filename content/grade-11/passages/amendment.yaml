id: g11-amendment
title: The Virtue of a Stiff Hinge
genre: argument
use: test
text: |
  Members of Congress have proposed more than eleven thousand amendments to the Constitution, and twenty-seven have been ratified. Reformers cite this ratio as proof that the machinery has rusted. The usual route requires two-thirds of both houses and three-quarters of the states, so that thirteen legislatures, representing a small fraction of the population, can frustrate everybody else. Why, they ask, should the living need such extraordinary permission to overrule the dead?

  The question is powerful, but it misidentifies the parties. The dead have no interests and win no lawsuits. A difficult amendment process protects living people, and not only the outvoted or the unpopular, who have often been shabbily treated in spite of it. Its principal beneficiary is anyone who plants an orchard, signs a thirty-year mortgage, or begins a long apprenticeship. Such people can adapt to almost any rules, provided that the rules will still be there at the harvest.

  We need not speculate about the alternative, because the states have tried it. Their constitutions are comparatively easy to amend, and Alabama’s charter of 1901 accumulated more than nine hundred amendments. Many were perfectly sensible, but a citizen who is handed a dozen such questions at the bottom of a long ballot will study the first, guess at the second, and leave the remainder blank. Consult the people often enough, and they stop listening to the question.

  The strongest reply is that rigidity does not prevent change but merely relocates it. Since the text cannot be altered, the contest shifts to its interpreters, and nine unelected judges end up making revisions that two hundred million voters cannot. That judges make revisions is undeniable, but if rigidity were the cause, we should find them modest and retiring wherever the text is easily changed. Instead, state courts have ordered whole systems of school finance rebuilt, on the strength of a few words that the voters could have rewritten at the next election. Evidently the temptation comes with the robe.

  Moreover, the door has opened before. Four amendments were adopted between 1913 and 1920, and the long delay preceding them was not wasted. While they waited, reformers had tried woman suffrage in Wyoming and the popular choice of senators in Oregon, and it was the record of such experiments that persuaded the nation. Delay compels an idea to prove itself on a small scale. A stiff hinge is an inconvenience to anyone in a hurry, but it is also the reason that the door does not swing with every wind.
allow: [unelected]
