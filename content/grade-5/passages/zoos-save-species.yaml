id: g5-zoos-save-species
title: A Lifeboat for Wildlife
genre: argument
use: practice
picture: <giraffe>
text: |
  Some people say that zoos belong in the past. I believe good zoos are lifeboats, and wildlife needs them more than ever.

  First, zoos rescue species from extinction. In 1982, just twenty-two California condors remained on Earth. Within five years, the last wild ones were captured and brought to zoos. That step took courage. Later, keepers put up pretend power poles to teach the young birds to stay away from dangerous wires. Today there are more than five hundred condors, and over half fly free.

  Second, zoos make discoveries that help wild animals. It is nearly impossible to examine a wild elephant every week, but a zoo elephant will calmly offer an ear for a blood test. Samples like these have helped scientists develop tests for a virus that kills calves in Asia’s forests.

  Third, zoos raise money. Leading zoos and aquariums spend over two hundred million dollars a year on projects in the wild, such as replanting forests. Some goes to rangers, who still earn far too little.

  Zoos also teach people facts. I once fed a giraffe and found out that its tongue is dark purple. Surely every visitor learns as much.

  It is true that some zoos keep animals in cramped, dull cages. Officials should check those places and shut them down. But nobody sinks all the lifeboats because a few of them leak. Visit a well-run zoo, and let your ticket do some good.
