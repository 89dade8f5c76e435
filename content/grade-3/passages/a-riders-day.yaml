id: g3-a-riders-day
title: A Rider’s Hard Job
genre: information
use: practice
picture: <horse>
text: |
  Would you have liked to ride for the Pony Express? Think carefully. It was one of the toughest jobs in the West.

  Most riders were small and young, because a horse runs faster with a light load. They rode by day and by night between Missouri and California. In summer, desert dust filled their throats. In winter, mountain snow hid the trail.

  There was little time to rest. As a rider neared a station, the keeper got a fresh horse ready. The rider leaped down and pulled off the **mochila**, a leather saddle cover with four locked pockets of mail. He threw it over the new saddle. Then he climbed on and galloped away. The whole change took about two minutes.

  Riders get most of the praise today, and they earned it. But I think the station keepers were just as brave. They lived in lonely huts, far from any help. Without them, not one letter would have made it through.
allow: [mochila]
