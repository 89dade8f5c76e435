id: g6-keeper
title: Eleven Games
genre: story
use: practice
text: |
  For eleven games, nothing had gotten past Ines Duarte. She marked each shutout on her water bottle, which she always tapped three times before kickoff. She never dared change her socks. When defenders offered advice, she adjusted her gloves until they finished talking.

  In the semifinal, a harmless shot came wobbling across the wet grass. “Mine!” she shouted, waving away Bettina, who could easily have cleared it. Ines was already deciding where to throw the ball when it slithered between her ankles. The game ended one to nothing.

  On the bus, she informed everyone that the field was a disgrace and the game must be played again. Nobody argued, which was somehow worse. She had a whole roar ready and nowhere to put it. She buried the bottle in her bag.

  That evening her grandfather, once a goalkeeper himself, set a swollen notebook beside her untouched dinner. Every page contained a date, a diagram, and a few penciled words.

  “Your saves?” she asked.

  “My goals. All three hundred and six that I let in.” He turned the pages tenderly. “The saves were pleasant company, but they never told me anything.” He paused at one page. “I was too grand to apologize for this one. Paul never came to our house again.”

  Ines stayed at the table long after the dishes were cleared. Eventually she borrowed his pencil and drew a rectangle, a ball, and a defender standing exactly where a defender should be. She started to write *wet grass* underneath, but she erased it.

  On Monday she arrived at practice early and found Bettina lacing her cleats. “You had a better view than I did,” Ines said. “What did you see?”

  Bettina hesitated. “Do you want the short version?”

  “No,” said Ines, and she took off her gloves to listen.
allow: [Duarte, Bettina]
