id: g10-banquo
title: Banquo Keeps His Counsel
genre: drama
use: practice
text: |
  *An imagined scene. Three witches have promised that Macbeth will be king and that Banquo’s descendants will be kings. Now King Duncan is murdered, and Macbeth wears the crown. Night; Banquo holds a sealed letter.*

  BANQUO: Here lies enough, in seven lines of ink,
  To pull a new-made monarch from his chair:
  What I heard promised on the heath, and how
  My friend grew pale, and who was late awake
  The night that Duncan died. It needs a horse,
  And Duncan’s son in England knows it all.
  Why, then, is that horse sleeping in the straw?
  I have no proof. A man may well look pale.
  And we have shared one blanket in the wars;
  Shall I hang such a comrade on a guess?
  How handsomely that sounds! Now, Banquo, say
  The other thing, since none is by to hear.
  The sisters sowed two seeds in that one field,
  And his has sprouted. If I call the law
  To plow his harvest under, what of mine?
  I need not stir. I am the patient crow
  That sees the ram run blindly for the cliff.

  *Enter Fleance, his young son, with a candle.*

  FLEANCE: You told me, sir, a sentry who sees fire
  And does not shout has helped to burn the town.
  Is that the rule in peace, or just in war?
  My tutor says I am to write it out.

  BANQUO: It is the rule. Who sent you here so late?

  FLEANCE: The king, who stopped me on the stair. He asked
  If we ride out tomorrow, and how far,
  And whether I go with you. He was kind.
  He measured with his hand how tall I’d grown.

  BANQUO: (*aside*) So does the woodsman, strolling through the grove,
  Lay a fond palm upon the tree he’ll fell.
  Yet if I warn the child, he’ll say, “Since when?”
  And I would face the ax before those words.
  (*aloud*) He does us honor. Get you now to bed,
  And wear your mail tomorrow, for the cold.

  FLEANCE: Is iron warm, sir?

  BANQUO: Do as you are bid.

  *Exit Fleance.*

  Now send it, for the boy’s sake! Yet, once sent,
  It makes young Malcolm king, and Malcolm’s sons,
  And my boy lives to hold their stirrups. No;
  Or rather, not tonight. The roads are foul.
  A truth so heavy will not spoil by keeping.
  I’ll go to supper, smile, and watch his face,
  And after we have had our ride, I’ll see.

  *He balances the letter on the sill, where the wind may drop it to the couriers’ yard or into the moat, and goes out without looking.*
allow: [Banquo, BANQUO, Fleance, FLEANCE]
