id: g11-orchard
title: On Wild Apples and Borrowed Opinions
genre: argument
use: practice
text: |
  *An original essay in the Transcendentalist manner*

  My neighbor, who keeps an orchard, informs me that an apple will not come true from seed. Plant the pips of the finest fruit in Massachusetts, and every one will produce a tree that the world has never seen before, and generally a sour one. He therefore trusts nothing to seed, but cuts a twig from an approved variety and binds it upon a young root, which must labor in the dark thereafter to publish another tree’s opinions.

  I have walked through colleges that were managed upon the same principle. We take a child, who is an unprecedented event, and hasten to graft him with some respectable ancient before he can commit an originality. The operation commonly succeeds. He bears early, he bears uniformly, and he may go to his grave without having once tasted himself.

  Yet ask the orchardist where his approved variety originated, and he will confess that it was found behind a stone wall, where nobody had thought it worth improving. Every authority was once a seedling. We honor the prophets for having listened to no voice but the inward one, and we propose to resemble them by listening to no voice but theirs. Imitation is thus the one tribute that misses its object entirely.

  My neighbor objects that he has a family to feed, and that not one wild tree in a thousand is fit for the table. I grant his figures, and in October I am glad enough of his pies. But he speaks of what the market can use, and I of what the tree is for. Nor do I believe the thousand are wasted; I have eaten, on a November hillside, with the wind in my teeth, fruit that was magnificent there and intolerable when I brought it to my desk. Perhaps what we call a failure is frequently a thing tasted in the wrong place.

  Do not suppose that I am recommending mere oddity. The man who studies his neighbors in order to contradict them is grafted as surely as the rest, only upside down. The wild tree is not trying to be different; it is attending to the sun. The same light falls upon the whole hillside, and because each root answers it honestly, no two answers are alike. Go down far enough into what is your own, and you will strike what is universal. And if you find yourself persuaded by all this, be a little suspicious, and feel along your bark for my knife.
allow: [orchardist]
