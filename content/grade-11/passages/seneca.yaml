id: g11-seneca
title: A Word on the Ninth Resolution
genre: argument
use: practice
text: |
  *An imagined speech. At Seneca Falls in 1848, the demand for the vote was the only resolution that did not pass unanimously.*

  Friends, I had not intended to speak, having been assured from childhood that I should dislike it. But several whom I honor have advised us to withdraw the ninth resolution, lest by asking for the ballot we make our other demands ridiculous, and I find that I must answer them.

  I sew gloves in this county, and have done so for fourteen years. When I was single, the law considered me competent to receive my wages; on the morning I married, it discovered that I was not, though it thought me wise enough that same hour to promise away my life. My husband is a just man, and hands the money back to me every Saturday, and then lingers, in spite of himself, until I have told him how good he is. I mention this because I shall be told that most husbands are just. I believe it, but what I hold by his kindness I hold by accident, and my neighbor, who sews as well as I do, was less fortunate in her accident; her week’s work may be admired any Sunday, in the form of a silk waistcoat.

  We are told that we possess influence, which is a finer thing than power. If it is so much finer, I marvel that no gentleman has ever offered to exchange. We are told that politics is too muddy for us, and we are told it by those whose floors we scrub. We are told that we were created for a lower station, and we are told it by men who stand up every Fourth of July and declare it self-evident that nobody was.

  Now to our cautious friends, whose fears I do not despise. They observe that the legislature has this very spring allowed married women to keep inherited property, and they ask why we should endanger such progress by impatience. I am grateful for that statute. But what one legislature has given, the next may take away, and which member will lose his seat for taking it? The other resolutions are the furniture of a house, and the ninth is the key. You may furnish the rooms as handsomely as you please, but while another person carries the key, you are a lodger.

  Certainly we shall be laughed at. We shall be laughed at if we ask for half, and laughed at if we ask for the whole; and since the price is identical, I was brought up too economically to take the smaller parcel. Let the resolution stand.
