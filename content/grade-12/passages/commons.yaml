id: g12-commons
title: The Pasture and the Parable
genre: information
use: test
text: |
  In 1968, the ecologist Garrett Hardin popularized a parable about a pasture open to everyone. Each herder receives the whole profit from an additional animal while bearing only a fraction of the damage it causes; each therefore enlarges his herd, and the pasture is destroyed. The parable’s force lies in its having no fools. Every participant may foresee the catastrophe and still reason, correctly, that his own restraint would merely leave more grass for a neighbor. Policymakers concluded that shared resources must be either divided into private property or administered by the state.

  The political scientist Elinor Ostrom did not dispute the arithmetic. She observed, however, that the Swiss village of Törbel had managed its alpine pastures communally for centuries, under a rule that nobody could send up more cows in summer than he could feed through the winter. Similar arrangements governed Japanese forests and Spanish irrigation canals. Hardin had described a resource without rules and called it a commons, and his herders, who apparently never speak to one another, were prisoners chiefly of their author.

  The durable institutions that Ostrom studied had definite boundaries, monitors accountable to the users, and penalties that began remarkably low. The mildness is instructive. A trivial fine could hardly outweigh the gains from cheating, but it informed the offender that he had been noticed, and thereby that others would be too. Most people, on this account, are willing to exercise restraint so long as they are assured that they are not exercising it alone.

  The mistaken diagnosis had consequences. Several governments, intending to rescue village forests, nationalized them, abolishing local arrangements without supplying enough guards to replace them. Villagers who had formerly protected the trees now had every reason to cut them before someone else did. The resulting devastation was then cited as confirmation of the theory.

  Ostrom’s admirers sometimes convert her findings into an opposite parable, in which communities are invariably wise. She herself documented failures and distrusted universal remedies. There is, besides, a difficulty in learning from ancient institutions, which is that the unsuccessful ones have seldom remained available for study. And the conditions that favor cooperation in a village, where the users are few and the damage is visible, are conspicuously wanting in the case of the atmosphere. What she established was more modest than a solution and more useful than a prophecy: that the tragedy is one possible outcome, whose likelihood depends on arrangements that people can sometimes change.
allow: [Ostrom, Törbel]
