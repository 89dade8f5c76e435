id: g9-quixote
title: The Knight Who Read Too Much
genre: information
use: practice
text: |
  Everyone knows one thing about Don Quixote, which is that he attacks windmills under the impression that they are giants, an episode that has the luck to come in chapter eight, while the bookmark is still moving. People who know only that chapter assume that Miguel de Cervantes wrote a long joke about a fool, and at first Cervantes may have assumed so too. What makes the novel great is the way it outgrows its own joke.

  The first part, published in Spain in 1605, is a parody of the romances of chivalry. An aging gentleman reads so many that he decides to become a knight himself. Where the traditional hero has divine ancestors and enchanted armor, Quixote has a skinny horse and a visor made of cardboard. His good intentions can also do real damage: he orders a farmer to stop beating a servant boy, accepts the man’s word of honor, and rides away, unable to imagine an oath being broken; the beating then resumes, harder than before.

  Yet something unexpected happens on the road, and it happens through conversation. Quixote’s squire, Sancho Panza, is a peasant who cannot read and who joins him because he has been promised an island. Over hundreds of pages, each man leaks into the other. The knight begins to quote proverbs and pay for his lodging, while the squire acquires a taste for glory. Achilles and Odysseus deliver magnificent speeches, but these two do something rarer: they listen.

  The second part, published ten years later, turns the joke around. Its characters have read the first part, and a duke and duchess invite the famous madman to their castle in order to stage elaborate humiliations. They even make Sancho governor of a pretended island, where he embarrasses them by ruling wisely. They spend a fortune on costumes and rearrange their lives around his fantasy, until it is hard to say who needs the doctor. And we, who have followed him laughing for hundreds of pages, are hardly saner.

  Some critics object that this sympathy is a modern invention, and they point out, correctly, that early readers found the book simply hilarious. But the ending is difficult to explain as farce. Quixote recovers his sanity, renounces his books, and prepares to die. It is the cure that everyone has been demanding, and nobody can bear it. Sancho, the practical man, stands weeping at the bedside, begging his master to get up and go out into the fields again. If the knight was unhorsed, he cries, it was because his squire fastened the saddle badly. I think that he believes it. The dream has changed owners, and the reader who came to laugh discovers that he, too, has been hoping for giants.
