id: g10-mapmaker-sonnet
title: The Mapmaker to His Wife
genre: poem
use: practice
text: |
  When first we met, I drew you in a day,
  As sailors sketch a coastline from the deck:
  A cape, a pleasant hill, a sheltered bay,
  And not one rock on which a man might wreck.

  I inked the borders, gilded every name,
  And, where I had not traveled, put a rose;
  Then hung the finished country in a frame
  And lectured you on you. My guilt still grows.

  But thirty years ashore have spoiled my chart.
  Your rivers run where I had promised sand;
  There is a mountain range about the heart,
  And weather I shall never understand.

  Let younger men have maps, and count the cost
  Well spent. I have the country, and am lost.
