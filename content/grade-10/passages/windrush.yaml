id: g10-windrush
title: The Mother Country
genre: story
use: practice
text: |
  Before I ever saw England I could recite her rivers in order, from the Tweed down to the Thames, because Teacher Campbell in Saint Mary had considered them essential to a Jamaican education. My grandmother knew every pool of the river behind our schoolhouse, and I learned to think her ignorant. So when the *Empire Windrush* put us down at Tilbury in June of 1948, I did not believe that I was emigrating. I believed that I was a relative, arriving somewhat late, and I had pressed my suit accordingly.

  It had not occurred to me that you could know everything about a person who had never heard of you. The clerk at the employment office examined my certificate, which said that I had taught English grammar for six years, and asked me, slowly and loudly, whether I could write as good as I talked. I told him that I hoped to do both as *well* as the position required, and offered him evening lessons. He wrote down *porter*.

  Rooms were another education. It was remarkable how many had been taken during the time I needed to walk from the gate to the door, and the landladies were always so sorry that I ended by comforting them. In Jamaica, people who disliked you did you the courtesy of informing you. That winter I wrote to my mother that I had been made a headmaster and had a house with a pear tree, and I posted it between two trains.

  The woman who finally took me in was a Mrs. Dobbs, whose street had lost every third house to the bombing. I had been raised to suppose that all English people lived like the governor, and I was honestly offended to find her scrubbing her own step, with newspaper in her shoes. One evening she brought me a letter from the pension office and said that she had mislaid her spectacles. They were on her head, and when she caught me looking she laughed, and owned that she had never learned to read and did not care who knew it. Afterward we had a lesson every Tuesday. The curtains across the road soon began to twitch at a widow’s sitting so long with her lodger, so she stood the pot in the window and called it tea.

  “All that empire,” she said once, frowning at the pink countries in my atlas. “We had to chant what came from each one. Sugar, cocoa, rubber. You’d have thought it walked down to the boats by itself.”

  I am eighty now, and my granddaughter, who was born in Lewisham, tells me that I should have been angrier. I tell her that I was precisely as angry as she would wish, and that I pressed my suit every night like a man sharpening a sword. The English thought it showed a nice, obliging nature. Last summer I took her to Jamaica and made her learn the name of that river.
allow: [Windrush, Tilbury, Dobbs, Lewisham]
