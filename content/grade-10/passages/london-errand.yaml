id: g10-london-errand
title: The Errand
genre: story
use: test
text: |
  She would return the umbrella this morning, Mrs. Averill decided, for it had been standing in the hall since 1916, and seven years was really long enough to keep anything belonging to the young man at the lending library. Besides, it was April; the omnibuses were plunging down the Strand like great scarlet cattle, and everybody, positively everybody, appeared to be carrying something somewhere.

  He had lent it to her on the steps, in a downpour, and had asked, turning crimson, whether she had found time for his poems. She had found time to put them under a fern. But he had looked so wet and so hopeful that she had said they were the finest things she had ever read, and that she had sat up all night over them; and he had gone back indoors like a man who has been knighted, while she walked home perfectly dry.

  A clock struck eleven, and the strokes fell upon the street like a schoolmaster’s ruler, one for each thing she had neglected.

  The little volume had arrived the following spring, printed at his own expense and dedicated to the lady who had first believed. Nobody else could have guessed who was meant. She had immediately transferred her subscription to another library, which was more convenient, being only two miles farther away. He was still at his desk, she understood, in excellent health and spirits, and every Christmas he wrote that he longed for the opportunity of telling her in person how much he owed her. She could have endured anything but that shining face.

  But here were the steps already. How had they come so soon? Through the glass she could distinguish the desk, the green lamp, and a bent head, which might have been fair or gray, for the light was directly behind it. She had only to push the door. She put her glove on the brass plate. It was cold. The head began to lift.

  The flower seller on the corner, who had been on her feet since four, saw a lady in an expensive hat turn around suddenly and come down the steps. That would be eleven o’clock, then. Last month it had been the gray hat, and the lady had got only as far as the railings. Without troubling to wonder about it, she reached for the roses, which were yesterday’s and already brown at the edges, and asked whether madam had ever seen better.

  For it might rain, Mrs. Averill was thinking, looking up into a sky of perfectly uninterrupted blue, and it would be foolish to be caught without anything. But someone was holding up something in a bunch, and looked so tired, and so hopeful. “They are the finest I have ever seen,” she said warmly, searching for her purse, with her eyes still on the sky.
allow: [Averill, Ealing]
