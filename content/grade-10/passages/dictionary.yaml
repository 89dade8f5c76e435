id: g10-dictionary
title: In Defense of a Defeated Dictionary
genre: argument
use: test
text: |
  When Samuel Johnson announced his dictionary in 1747, he hoped to bring the English language under control. Pronunciation would be settled, impurities expelled, and meanings secured against decay. Eight years and some forty thousand entries later, he published the work with a preface admitting that the ambition had been impossible. That admission, I would argue, is the most valuable thing in the book, and our modern guardians of correctness should be required to read it annually.

  What changed his mind was his method. Instead of deciding what words ought to mean, Johnson searched through books, marking sentences for his assistants to copy, until he had more than a hundred thousand quotations. The evidence refused to stand in line. A simple verb such as *take* turned out to have over a hundred uses, and the very authors he had selected as authorities disagreed with one another. He had arrived as a magistrate, and the witnesses had gradually turned him into a reporter.

  The guardians have never undergone this education. One of them recently assured me that if we tolerate a single new meaning for *literally*, we shall soon tolerate anything, and our grandchildren will communicate by grunting. Yet *nice* once meant foolish, and *silly* once meant blessed, and the people who permitted those outrages went on to produce Jane Austen. Every word that the purist defends is the ruin of some earlier word, which an earlier purist defended.

  I grant that there is something to be said on the other side. A shared standard allows strangers to understand a contract or a medicine label, and a teacher who conceals that standard from poor children, out of respect for their natural speech, merely reserves its advantages for the rich. But one can teach a convention without pretending that it is a commandment. We instruct British drivers to keep to the left, and strictly too, without suggesting that the French are morally diseased.

  Johnson himself never became indifferent. He continued to label certain words as low or barbarous, and he believed that a decline which could not be prevented might at least be delayed. His prejudices are all there on the page, and several are extremely entertaining. But when the facts contradicted the project to which he had given his best years, he said so, at the front, where every purchaser would see it. Plenty of people have loved English enough to correct it. Johnson loved it enough to be corrected.
