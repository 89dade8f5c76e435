id: g11-drama
title: The Sign Painter
genre: drama
use: practice
text: |
  *An original scene, with two imagined productions. A hardware store, 1947, after closing. WALT is unwrapping a long signboard. His son RAY, home from the Navy, watches. IRENE, Ray’s sister, works at the ledger.*

  WALT: Kessler and Son. That’s real gold leaf. I ordered it the week your ship went missing.

  RAY: The week it went missing?

  WALT: I was sleeping down here then, next to the telephone. I figured with a sign coming, they’d have to send you back. It was paid for.

  RAY: Pop, there’s a letter I’ve been meaning to show you. From the college.

  WALT: Your sister kept the place dusted for you. Four years.

  IRENE: I doubled the receipts.

  WALT: Best figures I ever ran up. I always had the knack. Take your end, Ray.

  *(RAY lifts one end. It is heavier than he expected.)*

  IRENE: How much did they charge by the letter?

  WALT: Two dollars. Why?

  IRENE: Nothing. I was working out what you saved.

  *(She switches off the lamp above the sign. WALT motions for her to turn it on again. She looks at him until he drops his hand.)*

  WALT: What was that about a college?

  RAY: *(after a moment)* It can wait.

  *(IRENE closes the ledger, lays her keys on it, and goes to the door. She stands there. The lights fade.)*

  ---

  **Director’s note, Lakeside production.** I see the play as Ray’s tragedy, and Walt as a man who knows exactly what he is doing. Our Walt notices the envelope in Ray’s pocket before he speaks his first line, and he asks his final question only when Ray has both hands occupied. The sign is solid oak, and the actor must hold it until his arms tremble, feeling every Monday from now until he is seventy. Ray will be buried in this town. Irene remains in shadow, a commentator on a trap that she is powerless to prevent.

  **Director’s note, Foundry production.** Nobody in this family is a villain, which is what makes it unbearable. Our Walt is frightened and slightly deaf, and his final question is a sincere offer that Ray lacks the courage to accept. He stays for now, though he will catch a train someday. But the play belongs to Irene, who wears scarlet while the men are as gray as their shelves. After the blackout, the audience hears the bolt slide home on the inside of the door.

  **From a review.** Lakeside delivers the stronger blow, but it purchases that force by making Ray so easy a catch that we think less of him. Foundry has a film star for its Irene, and half the house had come to see her. In both productions, the confession about the ship moves us as the prayer of a man who knows no language except commerce. I regret only the bolt. It is a fair guess at what Irene would do, but we go home with it ringing in our ears, and forget that a young man has just put away his future in three words.
allow: [Kessler]
