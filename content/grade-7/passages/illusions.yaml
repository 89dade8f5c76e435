id: g7-illusions
title: Teach the Eye to Doubt
genre: argument
use: test
text: |
  Draw two equal lines, and tip one with arrowheads pointing outward and the other with arrowheads pointing inward. One line will appear longer. Now measure them, put down the ruler, and look again. Although you know the truth, the illusion refuses to leave. I believe every science course should begin with that uncomfortable experience.

  Illusions occur because the brain does not simply record the world. It makes rapid guesses, using clues such as shadows and surroundings. A gray square in shadow looks lighter than an identical square in the open, because the brain corrects for the dimness. Usually such guesses serve us beautifully. An illusion is the rare moment when we catch the editor at work.

  Some teachers regard illusions as dessert, amusing but hardly nourishing. Their schedules are crowded, and I sympathize. Yet students who trust their eyes completely see little reason to measure anything. Last fall, I began three of my six classes with a week of illusions, choosing the classes by lottery. During later experiments, seventy percent of those students checked their measurements without being reminded. In the other classes, only forty percent did.

  The lesson also makes people kinder. One student told me that she argued less with her brother afterward. Surely the same would happen in every household.

  A more serious objection is that students might conclude that nothing can be known. If our senses deceive us, why believe anything at all? But remember how we discovered the error in the first place: we used a ruler. Illusions do not teach that truth is out of reach. They teach that reaching it requires instruments, patience, and other people to check our work. That is a fair description of science itself, and it can be delivered with two lines and a pencil.
