id: g12-tempests
title: Two Islands
genre: argument
use: practice
text: |
  Near the end of *The Tempest*, the magician Prospero, having gathered his enemies on the island he rules, forgives the brother who stole his dukedom. Shakespeare gives that brother, Antonio, no reply, and two productions this season, neither of which alters a syllable, have built opposite plays upon that silence.

  In Ingrid Solheim’s staging, the island is an abandoned theater and Prospero an exhausted director. Her Antonio sinks to his knees, too ashamed for speech, and when Prospero surrenders his magic the working lights come on, exposing the ropes behind every marvel. The play becomes an artist’s farewell, in which relinquishing power is the final proof of mastery. It is very beautiful, and its beauty is purchased at the expense of Caliban, the enslaved islander, who is played as a sulky stagehand. When he protests that the island was his by inheritance, he delivers the speech from behind a moving piece of scenery.

  Tunde Bakare, by contrast, sets the action on a sugar plantation. His Antonio remains silent because an armed spirit stands behind him, and the pardon is read from a prepared document, like the terms of a surrender. Caliban speaks his celebrated description of the island’s music in a hush that makes the Europeans seem deaf. When Prospero finally acknowledges Caliban as his own, a line Solheim treats as a confession of inner darkness, Bakare has him checking an item off an inventory.

  Bakare’s is the more intelligent production, but it has its own embarrassment: earlier in the last act, the spirit Ariel remarks that he would pity the prisoners if he were human, and Prospero, apparently chastened, resolves on mercy. No enemy is present to be impressed. A tyrant who is merely calculating has no use for such a moment, and Bakare hurries through it under a roll of drums.

  Traditionalists complain that the plantation imports politics into a fairy tale, although Shakespeare appears to have drawn on accounts of a shipwreck suffered by colonists bound for Virginia. They might equally complain that the theater imports biography, since the notion that Prospero is the retiring playwright arose long after his death, and he went on to collaborate on other plays. Neither director has found the original beneath the interpretations, and I doubt there is such a thing to find. Still, one may judge a reading by what it is obliged to muffle. See both, and listen hardest wherever the scenery starts to move or the drums begin.
allow: [Prospero, Solheim, Tunde, Bakare]
