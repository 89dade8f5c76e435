id: g7-curtain-boy
title: The Curtain Boy
genre: story
use: practice
text: |
  In the summer of 1858, my employment was to keep the government from fainting. Every morning I hauled buckets of chloride of lime up the stairs of Parliament and drenched the curtains on the river side. The mixture burned my knuckles raw, and it troubled the stink about as much as a whisper troubles a thunderstorm.

  I hardly noticed the smell myself, having been raised beside it in Lambeth. We dipped our kettle in that river. Lambeth also taught me to save every crust and candle end, as I do still. Four years earlier the cholera had taken my brother Sam, and no gentleman had crossed the bridge to inquire about it.

  One afternoon a committee came stampeding out of its room, handkerchiefs clamped to every distinguished nose. The last to emerge was Sir Edmund Crale, who had made three speeches against the cost of sewers. He collapsed on a bench, level with my blistered fingers.

  “This air is poison, boy,” he gasped. “It is a national emergency! Nobody could be expected to endure it for another week.”

  “No, sir,” I said. “We found the first twelve years the hardest.”

  I expected to be dismissed on the spot. Instead, he chuckled and said that I belonged on the stage. Then he noticed my fingers and stopped. He asked where I lived, and I pointed through the dripping curtain. He asked whether my family was well, and I told him how many of us there used to be.

  The bill passed that summer, with Sir Edmund voting in favor. My mother always maintained that our loss had softened his heart, and she told the entire street so. I believe it was his nose that voted, for he never asked my name. But when the workmen finally came and turned our lane into a swamp, I carried water to them without being paid. A drain runs just as well, whatever the reason it was built.
allow: [Lambeth, Crale]
