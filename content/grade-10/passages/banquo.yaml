id: g10-banquo
title: Banquo Keeps His Counsel
genre: drama
use: practice
text: |
  *An imagined scene. Three witches have promised that Macbeth will be king and that Banquo’s descendants will be kings. Now King Duncan is murdered, and Macbeth wears the crown. Night; Banquo, in a gold chain that the new king has sent him, holds a sealed letter.*

  BANQUO: Here lies enough, in seven lines of ink,
  To pull a new-made monarch from his chair:
  What I heard promised on the heath, and how
  My friend, the night that good King Duncan died,
  Asked me to lend a hand. I told him no,
  And went to bed, and never called the guard.
  My wife stood over me until I wrote,
  And thrice has asked if Duncan’s son has word.
  Why, then, is my horse sleeping in the straw?
  Well, we have shared one blanket in the wars;
  Shall I be first to hang so old a friend?
  How handsomely that sounds! Now, Banquo, say
  The other thing, since none is by to hear.
  The prince will read, and wonder who stood by
  Upon that heath, and who was promised what,
  And measure out a second length of rope.
  We are two climbers, knotted at the waist,
  And I know what comes after, if he slips.

  *Enter Fleance, his young son, with a candle.*

  FLEANCE: You told me, sir, the hawk that takes the meat
  Has taken, though she knows it not, the leash.
  Is that the rule for men, or just for hawks?
  My tutor says I am to write it out.

  BANQUO: (*covering the chain*) For hawks, my boy. Who sent you here so late?

  FLEANCE: The king, who stopped me on the stair. He asked
  If we ride out tomorrow, and how far,
  And whether I go with you. He was kind.
  He measured with his hand how tall I’d grown.

  BANQUO: (*aside*) So does the woodsman, strolling through the grove,
  Lay a fond palm upon the tree he’ll fell.
  My boy still thinks the world is made of friends.
  Let him have one more night of thinking so.
  (*aloud*) He does us honor. Get you now to bed,
  And wear your mail tomorrow, for the cold.

  FLEANCE: Is iron warm, sir?

  BANQUO: Do as you are bid.

  *Exit Fleance.*

  Now send it, for the boy’s sake! Yet, once sent,
  It brings the judges riding to my door
  To ask me how I slept so soundly. No;
  Or rather, not tonight. The roads are foul.
  A truth so heavy will not spoil by keeping.
  I’ll go to supper, smile, and watch his face,
  And after we have had our ride, I’ll see.

  *He balances the letter on the sill, where the wind may drop it to the couriers’ yard or into the moat, and goes out without looking.*
allow: [Banquo, BANQUO, Fleance, FLEANCE]
