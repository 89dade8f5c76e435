id: g3-a-riders-day
title: A Rider’s Hard Job
genre: information
use: practice
picture: <horse>
text: |
  Whoosh! A Pony Express rider raced by. He had one of the toughest jobs in the West.

  Most riders were small and young, because a horse runs faster with a light load. They rode by day and by night between Missouri and California. In spring, they waded through flooded streams. In summer, the desert sun burned their skin. In winter, mountain snow hid the trail, and riders could lose their way. Still, galloping along with no moon to see by seems worst to me.

  There was little time to rest. Riders on extra-long runs wore out because they hardly slept. A stop might go like this. As a rider neared a station, the keeper got a fresh horse ready. The rider leaped down and pulled off the **mochila**, a leather saddle cover that held the mail. It had a hole that fit over the saddle horn. The rider threw it onto the fresh horse. Next, he asked what lay ahead. Then he galloped away. The whole change took about two minutes.

  The station keepers should be remembered, too. They lived in lonely huts. Best of all, they stayed at their posts even when danger was near. Still, I would save the loudest cheer for the riders. Without them, not one letter would have made it through.
allow: [mochila]
