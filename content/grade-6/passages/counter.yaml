id: g6-counter
title: Window Four
genre: story
use: practice
text: |
  At the permit office, I am the bridge, and everybody walks on me. My mother speaks Vietnamese, the clerk speaks English, and I stand between them, missing science class. My brother speaks both too, but somehow his turn never comes.

  We had come about her soup cart, for the third time. The clerk at Window Four examined our application without lifting his head. I decided that he must have skipped lunch. “Wrong form again,” he sighed. “Doesn’t she read the instructions?”

  “What did he say?” my mother asked.

  “He says we’re very close,” I told her. I had been sanding the splinters off people’s sentences since I was seven, and every stroke rubbed a little of me away too.

  She studied me. “I heard *wrong*, Linh. I know that one. I managed a restaurant before you were born, and I have met rude men. You meant well, but now I must wonder about every nice thing you ever passed along. What did he really say?”

  My ears burned. I had always pictured myself holding an umbrella over her, and now she was checking it for holes. So I translated everything, including the sigh.

  My mother nodded and opened her folder. She arranged three sheets of instructions on the counter, each one crowded with tiny notes. Beside them she had copied a dictionary’s shelf number and *Reference Room, closes at five.* “Tell him I read all of them. Tell him that my form replaced the old one in March, and that the list taped to his window is from last year.”

  I desperately wanted to whisper. But my mother had begun her charge, so I galloped along beside her at full volume.

  The clerk read the sheets, then the list. He glanced at Windows Three and Five, where the typing had stopped, and he turned pink. “Mrs. Pham,” he mumbled, “I owe you an apology.”

  That one was a pleasure to translate.
allow: [Linh, Pham]
