id: g8-yearbook-stage
title: Page Forty-Two, on Stage
genre: drama
use: practice
text: |
  *(A cluttered classroom. An enormous photograph of a heartbroken runner fills the back wall, showing the audience whatever is on the editor’s monitor. A clock ticks loudly.)*

  **BAPTISTE:** Eleven minutes until the deadline, and you’re staring at a masterpiece as though it were a dental appointment.

  **ODALYS:** He dropped a baton, Baptiste, and I happened to be standing there with a camera.

  **BAPTISTE:** You happened to be standing in the state photography prize. I’ve heard you practicing your acceptance speech in the supply closet.

  *(A knock. ODALYS turns the monitor away, but the photograph remains on the wall. EMMETT enters and stands directly beneath it, facing the audience.)*

  **EMMETT:** Is it too late to order a yearbook? My grandfather wants one, since he couldn’t travel to any of the meets.

  **BAPTISTE:** *(stepping in front of the monitor)* He’ll feel as if he had been there.

  **EMMETT:** Honestly, I almost didn’t come, but then I heard that you were the editor, Odalys. I figured that if I could trust anybody, it would be the person who lent me her jacket afterward. Will you write your name in mine, right on the track page?

  **ODALYS:** *(barely audible)* It was an old jacket.

  **EMMETT:** Anyway, I’m just lucky that nobody got a picture.

  *(He exits, whistling. The ticking stops, and the lights narrow until ODALYS stands alone in a small white circle.)*

  **ODALYS:** *(to the audience)* I took the picture first, and then I gave him the jacket. I have been trying since April to remember it in the opposite order. What kind of person sees somebody falling apart and checks the focus? A photographer, I suppose, and possibly a good one.

  *(The lights return. She presses a key, and the wall shows a blurry picture of EMMETT crossing the finish line. She presses it again, and the first photograph reappears.)*

  **BAPTISTE:** Two minutes, and the printer isn’t famous for patience. Which one are we sending?

  **ODALYS:** The true one.

  **BAPTISTE:** They’re both true.

  **ODALYS:** I know they are, and I wish that somebody had mentioned it when I applied for this job.

  *(She raises one finger above the keyboard. Blackout. In the darkness, we hear a single click.)*
allow: [ODALYS, Odalys]
