id: g10-drawing-room
title: A Call at Ashcombe
genre: story
use: practice
text: |
  Lady Dunmore held that a gentleman might owe any sum with honor, but could not earn a shilling without disgrace. The fortune of Mr. Pell, who manufactured buttons and paid his bills, had therefore been invisible to her for six years; but in the seventh the sugar that supported Ashcombe sold for half its usual price, and she discovered that his daughter had a very interesting countenance.

  Miss Harriet Pell was accordingly invited to tea, and placed on a sofa from which she could command an uninterrupted view of Lady Dunmore’s son. Four thousand pounds had been sunk in Frederick’s education, and the shareholders had yet to see a dividend.

  “We are quite simple here,” said her ladyship, while two footmen brought in one cake. “I always say that there is something lowering in trade, though I am sure your father bears it wonderfully. Our own income arrives from Antigua, without anybody’s having to do anything at all.”

  “I had understood, ma’am, that about two hundred people have to do a great deal,” said Harriet, “and that they are not consulted.”

  There followed the kind of silence in which a well-bred family waits for a remark to be cleared away. Lady Dunmore, who had never seen the plantation and thought of the enslaved people there, when she thought of them, as a species of weather affecting the crop, inquired whether Miss Pell took sugar. Miss Pell had not taken it for three years.

  It must be confessed that Harriet, who meant every word, was sorry to have been obliged to say it so early. She had noticed the coronet on the spoons. All the way home, while despising Ashcombe with her whole heart, she was tracing *Harriet, Lady Dunmore* on the carriage window, merely to see how ridiculous it looked; and when it faded, she breathed on the glass and made sure.

  “She is impertinent, opinionated, and entirely without breeding,” pronounced Lady Dunmore, when the carriage had gone. “Nothing could induce me to receive her again.”

  At that moment a footman presented the quarterly letter from her agent, which was even thinner than the last. She regarded it attentively. It was surely the duty of an ancient family to encourage spirit in the young; and what was thirty thousand pounds, after all, but an opportunity of rescuing a motherless girl from her surroundings?

  “Frederick,” she said, “you will ride over on Thursday and be in love.”

  Frederick, who had nothing arranged for Thursday, said that he supposed he might.
allow: [Ashcombe, Dunmore, Pell]
