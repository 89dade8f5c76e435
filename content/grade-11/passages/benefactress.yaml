id: g11-benefactress
title: The Deserving Case
genre: story
use: test
text: |
  Mrs. Aldous Thorne had been for eleven years the president of the Ladies’ Relief Society, and had so perfected its methods that scarcely any money now left the treasury by mistake, or otherwise. She visited every applicant personally. It was her conviction that poverty, like silver, should be examined on the underside, and she climbed the stairs to Mrs. Novak’s room prepared to be disappointed.

  The room was distressingly clean. There was a geranium on the sill, which suggested extravagance, and the widow, instead of weeping, asked her to sit down and went to make tea. Mrs. Thorne had a form with spaces for every variety of wretchedness, but it made no provision for being treated as company.

  “You understand that the Society assists only those who have nothing,” she said, with a significant glance at the cup, which was porcelain and thinner than her own.

  “It was my mother’s. There were twelve when the winter started.”

  Mrs. Thorne wrote *careless with dishes*. She had passed a pawnshop at the corner, and had even paused to admire a set of eleven in the window, but she was not a woman who allowed one observation to interfere with another. She noticed that her hostess took no tea herself, and put it down to foreign manners.

  They talked, somehow, for an hour. It came out that Mr. Thorne dined generally at his club, and that the daughter in Philadelphia was a poor correspondent; Mrs. Thorne could not imagine how it came out, since she was the one conducting the inquiry. The widow listened with her hands folded, and once, at the part about the grandchild’s photograph, she made a low sound in her throat and put the last of the coal on the fire.

  On the stairs Mrs. Thorne felt lighter than she had in years, and recognized the sensation as that of having done good. It was therefore with real regret that she reported to the committee that the case did not qualify, the applicant having fuel to burn and leisure for conversation. She added that she was willing, nevertheless, to keep the woman under observation, and thought that Tuesdays would be convenient.

  “And did the lady give you anything?” asked the neighbor across the landing that evening.

  “No,” said Mrs. Novak, who was wrapping the cup in newspaper. She considered a moment, and then unwrapped it and returned it to the shelf. “Poor thing, she will be coming back.”
allow: [Aldous, Thorne, Novak]
