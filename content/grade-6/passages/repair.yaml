id: g6-repair
title: Let Us Fix It
genre: argument
use: test
text: |
  Last October, my school tablet stopped charging. The broken part was worth about four dollars, but it was glued inside a sealed case, so the entire machine was discarded. Our district’s technicians are perfectly able to replace such a part. What they need is equipment that opens, and we should purchase no other kind.

  The first reason is money. According to the district’s technology office, we replaced 410 tablets last year at three hundred dollars apiece. More than half had nothing wrong except a cracked screen or a worn battery. We are throwing away the bicycle because the tire is flat.

  The second reason is time. Office records show that a student waits an average of nineteen school days for a replacement. That is nearly a month of borrowing and falling behind. Families, of course, are fed up with the whole system.

  The third reason is waste. The United Nations reports that the world produced over sixty million tons of electronic trash in 2022. Less than a quarter was recorded as properly recycled.

  One practical step remains. The maker of the model I have in mind accepts only orders of a thousand or more, and we need just seven hundred. Across the river, Alder School is about to shop for four hundred tablets of its own. Neither of us can place that order alone, but one telephone call could change that.

  The school board will sign its next contract in March. Before voting, each member should try a simple experiment. Pick up one of our tablets, turn it over, and look for a screw.
