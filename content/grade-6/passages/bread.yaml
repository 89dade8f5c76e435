id: g6-bread
title: Night Shift
genre: story
use: test
text: |
  My father sleeps through everything. He slept through my science fair, my spring concert, and most of my twelfth birthday. He works nights at a bakery, so I understood the reason, but understanding is a thin blanket. When our teacher assigned an essay about a parent’s job, I told her mine would be extremely short.

  Still, research was required, and so one Friday at midnight I followed him through the bakery’s back door. I brought a notebook and my most unimpressed expression.

  The ovens yawned, and the mixers grumbled in their corner. My father, who shuffles around our apartment like a ghost, was suddenly everywhere at once. He could slap a mound of dough and announce that it needed six more minutes. Grown men asked his opinion and hurried away to obey it.

  Around three, he sent me to his locker for a clean apron. Taped inside the door was the program from my concert, its edges soft with handling. Beside it hung a photograph of my science project.

  “You must be the clarinet,” said a woman carrying trays. “Your mother recorded it for him. We’ve heard that solo every night since April.” She lowered her voice. “We all know where the squeak is, but he claims there isn’t one.”

  I stayed there considerably longer than it takes to find an apron.

  We walked home at sunrise, sharing a loaf too hot to hold. He asked whether I had collected enough for my short essay, and I said I might need additional paper.

  That afternoon, my friends came by, bouncing a basketball in the hallway. I was out the door in a second. “Quiet,” I said. “My father’s sleeping.”
