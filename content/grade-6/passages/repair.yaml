id: g6-repair
title: Let Us Fix It
genre: argument
use: test
text: |
  Last October, my school tablet stopped charging. The broken part was worth about four dollars, but it was glued inside a sealed case, so the entire machine was discarded. Our district should purchase only devices that can be repaired, and it should teach students to repair them.

  The first reason is money. According to the district’s technology office, we replaced 410 tablets last year at three hundred dollars apiece. More than half had nothing wrong except a cracked screen or a worn battery. We are throwing away the bicycle because the tire is flat.

  The second reason is waste. The United Nations reports that the world produced over sixty million tons of electronic trash in 2022. Less than a quarter was recorded as properly recycled. Manufacturers obviously do not care about the planet at all.

  Some parents worry that students would damage the equipment or injure themselves. That is a sensible concern, since batteries can catch fire when punctured. But neighboring Alder School has operated a student repair desk for three years. Adults handle every battery, and students must pass a skills test before touching a screwdriver. The desk has fixed six hundred devices without a single injury.

  It is true that repairable models cost about thirty dollars more. However, Alder’s machines last an average of five years, while ours last three. A bargain that must be bought twice is no bargain.

  The school board will sign its next contract in March. Before voting, each member should try a simple experiment. Pick up one of our tablets, turn it over, and look for a screw.
