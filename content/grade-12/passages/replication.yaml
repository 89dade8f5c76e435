id: g12-replication
title: The File Drawer
genre: information
use: practice
text: |
  In 2015, a consortium of psychologists reported on its attempt to repeat one hundred published experiments. Ninety-seven of the originals had announced statistically significant results; little more than a third of the repetitions did, and the effects were, on average, about half as large. Some onlookers, preferring their scandals to have villains, suspected fraud, which helps to explain why a number of honest researchers bristled. The likelier cause requires nobody to have lied.

  Imagine twenty laboratories testing a treatment that does nothing. By the conventional standard of significance, about one of them can expect an impressive result through chance alone. That laboratory publishes, while the other nineteen, busy with fresh experiments, never get around to writing up their findings. Every report in the journal may thus be accurate and the journal itself misleading. Even when an effect is real, the same filter favors the studies that happened to overestimate it.

  ---
  A second filter operates inside the individual study. An investigator must decide which participants to exclude, which outcome to emphasize, and when to stop collecting data. Each decision may be defensible, but if it is made after the numbers are in view, hope acquires a vote. Finding no change in mood but some in sleep, she may sincerely recall that sleep was the real question. Experience only makes matters worse, for the better she knows her subject, the more excellent reasons she can find for whichever choice the numbers happen to favor.

  The favored remedy is preregistration, in which researchers publicly commit to an analysis before seeing any results. Its critics protest that discovery often begins with something nobody planned to notice. But preregistration does not prohibit exploration; it merely prevents exploration from passing itself off as prediction. What it cannot do is ensure that a questionnaire captures the trait it is named for. Some journals now extend the principle and accept papers on the strength of their methods, before the outcome is known.

  ---
  Defenders of the original studies reply that human behavior changes with the times, so that a repetition conducted in another decade is never quite the same experiment. The point is fair, but it is overdue. A researcher who thought her finding so perishable should have said so on publishing it, and not waited until the repetition failed.

  It is tempting to conclude that all of psychology is unsound. Yet the project sampled only three journals, some specialties fared much better than others, and rot in one room does not condemn a house. A crisis of this kind is evidence of a disease, certainly, but also of an immune system.
