id: g12-forgery
title: The Forger’s Accent
genre: argument
use: test
text: |
  In 1937, the eminent historian Abraham Bredius hailed a newly discovered biblical scene as Vermeer’s masterpiece. It had in fact just been painted by Han van Meegeren, who confessed eight years later in order to escape the graver charge of having sold a national treasure to the Nazis. His later productions were so clumsy that their success requires explanation. By then, however, the museums had packed their genuine pictures away in shelters against the bombing, and a purchaser had little but recollection to set beside the thing on the easel. Ten minutes before a real Vermeer might have saved him a fortune.

  Most forgers, however accomplished, have an accent, which is that of the foreigner who gives himself away by never dropping a syllable, while the natives all around him mumble and interrupt themselves. A master can afford to botch a hand or change his mind halfway across the canvas, since nobody is going to ask whether he is himself. His imitator, who expects to be examined, hesitates over every stroke, and the hesitation dries with the paint.

  There is a philosophical defense of the trade. If a picture was beautiful on the day before the confession, it must be beautiful on the day after, since not a brushstroke has changed; those who withdraw their admiration are therefore confessing that they admired only a signature. The argument has long embarrassed critics, and undoubtedly there are snobs whom it describes.

  But consider two mountaineers who cross the same pass, a century apart, the second of whom may meet worse weather, display greater skill, and give a more truthful account of the journey. We nevertheless name the pass for the first, because after her there was a road, and villages that had been strangers began to trade. After Vermeer, there were things to be done with light that nobody had known could be done, whereas after his imitator, painters were exactly where they had been before.

  It does not follow that forgeries should be destroyed or hidden. Correctly labeled, they are incomparable documents, and there is considerable entertainment in strolling past them and wondering how the experts could have been so blind. I have enjoyed it often, and afterward I generally go upstairs to a small Dutch interior that I have loved for thirty years, and about whose authenticity I feel precisely the serene conviction that Bredius felt.
allow: [Bredius, Meegeren]
