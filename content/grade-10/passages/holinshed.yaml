id: g10-holinshed
title: What the Playwright Stole
genre: information
use: practice
text: |
  Shakespeare seldom invented a plot when he could borrow one, and his originality is easiest to measure where his debts are largest. For *Macbeth*, written around 1606, he opened Holinshed’s *Chronicles*, a massive history of England, Scotland and Ireland. There he found a young, ineffective King Duncan, and a Macbeth who kills him with the assistance of trusted friends, Banquo among them. This Macbeth then governs capably for ten years before declining into tyranny.

  The play alters nearly every circumstance. Duncan becomes elderly and revered, so that nobody can claim Scotland needed rescuing from him, and the decade of good government disappears. From a different part of the chronicle, concerning the earlier King Duff, Shakespeare took the idea of a ruler murdered while staying with a trusted subject. Banquo, meanwhile, is removed from the conspiracy. King James, the patron of Shakespeare’s company at the Globe, claimed Banquo as an ancestor, so the change was certainly prudent; but it also shrinks a faction to a married couple, shut up with something they can tell nobody.

  ---

  He could be equally ruthless in the opposite direction. In the Roman poet Ovid’s story of Pyramus and Thisbe, two lovers whisper through a crack in a wall, arrange to meet, and die through a misunderstanding involving a lioness and a bloodstained veil. Ovid ends by explaining that their blood darkened the mulberry forever. In *A Midsummer Night’s Dream*, Shakespeare hands this tragedy to amateur actors, who cast a man as the wall and have the lion reassure the audience. Yet the joke has an edge, because the young newlyweds who mock the performance have themselves just run away to a forest, and have escaped disaster largely by luck.

  ---

  Painters have treated Shakespeare as freely as he treated everyone else. Imagine a canvas of the moment after Duncan’s murder, a killing that the play keeps offstage. In the theater the scene is made principally of noises: an owl, broken whispers, and then a knocking at the gate. Our painter, who has no sound to work with, pushes the husband and wife into the bottom corner and surrenders most of the canvas to an enormous barred door, with a blade of morning light beneath it. Macbeth cowers and stares upward, as though the roof might open, while his wife studies his trembling lip like a crack in a dam.

  Nobody would call such a picture inaccurate for omitting the owl. An adaptation is an argument about what matters in its source, and the alterations are where the argument is conducted. Since artists alter what their contemporaries would no longer accept, each version is also a portrait of its period. The useful question is therefore less what an artist has taken than what the theft was for.
allow: [Holinshed, Pyramus, Thisbe]
