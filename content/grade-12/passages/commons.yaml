id: g12-commons
title: The Pasture and the Parable
genre: information
use: test
text: |
  In 1968, the ecologist Garrett Hardin popularized a parable about a pasture open to everyone. Each herder receives the whole profit from an additional animal while bearing only a fraction of the damage it causes; each therefore enlarges his herd, and the pasture is destroyed. Neither the reasoning nor the image was new, and other alarms of that anxious decade have been forgotten. This one prospered because it could be enlisted by those who wanted resources divided into private property and equally by those who wanted them administered by the state. Agreeing on nothing else, both parties kept it in print.

  The political scientist Elinor Ostrom did not dispute the arithmetic. She observed, however, that the Swiss village of Törbel had managed its alpine pastures communally for centuries, under a rule that nobody could send up more cows in summer than he could feed through the winter. Similar arrangements governed Japanese forests and Spanish irrigation canals. Hardin had described a resource without rules and called it a commons, and his herders, who apparently never speak to one another, were prisoners chiefly of their author.

  The durable institutions that Ostrom studied had definite boundaries, monitors accountable to the users, and penalties that began remarkably low. The mildness is instructive, though we should look for its effect less in the offender than in the witness. A villager who knows that a word from him will ruin the family next door generally discovers that he has seen nothing. When the word will cost them only the price of a dinner, his eyesight improves.

  Several governments, intending to rescue village forests, nationalized them, abolishing local arrangements at a stroke. Some later reconsidered and handed the forests back. But a decree could not recall the meetings that had lapsed or the habit of relying on a neighbor’s promise, and what had taken an afternoon to sign away often took many years of patient organizing to recover.

  Ostrom’s admirers sometimes convert her findings into an opposite parable, in which any community may prosper by copying the right rules. She herself documented failures and distrusted universal remedies. There is, besides, a difficulty in interpreting the village evidence. We observe good rules and trustful neighbors together, and conclude that the rules produced the trust; yet it may be that only people who already trusted one another were disposed to adopt them. What she established was more modest than a solution and more useful than a prophecy: that the tragedy is one possible outcome, and that there have been others.
allow: [Ostrom, Törbel]
