id: g7-great-stink
title: The Great Stink
genre: information
use: practice
text: |
  By the 1850s, London had more than two million people and no proper way to remove their waste. Farmers had once bought it for their fields, but they were switching to imported fertilizer, so more and more sewage ended up in the Thames. Many families drank from that same river. Cholera, a deadly disease, struck the city three times between 1831 and 1854.

  Most experts blamed miasma, the foul air that rose from rotting matter. A physician named John Snow argued that the real cause was dirty water, but few officials believed him. Meanwhile, plans for new sewers were repeatedly shelved as too expensive, while rival offices quarreled over who had the final say. The worst suffering was in poor districts, which lawmakers seldom visited.

  Then came the scorching summer of 1858. The river shrank, and the sewage on its banks cooked in the sun. Parliament, which stands directly beside the Thames, could no longer look away. Workers soaked its curtains in chloride of lime to smother the odor, with little success. Members fled one committee room with handkerchiefs pressed to their noses. Believing that the smell itself might kill them, they passed a bill for new sewers in just eighteen days. They took care that a local tax, rather than the nation’s purse, would repay the loans.

  The task fell to the engineer Joseph Bazalgette. His crews laid about eighty-two miles of main tunnels, which caught the waste and carried it east of the city. The digging left roads choked with mud, but the work was magnificent, and much of it remains in use. Yet it is hard to forget the laborers who died when the earth caved in.

  In 1866, cholera returned, but it struck hardest in an eastern district not yet connected to the system. Investigators traced the outbreak to polluted water, and opinion began shifting toward Snow, who had died eight years earlier. Parliament had done the right thing for the wrong reason. In trying to rescue its own nose, it had cleaned up the city’s water.
allow: [Bazalgette]
