id: g11-orchard
title: On Wild Apples and Borrowed Opinions
genre: argument
use: practice
text: |
  *An original essay in the Transcendentalist manner*

  My neighbor, who keeps an orchard, informs me that an apple will not come true from seed. Plant the pips of the finest fruit in Massachusetts, and every one will produce a tree that the world has never seen before, and generally a sour one. He therefore trusts nothing to seed, but cuts a twig from an approved variety and binds it upon a young root, which must labor in the dark thereafter to publish another tree’s opinions.

  I have walked through colleges that were managed upon the same principle. We take a child, who is an unprecedented event, and hasten to graft him with some respectable ancient before he can commit an originality, since a known fruit can be weighed and graded on examination day. The operation commonly succeeds. He bears early, he bears uniformly, and he may go to his grave without having once tasted himself.

  Yet ask the orchardist where his approved variety originated, and he will confess that it was found behind a stone wall, where nobody had thought it worth improving. Every authority was once a seedling. I honor the prophets, and any of us might bear as well as they. But they ripened in the weather of their own century, and answered the questions that it asked; we repeat their answers to a morning that has asked us something else.

  My neighbor objects that he has a family to feed, and that not one wild tree in a thousand is fit for the table. I grant his figures, and in October I am glad enough of his pies. But his hundred trees are all one tree, and the blight that finds one has found them all. Nor do I believe the thousand are wasted; I have eaten, on a November hillside, wild fruit that three cruel frosts had made magnificent. Its fellows, kept snug in my cellar just as long, stayed sour to the last. Perhaps what we call a failure has only been too well sheltered.

  Do not suppose that I am recommending mere oddity. The man who studies his neighbors in order to contradict them is grafted as surely as the rest, only upside down. The wild tree is not trying to be different; it is attending to the sun. The same light falls upon the whole hillside, and because each root answers it honestly, no two answers are alike. Go down far enough into what is your own, and you will strike what is universal. And if you nod at all this, and live tomorrow exactly as you lived today, my knife has only scratched your bark.
allow: [orchardist]
