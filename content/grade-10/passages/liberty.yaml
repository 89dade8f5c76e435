id: g10-liberty
title: Inheritance or Birthright?
genre: information
use: practice
text: |
  Magna Carta began as a failure. Sealed by King John in 1215 to pacify his rebellious barons, it was annulled by the pope within three months, and much of it concerned such matters as inheritance fees and fish traps. One clause, however, promised that no free man would be imprisoned except by the lawful judgment of his equals or the law of the land. Although many English peasants were not then legally free, later generations stretched the words until they covered everybody.

  That history suited Edmund Burke, whose *Reflections on the Revolution in France* appeared in 1790. Liberty, he argued, is an inheritance, accumulated gradually and held in trust for descendants. Because no individual is as wise as the experience of centuries, a constitution should be repaired like an old house, with the family still living inside. It is an attractive picture, but those who sleep in the dry rooms can always find a reason to send the builders away until next year. Burke warned that the French, having demolished their house, would end up obeying a general. Napoleon seized power nine years later, although Burke’s admirers should remember that the feudal dues swept away by the revolution never returned.

  Thomas Paine replied in *Rights of Man* that the dead have no authority over the living. Rights belong to people because they are human, he insisted, and a charter that claims to grant them implies that they can be taken back. Beneath this quarrel lay a deeper one, for Burke revered government as a wise contrivance for meeting human wants, while Paine thought it at best a necessary evil. Talk of natural rights, however, is hard to fence in. Many signers of the American Declaration of Independence held people in slavery, yet within a year Black petitioners in Massachusetts were using its phrases to demand freedom.

  The followers were frequently less scrupulous than the leaders. Imagine two handbills pasted on one London wall. The first announces, “Paine once made corsets, so his politics are worthless. England must keep every law exactly as it stands, or else be governed by the mob.” The second answers, “The king made a speech in January and bread went up in February, so royal speeches breed famine. I have met two greedy judges, and therefore all judges are thieves.”

  Between them hangs a cartoon. It shows Liberty as a shivering woman beside an enormous oak labeled *Constitution*. A gentleman in spectacles forbids her to touch even the dead branches, while a man in a red cap offers to warm her by setting fire to the trunk. Their words are printed underneath. “My grandfather never gave way to yours,” says the gentleman, and the other replies, “Nor mine to yours, whatever it was about.” At Liberty’s feet lies a small pruning saw. “They tell me it is mine,” she says, “but nobody has shown me which end to hold.”

  The cartoon is unfair to both thinkers, since nobody would guess from it that they had once spoken up alike for the American colonists. Of the two, it is Paine whom one would like to be right, for he wanted liberty for everybody at once. But he never shows what will hold it up, and Burke does.
allow: [Magna, Carta]
