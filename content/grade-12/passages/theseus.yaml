id: g12-theseus
title: The Second Ship
genre: argument
use: practice
text: |
  The Athenians, according to Plutarch, preserved the ship of Theseus by replacing its timbers as they decayed, and philosophers disputed whether it remained the same vessel. Most people, offered this puzzle, say that it did; we are ourselves continually rebuilt, and would like to think we survive the process. Thomas Hobbes supplied the complication that makes the problem interesting. Suppose that someone had collected the discarded planks and reassembled them in their original order. There are now two ships, one possessing the continuous history and the other the original material, and they cannot both be the ship of Theseus, since they are plainly not each other.

  Notice what is peculiar here. Had the repairs never been made, and the ship simply been dismantled and reassembled, we would unhesitatingly call the result the original. Had the old planks been burned, we would say the same of the repaired vessel. Each candidate is good enough in the absence of the other. It appears, then, that whether the ship in the harbor is the original depends on what somebody has been doing in a distant shed, a conclusion that should make us suspect the question.

  I suggest that once we know where every plank has been, there is no further fact of which we are ignorant. What remains is a decision, and decisions answer to purposes. An archaeologist studying ancient tool marks should go to the shed, whereas a priest conducting the annual voyage should go to the harbor. They would disagree only if each were foolish enough to want the other’s ship.

  It will be objected that a decision, once made, must hold everywhere. But the start of adulthood is a convention, and we have excellent reasons for setting it at one birthday for driving and another for voting. A court that must determine which vessel is covered by an insurance policy can reason well or badly, provided that it asks what the policy was for.

  A more formidable objection is that the solution will not travel. Tell me that tomorrow two people will wake, one with my memories and the other with my body, and I cannot believe that which of them must keep the vow I made today is a matter for a committee. I have no answer to this, except to observe that the strength of a conviction is no measure of its truth, and that a ship, if it could think, would doubtless feel the same. Whether that is enough, you who have also given your word must now judge for yourself.
