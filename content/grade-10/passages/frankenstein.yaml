id: g10-frankenstein
title: The Crime in Frankenstein
genre: argument
use: practice
text: |
  Everyone knows the moral of *Frankenstein*, since generations of teachers have boiled it down to fit a blackboard: there are secrets that science should leave alone. Mary Shelley, who began the novel at eighteen and published it in 1818, has consequently been summoned as a witness against nearly every invention since. I believe that she has been called to the wrong trial. Her subject is less the arrogance of making a life than the abandoning of one, by a young man so petted from the cradle that he expects only to receive care, and never to give it.

  Consider how little attention the experiment receives. The animation of the creature occupies about a paragraph, and the method is withheld altogether. What Shelley describes minutely is the aftermath, in which the creature reaches out a hand and Victor, his maker, runs downstairs. A novelist chiefly alarmed by laboratories would surely have spent longer in one.

  The architecture of the book points the same way. It is built like a set of nested boxes, with the explorer Walton’s letters enclosing Victor’s narrative, and Victor’s enclosing the creature’s. At the center, where we expect the horror to be kept, we discover someone secretly gathering firewood for a poor family and learning language through a gap in their wall. He kills only after that family has driven him away, and after he has been shot for rescuing a drowning girl. By delaying this testimony, Shelley lets us take Victor and his admirer Walton on trust, and then makes us wonder what else they have misreported.

  It will be objected that Victor himself warns Walton against the pursuit of knowledge, and so he does, eloquently. But we should ask what state he is in. He has been hauled off the Arctic ice, starved and feverish, with only weeks to live, and such a man is a poor authority on where his life went wrong. His earlier conduct tells us more. He remains silent while the servant Justine is condemned for a murder that he believes his creature committed. He assures himself that the court will acquit her unaided, just as he had hoped that the creature would simply go away.

  I grant that a few experiments carry such risks that nobody should attempt them. But most do not, and Shelley’s lesson matters for us, who make more powerful things than Victor did. The popular moral asks only that we stop inventing, which we shall never do, and so it costs nothing to applaud. Shelley’s actual demand is more uncomfortable: that we stay in the room.
