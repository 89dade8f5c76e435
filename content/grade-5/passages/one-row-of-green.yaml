id: g5-one-row-of-green
title: One Row of Green
genre: story
use: practice
picture: <seedling>
text: |
  By the spring of 1935, dust had buried the Pruitts’ fence up to its top wire. Mama set the plates upside down until the moment supper was served. Still, the milk had a gritty skin. Each night she wiped her picture of the Ohio farm where she was born, and she held it long after it was clean.

  “We oughta clear out for California,” said Wade, who was fifteen. He carried a folded advertisement showing orange trees and the words PICKERS WANTED. He had circled the wages, and he had opened it so often that the creases had split. “Ain’t nothing gonna grow here again, and we’re plumb broke.” He ran a finger under the small print and put on a grand voice. “Persons of good character shall find steady employment.”

  Opal did not argue. She just carried the dishwater out to her cottonwood twigs, as she had every evening since March. A government man had said that rows of trees could slow the wind and hold the soil. She had planted twelve and tied them to stakes with strips of her own apron.

  That Sunday, a black wall rose in the north. The family huddled indoors with wet rags over their faces while noon-bright windows turned to midnight. When it was over, Opal’s row had disappeared.

  “Mama, come dig with me!” she called, but Mama was busy shoveling out the kitchen. So Opal fetched a serving spoon and started digging. The first twig had snapped. So had the second. Her fingers were raw, but she crawled on to the third.

  A shadow fell across her. “You’ll be at it till Christmas with that thing,” Wade said. He had brought the shovel.

  They uncovered five living trees. One had a leaf no bigger than a mouse’s ear. “Reckon I was wrong about nothing growing,” said Wade. He pulled out his advertisement, bent it into a little wall, and staked it on the windy side. Then he began pacing off a second row.
allow: [Pruitts, oughta]
