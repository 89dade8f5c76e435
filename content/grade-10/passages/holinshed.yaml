id: g10-holinshed
title: What the Playwright Stole
genre: information
use: practice
text: |
  Shakespeare seldom invented a plot when he could borrow one, and his originality is easiest to measure where his debts are largest. For *Macbeth*, written around 1606, he opened Holinshed’s *Chronicles*, a massive history of England, Scotland and Ireland. There he found a young, ineffective King Duncan, and a Macbeth who kills him with the assistance of trusted friends, Banquo among them. This Macbeth then governs capably for ten years before declining into tyranny.

  The play alters nearly every circumstance. Duncan becomes elderly and revered, so that whoever wears the crown after him must be measured against his memory, and Macbeth’s reign of seventeen years is squeezed into what feels like months. From a different part of the chronicle, concerning the earlier King Duff, Shakespeare took the idea of a ruler murdered while staying with a trusted subject. Banquo, meanwhile, is removed from the conspiracy. King James, the patron of Shakespeare’s company at the Globe, claimed Banquo as an ancestor, so the playwright had little choice; but the change also shrinks a faction to a married couple, shut up with something they can tell nobody.

  ---

  He could be equally bold in the opposite direction. The Roman poet Ovid needs little more than a hundred lines for Pyramus and Thisbe, two lovers who whisper through a crack in a wall, arrange to meet by moonlight, and die through a misunderstanding involving a bloodstained veil. In *A Midsummer Night’s Dream*, Shakespeare spreads the tale over a casting, a rehearsal and most of the last act. Having no curtain to drop on his corpses, he makes that lack the joke, and the amateur playing Pyramus, who has stabbed himself at great length, gets up again to offer an epilogue. Yet the joke has an edge, because the noble spectators interrupt and jeer, while the workmen go on doing their courteous best to please.

  ---

  Painters have treated Shakespeare as freely as he treated everyone else. Imagine a canvas of the moment after Duncan’s murder, a killing that the play keeps offstage. In the theater the scene is made principally of noises: an owl, broken whispers, and then a knocking at the gate. Our painter, who has no sound to work with, pushes the husband and wife into the bottom corner and surrenders most of the canvas to an enormous barred door, with a blade of morning light beneath it. Macbeth cowers and stares upward, as though the roof might open, while his wife studies his trembling lip like a crack in a dam.

  Nobody would call such a picture inaccurate for omitting the owl. The useful question about any adaptation is what the artist was unable to do, and what was invented instead. Since artists also alter what their contemporaries would no longer accept, each version is a portrait of its period. Still, a theft is a theft. Holinshed and his fellow compilers labored for years, and of every thousand people who can quote the play, scarcely one could name them.
allow: [Holinshed, Pyramus, Thisbe]
