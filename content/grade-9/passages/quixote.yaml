id: g9-quixote
title: The Knight Who Read Too Much
genre: information
use: practice
text: |
  Everyone knows one thing about Don Quixote: he attacks windmills under the impression that they are giants. The episode has shrunk to three words, “tilting at windmills,” which can be carried about by people who would never lift the book. Those who know only that chapter assume that Miguel de Cervantes wrote a long joke about a fool, as I did for years, and at first Cervantes may have assumed so too. What makes the novel great is the way it outgrows its own joke and becomes the history of a friendship.

  The first part, published in Spain in 1605, is a parody of the romances of chivalry. An aging gentleman reads so many that he decides to become a knight himself, in a visor made of cardboard. Where the traditional hero rides for years without opening a purse, Quixote is asked to pay for his bed and supper, and protests that his books mention no such thing. His good intentions can also do real damage: he orders a farmer to stop beating a servant boy, accepts the man’s word of honor, and rides away, unable to imagine an oath being broken; the beating then resumes, harder than before.

  Yet something unexpected happens on the road, and it happens through conversation. Quixote’s squire, Sancho Panza, is a peasant who cannot read and who joins him because he has been promised an island. Over hundreds of pages, each man leaks into the other. The knight begins to quote proverbs and pay for his lodging, while the squire acquires a taste for glory. Achilles and Odysseus deliver magnificent speeches, but these two do something rarer: they listen.

  The second part, published ten years later, turns the joke around. Its characters have read the first part, and a duke and duchess invite the famous madman to their castle in order to stage elaborate humiliations. They even make Sancho governor of a pretended island, where he embarrasses them by ruling wisely. They own everything except something to believe in, and they watch him as hungry people watch a diner through a window. We, who have followed him laughing for hundreds of pages, have our noses against the same glass.

  Some critics object that this sympathy is a modern invention, and they point out, correctly, that early readers found the book simply hilarious. But the deathbed scene is difficult to explain as farce. Tears and wills can be played for laughs, but the knight also takes back his real name, Alonso Quixano, and no mere clown is granted such dignity. Sancho stands weeping beside him. If his master was unhorsed, he cries, it was because the squire fastened the saddle badly. I do not think that this is a kindly fib. I think that he has lain awake going over those straps, as any of us would who was losing a friend.
allow: [Alonso, Quixano]
