id: g12-curator
title: A Note on the Attribution
genre: story
use: practice
text: |
  I am, as anyone at the museum will confirm, entirely without vanity, and if I set down these facts it is only because the trustees have granted me an unexpected quantity of leisure. Thirty-one years ago I discovered the *Woman with a Quince* in a provincial auction room and recognized it as the last work of Adriaen Verhulde. I have seldom mentioned the circumstance, apart from a line in gold at the head of my notepaper.

  Miss Oyelaran joined our conservation department in March, and I took an immediate interest in her career. When she proposed showing the woman’s blue sleeve to a specialist who was in town until August, I arranged for her to spend the summer cataloging doorknobs in our warehouse, an opportunity for which many young people would have been grateful. She took a sample herself in September, while I was at the dentist.

  ---
  Her report alleged that the sleeve contained a pigment first manufactured a century after Verhulde’s death. I did not suppress this report. I placed it, for safekeeping, in a drawer to which I happened to possess the only key, and I should certainly have circulated it if it had not, every morning for nine weeks, slipped my mind. Besides, although she had sampled the original layer, a modern speck might have strayed in from her bench. She offered to settle that question with a second sample, but I have always felt that a painting, like a person, is entitled to some privacy.

  It has been insinuated that I had doubts of my own. It is true that for some years I had been reaching my office by the back staircase, which avoids the Dutch gallery, but my physician recommends stairs. It is also true that I declined eleven requests to lend the picture to great cities. We did send it to Vermont, once I had ascertained that snow would close the road.

  ---
  In November our insurers requested all technical papers, and by Friday the trustees had opened my drawer, though they were most affectionate. The chairman, who had so often recommended a pension, said he had thought I would outlast the building. They were so anxious to spare me fatigue that a guard carried my belongings to the curb. Miss Oyelaran, I am told, argued against removing the picture to storage; she said that visitors should see where a museum has gone wrong, and that the hand would have deceived any scholar. It is a kind remark, and I have yet to discover what she hopes to get by it.

  The label now reads *Artist Unknown*. I have written asking her how the test works, and I visit on Tuesdays, by the front staircase. It is curious, but I had never noticed that the woman is not admiring the quince, as I had always supposed. She is taking great care to look elsewhere.
allow: [Adriaen, Verhulde, Oyelaran]
