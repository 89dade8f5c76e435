id: g12-interpreter
title: The Interpreter
genre: drama
use: practice
text: |
  *A conference room, after midnight. A ceasefire agreement lies on the table. SABETH, a senior interpreter, is collecting her papers when her apprentice, JORUN, closes the door.*

  JORUN: The general said that he would remember what happened at the bridge. You told the minister that he would not forget those who died there.

  SABETH: You have an excellent ear, and in time you may acquire the judgment to be inconvenienced by it.

  JORUN: The first is a threat and the second is a condolence. The minister wept, Sabeth, and twenty minutes afterward she signed.

  SABETH: In the general’s province, that particular verb is used at funerals. It is also, I grant you, used in feuds. I had approximately one second in which to decide what kind of man he was, and I decided in favor of the forty thousand people who live along the river.

  JORUN: That is deciding what kind of man it would be convenient for him to be. You taught me that an interpreter is a pane of glass.

  SABETH: I teach that to beginners, and I hope that the generals believe it, since nobody ever sent a window to prison. But there was no word in the minister’s language that faced both ways, so whichever I chose, I should have been its author.

  JORUN: You could have interrupted the proceedings and asked him which he meant.

  SABETH: *(after a pause)* Yes. And he would have chosen the gracious one, whichever he meant. He has beautiful manners.

  JORUN: So the peace rests on something that possibly nobody said.

  SABETH: Most of them do. In five years nobody on either bank will be able to quote a syllable of tonight, the general included.

  JORUN: And if she withdraws her regiments from the valley because she trusts a sentence of yours, and he comes over the bridge in the spring? A minister can be dismissed, and a general can be tried. Who will ever make you answer for it?

  SABETH: *(She has been trying for some time to fasten her briefcase.)* This catch has always been defective.

  JORUN: He studied abroad for three years, you know, in her capital. It’s in the briefing materials. He was watching you when you said it.

  SABETH: I noticed that he was watching. He studied engineering. He has corrected me twice this week on tonnages, and he sat through the minister’s best joke like a gatepost.

  JORUN: I am required to certify the transcript by morning, both columns, as faithful and complete.

  SABETH: *(for the first time, barely audible)* So you are. It is only a form, my dear; one signs it and it goes in a file.

  *She gathers the last of her papers and leaves. JORUN sits, uncaps a pen, and reads. Outside, a sentry strolls past. JORUN covers the page, gets up, and curtains the window.*
allow: [SABETH, JORUN, Sabeth]
