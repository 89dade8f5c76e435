id: g9-subtitles
title: In Defense of Reading Movies
genre: argument
use: test
text: |
  When a foreign film arrives in a new country, somebody must decide whether to print the dialogue along the bottom of the screen or replace the actors’ voices altogether. Germany, Italy, and Spain generally choose dubbing, while Sweden and the Netherlands prefer subtitles. Our school’s world cinema club has shown dubbed versions for years, and I believe that it should switch.

  An actor’s voice is half of the performance. A hesitation, a regional accent, or a sudden drop into formal grammar may carry the entire meaning of a scene. Even when we cannot understand the words, we can hear a daughter turn cold toward her father. Dubbing keeps the face and discards the breath, leaving us with an expensive kind of puppet.

  Members tell me that dubbing simply feels natural, but consider Spain. In 1941, its government required that foreign films be shown in Spanish. The requirement disappeared long ago, yet most Spanish moviegoers still choose dubbed versions, as their parents and grandparents did. What feels like nature may be only an arrangement that has been repeated until nobody remembers choosing it.

  There is an educational benefit as well. Europeans in subtitling countries tend to score higher in English than their neighbors in dubbing countries. When I first encountered this claim, I laughed, certain that differences in schooling would explain it. However, researchers who allowed for educational spending found that the advantage remained. I had not expected television to accomplish so much, but I now consider the question settled.

  The serious objection concerns access. For viewers with low vision or dyslexia, subtitles can turn a pleasure into an examination, and I have watched a friend give up on a film for precisely that reason. We cannot afford equipment for a second soundtrack, and our projector will not enlarge the lettering. We can, however, circulate the translated dialogue a week before every screening, so that anyone may read it at leisure, or have it read aloud, and arrive already knowing the conversation.

  Finally, remember Mr. Bell, who founded this club and always hoped that we would someday hear these films in their own voices. He unlocked the auditorium for us on snowy evenings, and he paid for the rentals himself when our budget was eliminated. He retires in June. Some members have threatened to quit if we switch, but he never walked out on us, and I cannot believe that we would walk out on him, or on the club that he built.
