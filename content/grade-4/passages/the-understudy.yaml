id: g4-the-understudy
title: The Second Trumpet
genre: story
use: test
picture: <trumpet>
text: |
  Andre had taught Priya her very first note. When Ms. Liang gave her the solo, he whooped. “That’s my student,” he told everyone at lunch. “She’ll be wonderful.”

  On the night of the concert, he found Priya behind the curtain, pale and trembling.

  “Just relax,” he said.

  “What would you know?” she snapped. “You’re not good enough to get a solo!” Then she wiped her eyes. “I can’t go out there alone. Will you play it with me?”

  Andre stood silent. He pictured his first note cracking in front of two hundred people. His knees began to shake.

  “I’m terrified,” he said at last. “But I guess I can if you can.”

  “Then I can if you can,” said Priya.

  Ms. Liang nodded, and they walked out shoulder to shoulder. Whenever one trumpet wobbled, the other held steady. By the last line, neither wobbled at all, and the tune floated over the room like a kite.

  Priya’s grandfather handed her a bunch of daisies. Afterward, Andre opened his case and found one inside, with a note. “What I said wasn’t true, and you didn’t deserve that. See you Monday.”
allow: [Liang, Priya]
