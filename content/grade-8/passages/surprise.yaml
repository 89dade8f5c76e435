id: g8-surprise
title: Nobody Here but the Furniture
genre: drama
use: practice
text: |
  *(An apartment at dusk. NADIA and her brother FARID are hanging a retirement banner. UNCLE BASIL is guarding an enormous cake. A key rattles in the lock.)*

  **NADIA:** She’s an hour early! Hide everything, and remember that we’ve all been too busy to notice what day it is.

  *(FARID dives behind the sofa with the banner. BASIL backs into the closet with the cake. GRANDMOTHER enters in her bus driver’s uniform.)*

  **GRANDMOTHER:** Thirty-one years on the same route, and not one member of my family telephoned today.

  **NADIA:** Was today something special?

  **GRANDMOTHER:** Apparently not. How nicely you have cleaned, with everything put away! Well, at least I have been spared a party. Your uncle would have baked one of his cakes, and I have been feeding those to the pigeons since before you were born.

  *(A small, wounded noise comes from the closet.)*

  **NADIA:** That’s the plumbing, which has been very sensitive lately.

  **GRANDMOTHER:** I’ll just hang up my coat.

  **NADIA:** *(flinging herself against the closet door)* Keep it on! You look so distinguished in it.

  **GRANDMOTHER:** *(sinking onto the sofa, an inch from FARID’s fingers)* Perhaps I will, since I won’t be wearing it again. May I tell you something, while we’re alone? I came home early because I couldn’t face the depot. Every morning, two hundred people needed me to turn up, and tomorrow nobody will. I could never say that to your brother, who thinks that I’m made of iron.

  *(FARID slowly lowers his party horn.)*

  **NADIA:** Suppose people had only been pretending to forget, because they were planning something wonderful.

  **GRANDMOTHER:** Then they would have bought me one wonderful minute with an entire miserable day. Tomorrow I shall stay in bed through lunchtime, and nobody will notice.

  **FARID:** *(standing, tangled in the banner)* I need you to turn up. I’ve failed my driving test twice, and I was too embarrassed to tell a professional.

  **GRANDMOTHER:** *(after a long pause, wiping her eyes)* Six o’clock tomorrow morning, and you will check your mirrors. Afterward, you will give me lessons in doing nothing, at which you are the professional. Is anybody else living in my furniture?

  *(The closet opens. BASIL emerges with tremendous dignity, frosting on his chin.)*

  **BASIL:** Surprise. I shall be outside, with those who appreciate me.

  *(He carries the cake toward the balcony. There is a sound of eager wings.)*
allow: [FARID]
