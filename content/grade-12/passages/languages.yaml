id: g12-languages
title: What the Last Speaker Knows
genre: argument
use: test
text: |
  Of the approximately seven thousand languages now in use, some two fifths are considered endangered. Those who wish to alarm us about this commonly compare each language to a library, stocked with botanical knowledge and irreplaceable evidence about the human mind. The comparison has been effective in raising money, and it is not false. Speakers of Guugu Yimithirr, in Australia, locate even nearby objects by compass direction rather than by left and right, a practice that unsettled confident generalizations about how people conceive of space.

  Yet I have come to think the argument a dangerous friend. It leads the public to expect a cure for some disease in every vocabulary and a revolution in psychology from every grammar. Most languages, like most libraries, contain nothing of the kind, and donors who were recruited with talk of marvels will eventually inquire what has become of them.

  Skeptics reply that parents who abandon a small language for a large one are making a rational choice, which outsiders have no business deploring. I grant that the wages are often better, that two languages take more trouble than one, and that many families have needed no official prompting. But the test of a bargain is how it looks to the purchaser once the whole price has been paid. Visit those parents in old age, when they cannot tell their grandchildren a joke, and you will hear a different valuation.

  Not every ending is an injustice, however. I have a complaint against the employer who makes a language too expensive to keep, and against the majority that votes it out of a neighbor’s school; I even have one, unfashionably, against heirs who will not trouble to collect what is held out to them. But an inheritance belongs to its possessors until they bestow it, and if they prefer to take it with them, however we may plead, we have grounds for sorrow but none for complaint.

  Nor is every ending final. The Myaamia language, whose homeland includes present-day Indiana, went decades without a fluent speaker before members of the community began reclaiming it from documents, and children have since been raised using it. Revivals everywhere attract purists, who protest that the vowels are wrong and the new words barbarous. They mean to discourage, but they send indignant learners back to the sources for ammunition, and a quarrel about verbs, conducted in the language, is the best practice anyone could devise. Every movement should be issued a few.
allow: [Guugu, Yimithirr, misdescribed, Myaamia]
