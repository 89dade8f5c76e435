id: g12-languages
title: What the Last Speaker Knows
genre: argument
use: test
text: |
  Of the approximately seven thousand languages now in use, some two fifths are considered endangered. Those who wish to alarm us about this commonly compare each language to a library, stocked with botanical knowledge and irreplaceable evidence about the human mind. The comparison has been effective in raising money, and it is not false. Speakers of Guugu Yimithirr, in Australia, locate even nearby objects by compass direction rather than by left and right, a practice that unsettled confident generalizations about how people conceive of space.

  Yet I have come to think the argument a dangerous friend. If a language is valuable for the information it contains, then a sufficiently thorough recording would make its speakers dispensable, and a language that happened to resemble its neighbors would hardly be worth the tape. The argument also addresses the wrong audience. No mother ever chose the words in which to comfort her child with a view to the needs of comparative linguistics.

  Skeptics, seizing on this, reply that parents who abandon a small language for a large one are making a rational choice, which outsiders have no business regretting. The reply would be stronger if the choice had more often been free. Generations of children were punished at school for speaking Welsh or Hawaiian, and a preference formed by such methods is poor evidence of what people would otherwise want. Even where nobody is coerced, the bargain is generally misdescribed, since children are perfectly capable of acquiring two languages. It is institutions that find bilingualism inconvenient, and they have been remarkably successful in presenting their convenience as the child’s.

  The better ground for concern, then, is justice to speakers rather than service to scholarship. This position has a consequence that my colleagues may dislike: if a community, fairly treated and fully informed, should decide to let its language go, we would have grounds for sorrow but none for complaint.

  None of this makes the archive useless. The Myaamia language, whose homeland includes present-day Indiana, went decades without a fluent speaker before members of the community began reclaiming it from documents, some compiled by missionaries with entirely different intentions. Children have since been raised using it. Purists note that their pronunciation cannot be exactly that of their ancestors, which is true of all children everywhere. But the documents did not revive the language, any more than a seed bank plants a field. They waited, and what ended the waiting was that somebody wanted to say something to somebody else at breakfast.
allow: [Guugu, Yimithirr, misdescribed, Myaamia]
