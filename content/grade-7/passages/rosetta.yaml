id: g7-rosetta
title: The Stone That Spoke Three Ways
genre: information
use: test
text: |
  For about fourteen centuries, nobody could read the hieroglyphs of ancient Egypt. Most European scholars assumed that each little picture stood for an idea, so that a hawk might mean swiftness. The theory was attractive, and it led them nowhere.

  In 1799, French soldiers repairing a fort near Rosetta uncovered a broken slab. It carried one decree in three scripts: hieroglyphs, an everyday Egyptian writing, and Greek. Since scholars could read Greek, many expected a solution within months. It took twenty-three years, largely because the old assumption stood in the way.

  An English scientist, Thomas Young, made an important crack in the puzzle. He studied signs enclosed in oval rings and matched some to the sounds in the name of King Ptolemy. However, Young believed that Egyptians spelled by sound mainly when writing foreign names. Having opened the door, he stopped on the threshold.

  His French rival, Jean-François Champollion, had an additional tool. Since his teens he had studied Coptic, a descendant of ancient Egyptian that survived in church services. In 1822, he examined a royal name copied from a temple far older than the stone. It began with a picture of the sun, and he knew that the Coptic word for sun sounded like *ra*. The name was Ramses, and it was thoroughly Egyptian. Sound signs, he realized, lay at the heart of the whole system.

  Admirers often describe Champollion as a lone genius, and he did little to discourage them. Young’s supporters, meanwhile, have called him a thief. Neither portrait is convincing. Champollion had read Young’s work and should have credited it more generously, but he traveled far beyond it. Even the famous stone was not sufficient by itself. The solution required several inscriptions, two stubborn minds, and a language that generations of worshipers had kept alive.
allow: [François]
