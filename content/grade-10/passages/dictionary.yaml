id: g10-dictionary
title: In Defense of a Defeated Dictionary
genre: argument
use: test
text: |
  When Samuel Johnson announced his dictionary in 1747, he hoped to bring the English language under control. Pronunciation would be settled, impurities expelled, and meanings secured against decay. Eight years and some forty thousand entries later, he published the work with a preface admitting that the ambition had been impossible. That admission, I would argue, is the most valuable thing in the book, and our modern guardians of correctness should be required to read it annually.

  What changed his mind? It is pleasant to suppose that he was converted by his own mountain of quotations, or by the talk of the London streets, but a determined man can dismiss any quantity of such evidence as error. What he could not dismiss was the example of the Continent. France and Italy had established official academies to guard their languages, with all the authority that he lacked, and French had visibly altered under the inspection of its guardians. If forty distinguished men could not hold back the tide, there was little prospect for one in an attic.

  Our own guardians have never undergone this education. One of them recently assured me that we must either defend every rule in the grammar books or admit that we care nothing for clarity, and he demanded to know which it was to be. Yet *nice* once meant foolish, and *silly* once meant blessed, and the people who permitted those outrages went on to produce Jane Austen. Every word that the purist defends is the ruin of some earlier word, which an earlier purist defended.

  I grant that there is something to be said on the other side. A shared standard allows strangers to understand a contract or a medicine label, and a teacher who conceals that standard from poor children merely reserves its advantages for the rich. But consider the British driver, whose ancestors were generally keeping their wagons to the left long before Parliament required it of the whole country. Each had simply found it convenient to do what the others did, and the legislators arrived afterward to take the credit.

  We remember Johnson as a magnificent bully, thundering his opinions across a dinner table, but the preface closes in another voice. His wife had died while the work was in progress, and he observes that he has outlived nearly everyone whose approval he wanted, and no longer much cares how the book is received. He had assembled the entire English language, and he could think of hardly anyone to whom he wanted to show it.
