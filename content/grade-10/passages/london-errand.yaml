id: g10-london-errand
title: The Errand
genre: story
use: test
text: |
  She would return the umbrella this morning, Mrs. Averill decided, for it had been standing in the hall since 1916, and seven years was really long enough to keep anything belonging to the young man at the lending library. Besides, it was April; the omnibuses were plunging down the Strand like great scarlet cattle, and everybody, positively everybody, appeared to be carrying something somewhere.

  He had lent it to her on the steps, in a downpour, on his last afternoon before joining his regiment. She had protested, and he had said that he understood they would not be issuing umbrellas in France, and that she might bring it back when he was behind the desk again. That was the whole of their acquaintance, except that for three years he had put aside the books he thought she would like, and had been right, whereas her husband, who was devoted to her, gave her every Christmas a history of the navy.

  A clock struck eleven, and the strokes fell upon the street like a schoolmaster’s ruler, one for each thing she had neglected.

  She had never looked at the casualty lists under the letter M. She had simply transferred her subscription to another library, which was more convenient, being only two miles farther away. And so he had continued all this time behind his desk, growing a little stouter, perhaps marrying; she had given him a daughter recently, and a garden at Ealing, where he was having difficulty with the roses.

  But here were the steps already. How had they come so soon? Through the glass she could distinguish the desk, the green lamp, and a bent head, which might have been fair or gray, for the light was directly behind it. She had only to push the door. She put her glove on the brass plate. It was cold. The head began to lift.

  The flower seller on the corner, who had been on her feet since four and had lost two sons without any opportunity for doubt, saw a lady in an expensive hat turn around suddenly and come down the steps. Some people, she thought, had nothing to do all day except change their minds.

  For it might rain, Mrs. Averill was thinking, looking up into a sky of perfectly uninterrupted blue; one could never depend upon April, and it would be foolish to be caught without anything. She would come another day. Meanwhile he should try the roses against the south wall, where they would be certain to do better.
allow: [Averill, Ealing]
