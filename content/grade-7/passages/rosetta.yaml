id: g7-rosetta
title: The Stone That Spoke Three Ways
genre: information
use: test
text: |
  For about fourteen centuries, nobody could read the hieroglyphs of ancient Egypt. Most European scholars assumed that each little picture stood for an idea, so that a hawk might mean swiftness. The theory was attractive, and it led them nowhere.

  In 1799, French soldiers repairing a fort near Rosetta uncovered a broken slab. It carried one decree in three scripts: hieroglyphs, an everyday Egyptian writing, and Greek. Scholars could read Greek, and they soon had plenty of other inscriptions to examine. Yet the solution took twenty-three years, largely because the old assumption stood in the way.

  An English scientist, Thomas Young, recognized some of the sounds in the name of King Ptolemy. Why did he go no further? Ptolemy’s family came from abroad, and Young believed that Egyptians spelled by sound mainly when writing foreign names. He therefore saw little reason to try the same approach on ordinary words. Having opened the door, he remained on the threshold.

  In 1822, Jean-François Champollion examined a royal name copied from an ancient temple. The name was Ramses, and it was thoroughly Egyptian. Sound signs, he realized, lay at the heart of the whole system. He had given the puzzle nearly all his strength. According to his family, he ran to his brother’s office, shouted that he had the answer, and dropped to the floor in a faint.

  Popular accounts celebrate Champollion, and he deserves his fame. They are less accurate when they call the Rosetta Stone the key that unlocked everything. Much of its hieroglyphic section is missing, and what remains offered only a beginning. The name of Cleopatra came from a monument carried to England, and the name of Ramses came from drawings of a temple wall. Crowds press around one slab in a museum, while those equally necessary inscriptions are almost forgotten.
allow: [François]
