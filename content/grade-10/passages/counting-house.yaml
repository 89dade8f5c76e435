id: g10-counting-house
title: Ninepence Over
genre: story
use: practice
text: |
  At ten minutes to six on the last evening of the year, Mr. Josiah Grindle, of Grindle and Company, quietly took down the private ledger, while his clerk, Tobias Wick, whom one line of it could ruin, went on peacefully mending a pen.

  The counting house was an establishment in which everything had been taught economy. The fire was permitted one coal at a time, the window admitted only such daylight as nobody else wanted, and the clock parted with each minute as though it expected a receipt. Mr. Grindle believed that wages, like the tides, were governed by the moon, and he had watched his clerk’s remain at low water for nineteen years, with sincere regret that nothing could be done. His one indulgence was tobacco, for which he carried four shillings and ninepence to the shop on the last night of every month.

  He opened the ledger, moistened his thumb, and turned to January. Wick looked up at the rustle, and grew cold.

  It had been in October that the Widow Marsh came about her rent, with a coughing child and eleven shillings less than she owed. Wick had dipped his pen to write the order for her removal; but he had once enforced such an order, and laughed at a boy guarding a bedstead in the rain. That laugh had kept him awake for years, and the pen had somehow written *Paid*. Since then he had gone without dinners to restore the money, a few pennies at a time, and that morning the cash box had still been four shillings short.

  Mr. Grindle turned over June. He turned over August. He paused while the prison van rattled past, carrying some other firm’s clerk to the cells. At October his finger traveled down the column, slowed, and stood still, and Wick could hear the solitary coal expiring in the grate.

  “Bring me the box,” said Mr. Grindle.

  He counted the contents twice, with his back turned, and there was a small additional clinking about the waistcoat, which Wick attributed to the gentleman’s watch chain.

  “Mr. Wick, this box is ninepence over. I will not tolerate such carelessness! A man who cannot add is evidently not eating, and I cannot afford to have my arithmetic done by a skeleton. You will take a dinner daily at the firm’s expense, and you will regard it as a punishment.”

  Wick, who knew to a farthing what the box had contained, opened his mouth, encountered a look of the most ferocious entreaty, and closed it again.

  It would be pleasant to report that Mr. Grindle was a changed man, but in February he hired out his strengthened clerk to two wealthy families, and had every penny back. He would always feed a creature that could earn its dinner. It was the misfortune of London that so many of its hungry could be turned to no profit.
allow: [Ninepence, Grindle, Tobias, ninepence]
