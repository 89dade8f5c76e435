id: g4-sea-otters
title: Otters of the Pacific
genre: information
use: test
picture: <otter>
text: |
  Along the Pacific coast, sea otters float among beds of seaweed. Hunters once killed nearly all of them for their fur. A treaty in 1911 saved the last few, but the job of guarding them is not finished.

  An otter has no thick layer of fat. Its fur **insulates** it, working like a thick winter coat. It also eats a great deal. An aquarium may spend more than ten thousand dollars a year on seafood for a single otter.

  Oil spilled from ships is especially dangerous. Because oil mats the fur, icy water reaches the skin. As a result, the animal loses heat quickly. Licking the fur only makes matters worse, since swallowed oil causes sickness.

  There are other dangers, too. Otters can drown in fishing nets, and germs wash into their bays from the land. Only about three thousand live off California, so one disaster could undo years of progress. Laws now keep certain nets out of shallow water, and rescue teams care for injured animals. If that work stopped, otters could vanish from these shores.
