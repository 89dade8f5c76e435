id: g8-yearbook
title: Page Forty-Two
genre: story
use: practice
text: |
  The yearbook was due at the printer by five, and Odalys had one space left to fill. The obvious choice was the best photograph she had ever taken. It showed Emmett Pruitt at the championship relay, one second after he had dropped the baton, with his whole face coming apart. The light was perfect, and she had been privately rehearsing an acceptance speech for the state photography prize since April. This year, Maya could be the one to come second.

  “It happened in front of six hundred people,” said Baptiste, her assistant editor. “We’re supposed to record the year, not print a sales brochure.”

  She agreed with him, which did not explain why her stomach hurt. She was reaching for the mouse when somebody knocked, and she barely had time to swing the monitor toward the wall.

  It was Emmett, holding a crumpled order form. “Is it too late to buy one?” he asked. “I wasn’t going to, but my grandfather wants a copy. He couldn’t travel to any of the meets.” He smoothed the form against the desk, inches from the monitor. “It’s kind of a relief, actually. People have finally stopped bringing it up, and I don’t think anyone even got a picture.”

  Odalys remembered her own fifth-grade recital, when she had forgotten every note. Nobody had recorded it, and over the years it had softened into a story she could tell at dinner. She wondered what it would have become if it had been printed four hundred times.

  After he left, she searched the remaining frames from that afternoon. Number 212 was slightly blurry, and a stranger’s elbow blocked one corner. It showed Emmett finishing last, the recovered baton in his fist, while three teammates waited at the line.

  “That one won’t win anything,” Baptiste observed.

  “No, but it happened in front of six hundred people too.”

  She typed a caption that honestly gave the clock’s verdict, the team’s worst of the season, and sent the file at 4:56. She knew that she had done right. But for months afterward, whenever a perfect moment filled her lens, her finger waited until it was gone.
