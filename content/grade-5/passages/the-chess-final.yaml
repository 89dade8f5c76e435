id: g5-the-chess-final
title: Touch Move
genre: story
use: practice
picture: <chess-pawn>
text: |
  Everyone knew Victor Lam was stuck-up. At least, I said so. He never chatted between rounds. He just sat alone in the hallway, staring at his shoes, while I told jokes at the snack table. Once I held out a cookie, and he just shook his head. That settled it.

  Now we faced each other in the city final, and I was winning. As usual, he kept charging, and I kept guarding my king. While Victor bent to pick up his pencil, I closed my fingers around my queen. Then I saw the trap. Any move she made would let his rook through. I let go as if she were hot.

  In tournament chess, if you touch a piece, you must move it. But Victor’s head was under the table, and the judge was across the gym. The clock ticked. I pictured the party I had already planned, and my brother blowing up balloons. Then I pictured Victor’s hand on a queen, and my head under the table. I would want to be told.

  “I touched my queen,” I said when he sat up, my eyes on the floor. My voice came out like a rusty hinge.

  Victor blinked. “I didn’t see.”

  “I did.”

  I moved her. Eleven moves later, I lost.

  Afterward, he found me on the steps. His hands were trembling so much that the trophy rattled. “I feel sick before every game,” he said to his shoes. “I can’t even talk. How do you manage to laugh like that?”

  I had to chuckle. What a genius I was! Apparently I had misread more than the board.

  “I called you stuck-up, and that wasn’t true,” I said, sliding over. “I’m Imani. Bad jokes help. I have about two hundred of them.”
allow: [Imani]
