id: g6-tardigrades
title: The Art of Waiting
genre: information
use: practice
text: |
  Soak a pinch of moss, squeeze it over a dish, and examine the drops under a microscope. You may discover a burly creature bulldozing along on eight legs. It is a tardigrade, about the size of a period. That walk earned it the name water bear.

  Headlines like to call tardigrades indestructible. That is false, and it cheats the researchers who spend years measuring their limits. An active tardigrade is rather delicate, and it is easily gobbled up by other tiny animals. Its real talent is knowing how to stop, like a movie paused in the middle of a scene.

  When its moss dries, the animal pulls in its legs and loses nearly all its water. It shrivels into a speck called a tun. Special proteins harden inside its cells, supporting them much as packing foam protects dishes. The tun does not eat, move, or grow. Add water, however, and it may stroll away within hours.

  In 2007, scientists sent tuns into orbit and exposed them to open space for ten days. Most of those shielded from sunlight revived afterward. Of those that faced the sun’s full radiation, very few survived. Ten days, though, is a blink, and drifting between planets could take ages.

  Heat has limits, too. In a study published in 2020, about half of the active tardigrades died after a day at 99 degrees Fahrenheit. Tuns endured far higher temperatures, although longer heating killed more of them.

  Why should we care about a sleeping speck? Many medicines spoil unless they are kept cold, which makes them difficult to deliver to places without electricity. Researchers have already used tardigrade proteins to protect a dried blood medicine in the laboratory. Someday, a trick borrowed from moss might make the refrigerator unnecessary for such drugs. First, doctors must be sure that the proteins harm nobody.
allow: [tardigrade, tardigrades]
