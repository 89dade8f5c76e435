id: g3-the-show-goes-on
title: The Show Goes On
genre: drama
use: practice
picture: <top-hat>
text: |
  **Scene 1** *(Backstage at the school talent show.)*

  **OMAR:** I have practiced my magic act for six weeks. Nothing can go wrong.

  **JUNE:** Do you want a helper? I’m good at making things up.

  **OMAR:** No, thanks. A great magician works alone. *(He sets down his hat and turns away. A toy rabbit tumbles out. June sees it and picks it up, but Omar has already grabbed the hat and marched off.)*

  **Scene 2** *(Onstage, a minute later.)*

  **OMAR:** I will now pull a rabbit from this hat! *(He reaches in. He reaches deeper. His voice shrinks.)* Any second now.

  **JUNE:** *(strolling in with the rabbit on her head)* Excuse me! I was eating lunch in Alaska, and this landed on me. Is it yours?

  *(The crowd roars with laughter.)*

  **OMAR:** *(slowly grinning)* Sorry, madam. I don’t know my own strength.

  **Scene 3** *(Backstage, after the show. Omar holds a ribbon.)*

  **OMAR:** Second place! They thought we planned it.

  **JUNE:** I won’t tell.

  **OMAR:** *(pinning the ribbon on her sleeve)* Practice for next year starts Monday. Bring your ideas.
