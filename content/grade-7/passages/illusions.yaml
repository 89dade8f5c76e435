id: g7-illusions
title: Teach the Eye to Doubt
genre: argument
use: test
text: |
  Draw two equal lines, and tip one with arrowheads pointing outward and the other with arrowheads pointing inward. One line will appear longer. Now measure them, remind yourself that the arrowheads are responsible, and look again. Although you understand the trick, the illusion refuses to leave. I believe every science course should begin with that uncomfortable experience.

  Illusions occur because the brain does not simply record the world. It makes rapid guesses, using clues such as shadows and surroundings. Usually such guesses serve us beautifully. An illusion is the rare moment when we catch the editor at work.

  Two years ago, I began my three morning classes with a week of illusions and taught my three afternoon classes as usual. I told everyone about the trial and graded the tests myself. In June, the morning students recalled seventy percent of our unit on the senses, while the others recalled only forty. The next fall I tried again with new students, and the results were nearly identical.

  The lesson has other benefits. Our art teacher scored the sketches of all six classes, and the morning groups were clearly more accurate about size and shadow. Illusions also make students ask more questions. One boy raised his hand four times on a single Tuesday, and surely the same would happen anywhere.

  A serious objection is that students might conclude that nothing can be known. If our senses deceive us, why believe anything at all? Ms. Ortiz, who runs the chemistry classes down the hall, has the best reply. “How did they discover the error in the first place?” she asks. “They used a ruler. Truth is within reach, but reaching it requires instruments and patience.” That is a fair description of science itself, and it can be delivered with two lines and a pencil.
