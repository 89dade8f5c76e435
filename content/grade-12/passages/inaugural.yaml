id: g12-inaugural
title: The Paragraph Before the Charity
genre: information
use: practice
text: |
  When Abraham Lincoln took the oath of office for the second time, in March 1865, the Confederacy was weeks from collapse, and his audience might reasonably have expected congratulation. It received about seven hundred words, in which the president declined to predict the war’s outcome and scarcely mentioned himself. Even his grammar withheld satisfaction. Having distinguished the side willing to start a war from the side willing to endure one, he made the war itself the subject of his next clause, denying the crowd the accusation that it was waiting to cheer.

  Later readers have tended to remember the conclusion, with its renunciation of malice and its appeal for charity. In the decades when white Northerners and Southerners were arranging their reconciliation, largely at the expense of Black citizens, that conclusion was conveniently detachable. The real damage was done in classroom readers that printed it without the rest. Read alone, it could suggest that the conflict had been a misunderstanding in which nobody was particularly wrong.

  The preceding paragraph permits no such comfort. There Lincoln identifies slavery as the cause of the war, treats it as an offense of the whole nation, and supposes that divine justice might require the fighting to continue until the wealth accumulated through bondage was destroyed and its bloodshed repaid. Frederick Douglass, who stood in the crowd and praised the speech to Lincoln that evening, returned in later years to this terrible passage. For readers in his tradition, the address is a statement of debt.

  It is customary to choose between the merciful Lincoln and the prophetic one, but the choice mistakes the argument. The charity follows from the judgment. If the North had been innocent, it would have been entitled to punish, and forbearance would have been a favor, revocable at pleasure; because its mills and banks had profited from slavery, it was in no position to condescend. Nor does shared guilt mean equal guilt, for Lincoln leaves no doubt about which side sought to extend the institution.

  One should add that he frames the theology as a supposition. Some historians see in this the caution of a politician, others the humility of a man who had watched both armies claim divine endorsement and did not intend to make a third such claim. Shortly afterward, he wrote to a political acquaintance that he expected the speech to last, though not to be immediately popular, since people dislike being shown that their purposes differ from God’s. He anticipated resistance, in other words. What he did not anticipate was that a nation might evade a speech more effectively by admiring it.
