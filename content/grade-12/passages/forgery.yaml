id: g12-forgery
title: The Forger’s Accent
genre: argument
use: test
text: |
  In 1937, the eminent historian Abraham Bredius hailed a newly discovered biblical scene as Vermeer’s masterpiece. It had in fact just been painted by Han van Meegeren, who confessed eight years later in order to escape the graver charge of having sold a national treasure to the Nazis. What astonishes visitors today is less the fraud than its success, for the heavy-lidded faces look nothing like Vermeer’s and a good deal like those of film stars of the 1930s.

  We should resist the gratifying inference that our eyes are better. A forger reproduces what his period notices in an old master and fills the remainder, unconsciously, with what his period takes for granted. His contemporaries, sharing the accent, cannot hear it; their grandchildren hear little else. Van Meegeren enjoyed the further advantage that Bredius had predicted the discovery of just such a religious painting. And once the first forgery had been admitted to the catalog, it became part of the standard against which the next was judged, so that he could afford to grow steadily worse.

  The forger’s own defense was philosophical. If the picture was beautiful on the day before his confession, he reasoned in effect, it must be beautiful on the day after, since not a brushstroke had changed; those who withdrew their admiration were therefore confessing that they had admired only a signature. The argument has embarrassed critics ever since, and undoubtedly there are snobs whom it describes.

  It assumes, however, that what we admire in a painting is exclusively a surface. But we also admire an accomplishment, and an accomplishment cannot be assessed without knowledge of its circumstances. A runner’s time means one thing if she covered the course and another if she took the subway, although the figures on the clock are identical. Vermeer had to discover how light might be made to rest on a wall, whereas his imitator could look up the answer. To revise one’s estimate on learning which has occurred is no more snobbish than to revise any other judgment in the light of evidence.

  It does not follow that forgeries should be destroyed or hidden. Correctly labeled, they are incomparable documents, recording precisely what one age wished another to have been. They also administer a useful caution. It is often said that forgeries invariably betray themselves within a generation or two, but the evidence for this comforting maxim consists, necessarily, of the ones that did. The others are hanging in good light, teaching us what the masters looked like.
allow: [Bredius, Meegeren]
