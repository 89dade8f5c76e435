id: g10-mapmaker-sonnet
title: The Mapmaker to His Wife
genre: poem
use: practice
text: |
  When first we met, I drew you in a day,
  And, hardly glancing inland from the deck,
  Traced from an older chart each cape and bay
  Of that first love on whom I’d come to wreck.

  I inked the borders, gilded every name,
  And, where I had not traveled, put a rose;
  Then toured the town, my country in a frame,
  And lectured crowds on you. My guilt still grows.

  But thirty years ashore have spoiled my chart.
  Your rivers run where I had promised sand;
  There is a mountain range about the heart,
  And weather I shall never understand.

  Let younger men have maps, and count the cost
  Well spent. I have the country, and am lost.
