id: g11-walden
title: Thoreau’s Laundry
genre: argument
use: practice
text: |
  Every few years someone discovers that Henry David Thoreau was a fraud: his cabin at Walden Pond stood less than two miles from Concord, on land belonging to his friend Emerson; he walked home for dinners; his family, it is said, did his washing. The prosecution rests, satisfied that a man who preached independence has been caught with clean shirts.

  The difficulty is that the principal witness for these revelations is Thoreau. He reports that he strolled to the village every day or two, that he entertained visitors, and that the railroad ran along the shore. He even begins building his house with a borrowed axe, remarking that he returned it sharper. A writer who hoped to pass for a hermit would hardly have left such evidence lying about.

  What he actually proposed was an experiment in accounting. The real price of anything, he maintained, is the quantity of life that must be exchanged for it. By that measure a farmer may be the prisoner of his barn, and a walker may reach a distant town before a passenger, who must first spend a day earning the fare. The walker, moreover, rides on the back of no laborer who wore himself out laying the track. Thoreau recorded his expenses to the fraction of a cent, so solemnly that the columns become a joke on bookkeeping, which can price his nails but has no line for his mornings. About six weeks of labor, he found, could support him for a year.

  This economy served a second idea, which was attention. The hours he rescued were spent watching ice, ants and thawing sand, in the Transcendentalist confidence that natural facts, observed closely enough, would disclose spiritual ones. Without that purpose his thrift would be mere stinginess; without the thrift, his attention would have remained a Sunday hobby. And the nearness of Concord was essential to both, since a man idle in the wilderness provokes nobody, while one idle beside the road dares every passerby to justify his hurry.

  There is a better objection than the laundry. Thoreau was healthy, educated and childless, and he could abandon poverty whenever he liked. When he lectures an Irish laborer, John Field, on the advantages of doing without butter and coffee, he forgets that he is a guest, sheltering from the rain, and that nobody has asked him to inspect the household. That chapter deserves our discomfort, but it limits his findings without canceling them, for they apply most exactly to those who have enough and cannot stop. As for the laundry, I suspect that it will stay popular, since nobody who has been scolded for three hundred pages can resist scolding back.
