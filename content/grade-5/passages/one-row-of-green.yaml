id: g5-one-row-of-green
title: One Row of Green
genre: story
use: practice
picture: <seedling>
text: |
  By the spring of 1935, dust had buried the Pruitts’ fence up to its top wire. Mama set the plates upside down until the moment supper was served. Still, every bite crunched.

  “We oughta clear out for California,” said Wade, who was fifteen. He carried a folded advertisement showing orange trees, green and dripping, and he had opened it so often that the creases had split. “Ain’t nothing gonna grow here again.”

  Opal did not argue. She just carried the dishwater out to her cottonwood twigs, as she had every evening since March. A government man had said that rows of trees could slow the wind and hold the soil. She had planted twelve.

  That Sunday, a black wall rose in the north. The family huddled indoors with wet rags over their faces while noon-bright windows turned to midnight. When it was over, Opal’s row had disappeared.

  She stood there for a minute. Then she fetched a serving spoon and started digging. The first twig had snapped. So had the second. She crawled on to the third.

  A shadow fell across her. “You’ll be at it till Christmas with that thing,” Wade said. He had brought the shovel.

  They uncovered five living trees. One had a leaf no bigger than a mouse’s ear. Wade studied it. Then he pulled out his advertisement, bent it into a little wall, and staked it on the windy side.
allow: [Pruitts, oughta]
