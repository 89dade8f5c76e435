id: g12-tempests
title: Two Islands
genre: argument
use: practice
text: |
  Near the end of *The Tempest*, the magician Prospero, having gathered his enemies on the island he rules, forgives the brother who stole his dukedom. Shakespeare gives that brother, Antonio, no reply, and two productions this season, neither of which alters a syllable, have built opposite plays upon that silence.

  In Ingrid Solheim’s staging, the island is an abandoned theater and Prospero an exhausted director. Her Antonio sinks to his knees, too ashamed for speech, and when Prospero surrenders his magic the working lights come on, exposing the ropes behind every marvel. The play becomes an artist’s farewell, in which relinquishing power is the final proof of mastery. It is very beautiful, and its beauty is purchased by hiding the old man’s cruelty. When he promises to rack Caliban, the enslaved islander, with cramps, he delivers the speech from behind a moving piece of scenery.

  Tunde Bakare, by contrast, sets the action on a sugar plantation. His Antonio remains silent because an armed spirit stands behind him, and the pardon is read from a prepared document, like the terms of a surrender. Caliban speaks his celebrated description of the island’s music in a hush that makes the Europeans seem deaf. When Prospero finally acknowledges Caliban as his own, a line Solheim treats as a confession of inner darkness, Bakare has him seize the man by the collar, like a constable at the end of a chase.

  Bakare’s is the better production, since one leaves it so much less comfortable than one arrived. But it has its own embarrassment: earlier in the last act, the spirit Ariel remarks that he would pity the prisoners if he were human, and Prospero, apparently chastened, resolves on mercy. A tyrant, surely, holds to his design and does not drop it in an instant, so Bakare hurries through the exchange under a roll of drums.

  Traditionalists complain that the plantation imports politics into a fairy tale, although Shakespeare appears to have drawn on accounts of a shipwreck suffered by colonists bound for Virginia. They also forget that fairy tales, with their jealous queens and captive servants, have been about who rules whom for as long as they have been told. Neither director has found the original beneath the interpretations, and I doubt there is such a thing to find. Still, one may judge a reading by what it is obliged to muffle. See both, and listen hardest wherever the scenery starts to move or the drums begin.
allow: [Prospero, Solheim, Tunde, Bakare]
