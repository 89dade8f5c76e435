id: g6-counter
title: Window Four
genre: story
use: practice
text: |
  At the permit office, I am the bridge, and everybody walks on me. My mother speaks Vietnamese, the clerk speaks English, and I stand between them, missing science class. My brother speaks both too, but somehow his turn never comes.

  We had come about her soup cart, for the third time. The clerk at Window Four examined our application without lifting his head. I decided that he must have skipped lunch. “Wrong form again,” he sighed. “Doesn’t she read the instructions?”

  “What did he say?” my mother asked.

  “He says we’re very close,” I told her. I had been sanding the splinters off people’s sentences since I was seven, and every stroke rubbed a little of me away too.

  She studied the clerk, and then she studied me. “His face said something longer. Linh, I managed a restaurant with twenty employees before you were born. I have met rude men. When you hide their words, you leave me standing outside my own business.”

  My ears burned. I had always pictured myself holding an umbrella over her, and it had never occurred to me that I was blocking her view. So I translated everything, including the sigh.

  My mother nodded and opened her folder. She arranged three sheets of instructions on the counter, each one crowded with tiny notes. Beside them she had copied a dictionary’s shelf number and *Reference Room, closes at five.* “Tell him I read all of them. Tell him that page two asks for the blue form, while page five forbids it. Ask which page he would like me to obey.”

  I desperately wanted to add a *please*. I delivered the message exactly as it was.

  The clerk read page two, then page five. For the first time, he raised his head, and he did not look at me. “Mrs. Pham,” he said, “I owe you an apology.”

  That one was a pleasure to translate.
allow: [Linh, Pham]
