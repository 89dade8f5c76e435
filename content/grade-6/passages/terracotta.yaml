id: g6-terracotta
title: An Army in Pieces
genre: information
use: test
text: |
  In 1974, farmers digging a well in China struck pieces of baked clay. They had stumbled upon an army of about eight thousand statues, buried over two thousand years earlier to guard the country’s first emperor.

  Visitors marvel that no two soldiers look quite alike. Yet the army’s real wonder is how efficiently it was manufactured. Workers formed legs, arms, and heads separately, using a small number of molds. Only after joining the parts did artists add a mustache or reshape an eyebrow by hand. The hollow legs closely resemble drainpipes of the period, and some of the same workshops apparently produced both.

  Quality was strictly controlled. Many statues carry the name of the foreman responsible for them. These marks were probably not proud signatures. If a figure was faulty, officials knew exactly whom to punish.

  The soldiers are gray today, but they originally blazed with red, green, and purple. The paint rested on a layer of lacquer, a coating made from tree sap. After centuries in damp soil, this layer can curl and flake off within minutes of meeting dry air. Early diggers watched helplessly as the colors vanished. Scientists have since developed a treatment that holds the paint in place.

  The emperor’s own tomb, about a mile away, has never been opened. An ancient historian wrote that it contains rivers of mercury, and soil tests have indeed found unusually high levels of that metal. It must be the most beautiful room ever built. Still, officials refuse to dig until they can protect whatever lies inside. Remembering those lost colors, we should be grateful for their caution.
