id: g11-benefactress
title: The Deserving Case
genre: story
use: test
text: |
  Mrs. Aldous Thorne had been for eleven years the president of the Ladies’ Relief Society, whose funds, after the luncheons, the stationery, and the new carpet for the committee room had been provided for, were placed entirely at the disposal of the poor. She visited every applicant personally, in her carriage. It was her conviction that poverty, like silver, should be examined on the underside, and she climbed the stairs to Mrs. Novak’s room prepared to be disappointed.

  The room was distressingly clean. There was a geranium on the sill, which suggested extravagance, and the widow, instead of weeping, asked her to sit down and went to make tea. Mrs. Thorne had a form with spaces for every variety of wretchedness, but it made no provision for being treated as company.

  “You understand that the Society assists only those who have nothing,” she said, with a significant glance at the cup, which was porcelain and thinner than her own.

  “It was my mother’s. There were twelve when the winter started.”

  Mrs. Thorne wrote *careless with dishes*. She had noticed the same pattern through three open doors on her way up, once at the bedside of a sick child and once among the presents of a bride, but she was not a woman who allowed one observation to interfere with another. She herself thought it an ugly pattern.

  The inquiry lasted an hour, and she found it tedious. Yet she showed no inclination to leave. It was Tuesday, the day on which Mr. Thorne’s mother came to the house at two and went over the mantelpieces with a white glove, remaining until five. Only a call of charity had ever been accepted as an excuse. Mrs. Thorne consulted her watch, and asked to have the late Mr. Novak’s symptoms repeated.

  She reported to the committee, with real regret, that the case did not qualify, the applicant having porcelain and a geranium. She added that she was willing, nevertheless, to keep the woman under observation for as long as might be necessary, and thought that Tuesdays would be convenient, from two until a little after five.

  “And did the lady give you anything?” asked the neighbor across the landing that evening.

  “No,” said Mrs. Novak. “But the grocer saw the carriage, and he says there is no hurry about my bill. The coal man did not see it.” She considered a moment. “He comes by at four. Next time I will ask her to have it wait on his side of the street.”
allow: [Aldous, Thorne, Novak]
