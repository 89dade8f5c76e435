id: g11-amendment
title: The Virtue of a Stiff Hinge
genre: argument
use: test
text: |
  Members of Congress have proposed more than eleven thousand amendments to the Constitution, and twenty-seven have been ratified. Reformers cite this ratio as proof that the machinery has rusted. The usual route requires two-thirds of both houses and three-quarters of the states, so that thirteen legislatures, representing a small fraction of the population, can frustrate everybody else. Why, they ask, should the living need such extraordinary permission to overrule the dead?

  The question is powerful, but it misidentifies the parties. The dead have no interests and win no lawsuits. A difficult amendment process protects living people, namely those who lost the most recent election, by assuring them that the winners cannot rewrite the rules of the next one. That assurance is what makes defeat tolerable. A party that expects another fair chance will hand over the keys; a party that doubts it may decide to barricade the door.

  We need not speculate about the alternative, because the states have tried it. Their constitutions are comparatively easy to amend, and many have swollen into warehouses of ordinary policy. Alabama’s charter of 1901 accumulated more than nine hundred amendments, including provisions on bingo in particular counties. Where everything can be made fundamental, citizens have difficulty remembering that anything is.

  The strongest reply is that rigidity does not prevent change but merely relocates it. Since the text cannot be altered, the contest shifts to its interpreters, and nine unelected judges end up making revisions that two hundred million voters cannot. I concede that this happens, and that it has made every judicial appointment a kind of war. Yet a judicial decision remains an argument, which must give reasons and can be abandoned when those reasons wear out. The Court that approved segregation in 1896 repudiated it in the schools in 1954. Had the earlier majority been able to engrave its prejudice in the text, there would have been nothing to reinterpret.

  Moreover, the door has opened before, and usually just after experts pronounced it sealed. No amendment was ratified for more than forty years after 1870, and respectable scholars concluded that the process was unworkable; then four were adopted between 1913 and 1920. The procedure had not been altered in the interval. What had changed was that reformers, after decades of organizing, had actually persuaded the country. A stiff hinge is an inconvenience to anyone in a hurry, but it is also the reason that the door does not swing with every wind.
allow: [unelected]
