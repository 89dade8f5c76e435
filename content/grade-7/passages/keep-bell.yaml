id: g7-keep-bell
title: Who Pays for the Extra Hour?
genre: argument
use: practice
text: |
  I have planned the bus routes in the Linden district for sixteen years, and I do not dispute the science of teenage sleep. Phones explain only some of the yawning I see every morning. My objection is that a school schedule is a knot, and yanking one strand loose only tightens the rest.

  Our thirty buses each make two trips, carrying older students first and elementary children second. If both groups start at 8:30, we will need twenty additional buses. The district’s finance office puts the cost at $900,000 a year, roughly the pay of twelve teachers. If we swap the trips instead, six-year-olds will be on the road in January before the snowplows have finished.

  Then consider the afternoon. In a survey last spring, one third of families said that an older child watches a younger one after school, and the previous spring’s survey found the same. Dismiss the older children last, and those families must purchase care that many cannot afford. Our clubs would probably empty as well, since one chess player told me he might quit.

  Supporters of the change point triumphantly to Seattle, where students gained about thirty-four minutes of sleep. The gain was real, but plenty of my riders could gain as much by putting their phones away at bedtime. Moreover, that study followed students at just two city high schools. Out here, many children must be up at five to feed the animals, whatever time the bell rings.

  Reformers insist on 8:30 or nothing, which is a mistake. There is a more modest remedy. By combining stops and serving breakfast in classrooms, we could delay the bell twenty minutes without buying a single bus. Teachers would love it. Let us try that for a year and measure the results. Rested students are a worthy goal, but we should not send the bill to the families least able to pay it.
allow: [olds]
