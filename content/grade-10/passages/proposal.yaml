id: g10-proposal
title: A Plan for the Relief of the Comfortable
genre: argument
use: practice
text: |
  *An original pamphlet in the eighteenth-century manner*

  No feeling person can walk through this capital without being distressed by the sufferings of the rich, who are obliged, merely in passing from the carriage to the door, to look at the poor. I have known a gentleman so affected by a barefoot child leading a thin donkey that he sent out a blanket for the donkey, and could scarcely finish his second pheasant. The child told me that it was not her turn to eat until Thursday, which shows how fond the poor are of games. Having considered this evil for several afternoons, I humbly offer a remedy.

  I propose that a painted canvas, nine feet high, be erected along both sides of every fashionable street, representing cottagers in excellent health. The actual inhabitants would be stationed behind it, where they might be usefully employed in holding it up. Those who expire in this service shall be described in the parish records as having retired from public life.

  The advantages are numerous. First, I calculate that the whole may be accomplished for ninety thousand pounds a year, of which a full five thousand will go on canvas, the remainder supporting the necessary commissioners. Second, the canvas will shelter the poor from the wind, whenever it blows from that direction. Third, since Parliament has always measured poverty by the quantity it happens to notice, the condition will be abolished by Easter.

  A lady of my acquaintance, who has unfortunately been taught to read, raises an objection. “You call these people too dull to argue, and you seize their pamphlets,” she writes; “you call them too idle to unite, and you forbid their meetings; you call them too feeble to resist, and you double the guard. You have used the same method with my sex. Who builds so high a cage, sir, for a bird that cannot fly?” I have examined this argument closely, and am able to report that it is well constructed, and must therefore have been written by her brother.

  Other projectors have suggested that we might pull down the fences that we have put around the village commons, and let these people go home and keep a cow. I have no patience with such fantastical schemes, which have nothing to recommend them except that they would work. My own has the superior merit of requiring no alteration in anybody who matters.

  I anticipate only one difficulty, which is that the people behind the canvas may continue to be audible. One of them calls out nightly that he cannot feel his hands, which must be a great comfort in this weather. For such noises I am preparing a second pamphlet, recommending a quarrel with France, since no groan can be heard over a drum.

  I declare, in conclusion, that I have no private interest in the matter, and am moved entirely by love of my country. The canvas warehouse in Thames Street belongs to my wife.
