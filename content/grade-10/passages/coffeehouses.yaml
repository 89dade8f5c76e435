id: g10-coffeehouses
title: The Penny Universities
genre: information
use: test
text: |
  London’s first coffeehouse opened in 1652, serving a drink that early customers compared to soot. Within fifty years the city had hundreds, and it seems unlikely that the flavor was responsible. What a customer purchased with his penny was admission to a long table, where he took the next available seat, regardless of rank, and was expected to converse with whoever occupied the neighboring one.

  The arrangement made information remarkably cheap. Newspapers lay about for anyone to read, and particular houses attracted particular subjects, so that a man went to Will’s for poetry and to Lloyd’s for news of ships. Charles II, recognizing that people who discuss cargoes will eventually discuss kings, ordered the coffeehouses closed in December 1675. His proclamation blamed them for spreading false reports. The protest was so vigorous that he retreated before the order took effect, having demonstrated chiefly how necessary they had become.

  The table also left its mark on English prose. A scholar addressing other scholars could afford a sentence that lasted a page, but a coffeehouse talker who attempted one would be interrupted. When Joseph Addison and Richard Steele launched the *Spectator* in 1711, they wrote for readers who might at any moment put the paper down and talk instead. Their essays were brief and companionable, correcting foolishness by teasing it, and they anticipated objections as though the objector were sitting opposite. The modern newspaper column still has coffee on its breath.

  It is tempting to describe all this as democracy in rehearsal, and some historians have yielded to the temptation. Yet the famous table had edges. Women sometimes owned the establishments and frequently served in them, but were rarely welcome in the conversation; a laborer might possess the penny without possessing the afternoon. The same newspapers that carried essays on politeness carried advertisements for the capture of people who had escaped from slavery. Nor was the information dependable, since a rumor invented at breakfast could move the price of shares by noon.

  By the end of the eighteenth century, many of the leading houses had turned into private clubs, with subscriptions and doorkeepers. The members gained quieter rooms and more reliable company, and they were never again obliged to hear from someone they had not selected. We need not pretend that the coffeehouse admitted everybody in order to see what was lost. It had established the principle that an opinion should be judged without asking to see its owner’s pedigree, and that principle remained available to the very people it had kept outside.
