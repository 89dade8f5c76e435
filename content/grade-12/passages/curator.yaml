id: g12-curator
title: A Note on the Attribution
genre: story
use: practice
text: |
  I am, as anyone at the museum will confirm, entirely without vanity, and if I set down these facts it is only because the trustees have granted me an unexpected quantity of leisure. Thirty-one years ago I discovered the *Woman with a Quince* in a provincial auction room and recognized it as the last work of Adriaen Verhulde. I have seldom mentioned the circumstance, apart from the two books and the annual lecture.

  Miss Oyelaran joined our conservation department in March, and I took an immediate interest in her career. When she asked to sample the blue of the woman’s sleeve, I arranged for her to spend the summer cataloging doorknobs in our warehouse, an opportunity for which many young people would have been grateful. She took the sample in September, while I was at the dentist.

  ---
  Her report alleged that the sleeve contained a pigment first manufactured a century after Verhulde’s death. I did not suppress this report. I placed it, for safekeeping, in a drawer to which I happened to possess the only key, and I should certainly have circulated it once I had found time to correct the punctuation. Besides, the sleeve might easily have been retouched by a restorer. She offered to settle that question by testing the layer underneath, but I have always felt that a painting, like a person, is entitled to some privacy.

  It has been insinuated that I had doubts of my own. It is true that for some years I had been reaching my office by the back staircase, which avoids the Dutch gallery, but my physician recommends stairs. It is also true that I declined eleven requests to lend the picture to institutions with laboratories. We did send it to a small library in Vermont.

  ---
  The trustees were most affectionate. The chairman observed that I had given the museum more than it could afford, and they were so anxious to spare me fatigue that a guard carried my belongings to the curb. Miss Oyelaran, I am told, argued against removing the picture to storage; she said that whoever painted the hand had understood tiredness better than Verhulde ever did. It is a perceptive remark, and I expect she had it from me.

  The label now reads *Artist Unknown*. I go on Tuesdays, when admission is free, and I use the front staircase. It is curious, but I had never noticed that the woman is not offering the quince, as I demonstrated in both books. She is putting it down.
allow: [Adriaen, Verhulde, Oyelaran]
