id: g3-the-show-goes-on
title: The Show Goes On
genre: drama
use: practice
picture: <top-hat>
text: |
  **Scene 1** *(Backstage at the school talent show.)*

  **OMAR:** I have practiced my magic act for six weeks. Nothing can go wrong. The judges can love it or hate it. It’s all the same to me.

  **JUNE:** Do you want a helper? I’m good at making things up. *(Her shirt says ALASKA.)*

  **OMAR:** No, thanks. A great magician works alone. *(He grabs his hat and marches off. His toy rabbit slips out through a rip. June spots it too late.)*

  **Scene 2** *(Onstage, a minute later.)*

  **OMAR:** I will now pull a rabbit from this hat! *(He reaches in. He reaches deeper. His voice shrinks.)* Any second now.

  **JUNE:** *(strolling in with the rabbit on her head)* Excuse me! I was eating lunch in Alaska, and this landed on me. Is it yours?

  *(The crowd roars with laughter.)*

  **OMAR:** *(slowly grinning)* Sorry, madam. I don’t know my own strength.

  **Scene 3** *(The playground, the next morning. Omar holds a ribbon.)*

  **OMAR:** Second place! And from now on, I will look over my gear before every show.

  **JUNE:** I’m glad I could help. You know, stages scare me. I also went out there to get over that.

  **OMAR:** *(pinning the ribbon on her sleeve)* Practice for next year starts Monday. Bring your ideas.
