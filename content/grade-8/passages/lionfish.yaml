id: g8-lionfish
title: Put the Invader on the Menu
genre: argument
use: test
text: |
  The lionfish, with its stripes and fans, looks as though it has dressed for a carnival. In its native Indian and Pacific oceans, it is an ordinary member of the reef, but in the Atlantic, where it was first reported off Florida in 1985, it is a catastrophe. Coastal restaurants should help to control it by serving it for dinner.

  The invader has three advantages. A female can release about two million eggs a year, and venomous spines discourage most predators. Worst of all, small Atlantic fish do not seem to recognize it as a threat. It strolls among them like the wooden horse through the gates of Troy. In one experiment in the Bahamas, a single lionfish cut the number of young fish on a small reef by nearly eighty percent in five weeks.

  Fortunately, removing lionfish works. When researchers regularly thinned them on certain reefs, native fish there increased by half or more, while on similar reefs that were left alone, native fish continued to decline. The difficulty is that divers must spear lionfish one at a time, and volunteers eventually get tired. A steady demand from restaurants would pay those divers to keep returning.

  Some diners worry about the venom, but it is confined to the spines, which are removed before cooking, and the meat is white, mild and buttery. Lionfish are also extremely popular subjects for underwater photographers.

  A stronger objection is that lionfish can live a thousand feet down, far below the reach of ordinary divers. We will therefore never catch them all, and I do not pretend otherwise, but no gardener expects to pull the last weed on Earth. She weeds so that her tomatoes can grow, and she does it again the following week. Shallow reefs, where many young fish shelter, are the garden that we can reach.

  Human appetite has emptied the sea of one valuable species after another, and we have good reason to be ashamed of it. Here, for once, is a chance to point that appetite in a useful direction. Ask for the lionfish, and consider ordering seconds.
allow: [lionfish, Lionfish]
