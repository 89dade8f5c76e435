id: g7-endurance
title: The Expedition That Never Landed
genre: information
use: practice
text: |
  In 1914, Ernest Shackleton sailed south to attempt the first crossing of Antarctica. He never set foot on the continent during that voyage. In January 1915, pack ice closed around his ship, the *Endurance*, and held it for ten months. When the pressure finally split the hull, twenty-eight men were left camping on a drifting floe.

  Shackleton feared despair nearly as much as cold, because a hopeless crew soon becomes a careless one. He therefore kept strict mealtimes and gave everyone duties. There were not enough fur sleeping bags, so he held a drawing, and the losers got wool. Everyone shivered anyway, but what counted was that rank had bought nobody a better bed. Shackleton also placed likely complainers in his own tent, where their gloom could not spread.
  ---
  Weight was another enemy. Each man could keep just two pounds of belongings, and Shackleton set the example by dropping his gold coins on the snow. Yet he ordered Leonard Hussey to keep his twelve-pound banjo, which he regarded as medicine for the mind.

  In April 1916, the floe broke apart, and the men struggled to Elephant Island in three lifeboats. No ship was likely to pass that desolate place. Shackleton and five others therefore sailed one boat eight hundred miles to the whaling stations of South Georgia. Clouds allowed the navigator, Frank Worsley, only four sightings of the sun, but his calculations held.
  ---
  The twenty-two who remained lived under two overturned boats, commanded by Frank Wild. He let nobody sit idle, assigning chores such as hunting and gathering ice. Whenever the bay was clear, Wild told them to pack their things, since their leader might come that day. Hussey played at concerts on Saturdays. Ice turned back three rescue attempts before a Chilean tug broke through on August 30. All twenty-two were alive.

  Some historians point out that Shackleton spent funds he did not have and left bills unpaid. The criticism is fair. Still, his poor judgment before the disaster should not blind us to his remarkable judgment during it.
allow: [Hussey, Worsley]
