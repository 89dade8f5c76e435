id: g6-keeper
title: Eleven Games
genre: story
use: practice
text: |
  For eleven games, nothing had gotten past Ines Duarte. She marked each shutout on her water bottle, and she saved her showiest dives for days when the man from the state team brought his clipboard. Latecomers to practice owed a biscuit, but Ines never had to puff around the field with them. When defenders offered advice, she adjusted her gloves until they finished talking.

  In the semifinal, a harmless shot came wobbling across the wet grass. “Mine!” she shouted, waving away Bettina, who could easily have cleared it. Ines was already deciding where to throw the ball when it slithered between her ankles. The game ended one to nothing.

  On the bus, she informed everyone that the field was a disgrace and the game must be played again. Nobody argued, which was somehow worse. She had a whole roar ready and nowhere to put it. She buried the bottle in her bag. Up front, her coach privately hoped that the loss would do her good.

  That evening, while she dried the dishes, her grandfather brought in a swollen notebook from his own years in goal. Every page contained a date, a diagram, and a few penciled words.

  “Your saves?” she asked.

  “My goals. All three hundred and six that I let in.” He turned the pages gravely, like a guard making his rounds. “I kept diving too early, and I never stopped until I saw it drawn forty times.” He paused at one page. “I was too grand to apologize for this one. Paul never came to our house again.”

  Eventually Ines borrowed his pencil and drew a rectangle, a ball, and a defender standing exactly where a defender should be. She started to write *wet grass* underneath, but she erased it. Then she drew three near misses from earlier games. In every one, she was waving somebody away.

  On Monday she arrived at practice early and found Bettina lacing her cleats. “You had a better view than I did,” Ines said. “What did you see?”

  Bettina hesitated. “Do you want the short version?”

  “No,” said Ines. “And afterward, if you like, I’ll tell you what I see from the goal.”
allow: [Duarte, Bettina]
