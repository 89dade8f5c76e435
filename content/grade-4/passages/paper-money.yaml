id: g4-paper-money
title: Making a Dollar
genre: information
use: practice
picture: <dollar-banknote>
text: |
  Leave a spelling test in your pocket on laundry day, and it turns to mush. Leave a dollar bill, and it comes out clean. Why? Ordinary paper is made from wood. The paper in American money is three-fourths cotton and one-fourth linen, and its threads are matted so closely that they do not wash apart.

  Making a bill takes several steps. First, artists called engravers cut the design into steel, peering through a magnifying glass. The design is copied onto printing plates. Next, a press prints the green backs on large sheets. After the ink has dried for about three days, the fronts are printed. Then cameras check each sheet for smudges. Finally, every bill gets its own serial number, and the sheets are sliced apart.

  The government has a problem, however. Some people try to make counterfeit, or fake, money. To stop them, designers hide clues in the larger bills. Hold a twenty up to the light, and a faint second portrait appears. But crooks catch up, so no design is safe for long. The twenty got a new look in 1998. Just five years later, it got another.

  This paper is so tough that a bill can stay in use for more than five years. Still, it wears out. Banks send limp, torn bills back to be shredded. Some of the shreds are turned into compost, so an old dollar may end up helping to grow a tomato.
