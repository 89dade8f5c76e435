id: g9-subtitles
title: In Defense of Reading Movies
genre: argument
use: test
text: |
  When a foreign film arrives in a new country, somebody must decide whether to print the dialogue along the bottom of the screen or replace the actors’ voices altogether. Germany, Italy, and Spain generally choose dubbing, while Sweden and the Netherlands prefer subtitles. Our school’s world cinema club has shown dubbed versions for years, and I believe that it should switch.

  An actor’s voice is half of the performance. A hesitation, a regional accent, or a sudden drop into formal grammar may carry the entire meaning of a scene. Even when we cannot understand the words, we can hear a daughter turn cold toward her father. Dubbing keeps the face and discards the breath, leaving us with an expensive kind of puppet.

  Dubbing also conceals its own alterations: because the original has been erased, nobody in the audience can check it. Censors in Franco’s Spain understood this perfectly, and they rewrote inconvenient dialogue as they pleased. A subtitle can lie too, but it must lie in the presence of a witness, since anyone who knows the language can hear the difference.

  There may be an educational benefit as well. Europeans in subtitling countries tend to score higher in English than their neighbors in dubbing countries. I would not lean heavily on this fact, for those countries also differ in their schools and in how much they need a second language. Still, it would be strange if thousands of hours of listening taught nothing.

  The serious objection concerns access. Subtitles pull the eye from the picture, and for viewers with low vision or dyslexia they can turn a pleasure into an examination. I spent two years running the club’s projector, and I have watched a friend give up on a film for precisely that reason. We should therefore keep a dubbed soundtrack available through headphones. But we should remember that deaf students have been shut out of our screenings all along, and that for them the printed line is the open door.

  Some members simply say that subtitles make a film feel foreign. They do, and the film is foreign. We did not found a world cinema club in order to be assured that everybody on earth sounds like a radio announcer from Ohio. For two hours a month, we can afford to be the ones who are slightly behind, leaning forward, working to keep up. Much of the world has that experience every day, and it may be the most useful thing the movies can teach us.
