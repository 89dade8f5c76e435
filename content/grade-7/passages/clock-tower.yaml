id: g7-clock-tower
title: The Apprentice’s Hour
genre: drama
use: practice
text: |
  *A clock tower, the night before the town festival. ODILE, an apprentice, kneels alone with a lantern and a cracked brass wheel.*

  **ODILE:** He cut it wrong. Master Corvin cut fifty-nine teeth instead of sixty. It’s his eyes; he has me read his letters to him now. The mayor would never forgive it. He would close the workshop and send me home, and how I dread that road! If I tell my master, he loses something worse. And if I say nothing, tomorrow’s runners wait for a starting chime that never comes. *(She takes a new wheel from her apron.)* Well, then. Let him think it was his.

  *She fits the wheel. Footsteps. She hides the old one behind her back as CORVIN enters, one hand on the wall.*

  **CORVIN:** Working late?

  **ODILE:** Dusting.

  **CORVIN:** In the dark?

  **ODILE:** It’s dark dust.

  *CORVIN runs his thumb slowly around the new wheel. He stops.*

  **CORVIN** *(aside)*: Sixty, and smooth as water. I have not cut so fine a wheel in years. So she has guessed what the doctor told me in secret. She means to shield me, though our mayor would surely pardon one mistake. Shall I let her? How the square would cheer me! Yet how she must sneer at her bungling old master.

  **ODILE:** Is something the matter, Master?

  **CORVIN:** This wheel has a serious fault.

  **ODILE** *(stung)*: It has not! I measured it three— *(She claps a hand over her mouth.)*

  **CORVIN:** It has no maker’s mark. Forty years I have signed my work, and I will not start signing other people’s. *(He holds out his engraving tool, a little to the left of where she stands. She quietly steps to meet it.)* Make the letters large, Odile. I should like to be able to read them.

  *She bends over the wheel. He lifts the lantern for her, as she has always done for him. He lets out a long, sleepy sigh, like a man setting down a load.*
allow: [ODILE, Corvin, CORVIN, Odile]
