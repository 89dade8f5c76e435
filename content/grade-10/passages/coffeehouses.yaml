id: g10-coffeehouses
title: The Penny Universities
genre: information
use: test
text: |
  London’s first coffeehouse opened in 1652, serving a drink that early customers compared to soot. Within fifty years the city had hundreds, and the sons of those customers were praising the fragrance and declaring that they could not begin the morning without it, although the recipe had hardly improved. A penny purchased a dish of coffee and admission to a long table, where a man took the next available seat, regardless of rank.

  The arrangement made information remarkably cheap. Newspapers lay about for anyone to read, and particular houses attracted particular subjects, so that a man went to Will’s for poetry and to Lloyd’s for news of ships. Charles II, recognizing that people who discuss cargoes will eventually discuss kings, ordered the coffeehouses closed in December 1675. His proclamation blamed them for spreading false reports. The protest was so vigorous that he retreated before the order took effect, having demonstrated chiefly how necessary they had become.

  The table also left its mark on English journalism, for the writers who gathered there acquired its habit of examining the conduct of ministers without waiting to be invited. Daniel Defoe was put in the pillory for one pamphlet, and Richard Steele was expelled from the House of Commons for others. Governments have since learned better manners, but an official who opens the morning paper still does so with something of King Charles’s expression. The modern newspaper column still has coffee on its breath.

  It is tempting to describe all this as democracy in rehearsal, and some historians have yielded to the temptation. Yet the famous table had edges. Women sometimes owned the establishments and frequently served in them, but were rarely welcome in the conversation. Or imagine a laborer who has the penny, a free afternoon, and enough schooling to follow the newspaper. Nobody prevents him from sitting down; but when he offers an opinion, the gentlemen glance at his hands, wait politely until the noise has stopped, and resume where they left off.

  By the end of the eighteenth century, many of the leading houses had turned into private clubs, with subscriptions and doorkeepers. It is customary either to mourn a noble ideal or to excuse the limitations of the age, but both responses keep our attention on the wrong room. Tradesmen had long been conducting debating societies in taverns, and by 1780 women were holding debates in hired halls. In 1792 a shoemaker and a few friends founded a society to discuss the reform of Parliament, at a subscription of a penny a week. They had stopped waiting for anyone to move along the bench.
