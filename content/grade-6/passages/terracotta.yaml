id: g6-terracotta
title: An Army in Pieces
genre: information
use: test
text: |
  In 1974, farmers digging a well in China struck pieces of baked clay. They had stumbled upon an army of about eight thousand statues, buried over two thousand years earlier to guard the country’s first emperor.

  Visitors marvel that no two soldiers look quite alike. Yet workers formed legs, arms, and heads separately, repeating a small number of patterns. Only after joining the parts did artists add a mustache or reshape an eyebrow by hand. The hollow legs closely resemble drainpipes of the period, so workshops could apparently use skills that they already had.

  Quality was strictly controlled. Many statues carry the name of the foreman responsible for them. If a figure was faulty, officials knew exactly whom to punish.

  Then came the paint. Each figure was first coated with lacquer, which is made from tree sap. A tree gives so little that one soldier may have required the sap of twenty-five trees. The red and green came from valuable minerals that had to be mined, hauled, and ground. The rare purple had to be cooked for hours in a furnace. Multiply all that labor and material by eight thousand, and imagine the bill.

  The soldiers were given real weapons, for diggers have found thousands of bronze arrowheads, along with swords still sharp. Even so, the army could not defend itself. Charred roof beams and scorched earth show that fire swept through the pits long ago.

  The emperor’s own tomb, about a mile away, has never been opened. It surely contains great pools of mercury. Whatever else lies inside, his soldiers are still standing guard.
