id: gk-snail
title: Snail on the Step
genre: poem
use: practice
picture: <snail>
text: |
  Upon my step I met a snail.
  He left a shiny silver trail.
  I ate. I swam. I rode my bike.
  And still he crept. Oh, what a hike!
  At last, when it was time for bed,
  He reached a rock. “Good night,” I said.
