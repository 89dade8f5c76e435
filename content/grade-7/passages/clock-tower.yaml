id: g7-clock-tower
title: The Apprentice’s Hour
genre: drama
use: practice
text: |
  *A clock tower, the night before the town festival. Enormous gears stand motionless. ODILE, an apprentice, kneels alone with a lantern and a cracked brass wheel.*

  **ODILE:** He cut it wrong. Master Corvin, who has never been a second late, cut fifty-nine teeth instead of sixty. It’s his eyes; I have seen him feeling for his tools. If I tell the mayor, he loses the workshop. If I tell him, he loses something worse. And if I say nothing, noon comes tomorrow and the whole town hears the silence. *(She takes a new wheel from her apron.)* Well, then. Let him think it was his.

  *She fits the wheel. Footsteps. She hides the old one behind her back as CORVIN enters, one hand on the wall.*

  **CORVIN:** Working late?

  **ODILE:** Dusting.

  **CORVIN:** In the dark?

  **ODILE:** It’s dark dust.

  *CORVIN runs his thumb slowly around the new wheel. He stops.*

  **CORVIN** *(aside)*: Sixty, and smooth as water. I have not cut so fine a wheel in years. She knows, then, and she means to spare me. Shall I let her? It would be so comfortable.

  **ODILE:** Is something the matter, Master?

  **CORVIN:** This wheel has a serious fault.

  **ODILE** *(stung)*: It has not! I measured it three— *(She claps a hand over her mouth.)*

  **CORVIN:** It has no maker’s mark. Forty years I have signed my work, and I will not start signing other people’s. *(He holds out his engraving tool, a little to the left of where she stands. She quietly steps to meet it.)* Make the letters large, Odile. I should like to be able to read them.

  *She bends over the wheel. He lifts the lantern for her, as she has always done for him. The clock begins to tick.*
allow: [ODILE, Corvin, CORVIN, Odile]
