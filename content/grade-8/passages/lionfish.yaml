id: g8-lionfish
title: Put the Invader on the Menu
genre: argument
use: test
text: |
  The lionfish, with its stripes and fans, looks as though it has dressed for a carnival. In its native Indian and Pacific oceans, it is an ordinary member of the reef, but in the Atlantic, where it was first reported off Florida in 1985, it is a catastrophe. Coastal restaurants should help to control it by serving it for dinner.

  The invader has considerable advantages. A female can release about two million eggs a year, and venomous spines discourage most predators. Anyone who battles it soon learns how Hercules felt when he faced the Hydra, the monster that grew two heads for each one he cut off. Meanwhile, the damage continues, for the lionfish eats the young of dozens of native species, including some that keep coral from being smothered by algae.

  Fortunately, people will pursue lionfish energetically when there is a reward. In 2009, a community in the Bahamas offered prizes for catching them, and competitors brought in about fourteen hundred in a single day. The difficulty is that divers must spear lionfish one at a time, and a tournament comes only once a year. A steady demand from restaurants would pay those divers to keep returning.

  Some diners worry about the venom, but it is confined to the spines, which are removed before cooking, and the meat is white, mild and buttery. Lionfish are also extremely popular subjects for underwater photographers.

  A stronger objection is that the invasion covers thousands of miles of coastline, far more than our divers could patrol. That is true, but consider how a sensible gardener approaches an overgrown acre. If she pulls one weed here and another there, she accomplishes nothing. Instead, she chooses a single bed beside the door and clears it thoroughly before she even looks at the remainder. A few reefs near each harbor are the place for us to begin.

  Human appetite has emptied the sea of one valuable species after another, and we have good reason to be ashamed of it. Here, for once, is a chance to point that appetite in a useful direction. Ask for the lionfish, and consider ordering seconds.
allow: [lionfish, Lionfish]
