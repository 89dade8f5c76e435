id: g9-mytilene
title: The Second Ship
genre: argument
use: practice
text: |
  *In 427 BCE, Athens voted to execute the men of Mytilene, an ally that had rebelled, and sent a ship with the order. The next day the assembly reconsidered. This speech, by an imagined citizen, answers the politician Cleon.*

  Athenians, I am no orator. I have pulled an oar for this city for nineteen summers, and my brother once kept a shop in Mytilene. I spent five winters with him, and I can name every family on his street. Yesterday I raised my hand with the rest of you, and last night I could not look at it.

  Cleon says that a city that changes its mind is weak. I have served under pilots who would not change their minds, and I have seen their benches empty at the next port. He says that terror will keep our other allies obedient, so let us examine that coolly. No ally was better treated than Mytilene, which kept its own walls, ships, and laws. If even our favorite can expect no mercy, what will the next rebellious city conclude? It will conclude that opening the gates earns the same wages as defending them. Every siege will then be fought to the last loaf. If you doubt me, ask the old soldiers beside you how men fight when surrender means death. And while our fleet sits summer after summer under some island wall, our real enemy will do as he likes.

  Cleon calls the decree a necessary correction. It is a handy phrase, and Sparta will gladly borrow it if our own walls ever fall. Let me tell you what it means. It means that a baker, who could not tell you what the rebellion was about or which side he was on, will be called from his oven with flour on his arms. He will ask whether this will take long, because of the loaves.

  I do not ask you to pardon the ringleaders. Try them in the marketplace, with the whole city listening, and you who fear to be lenient may go to the altars knowing that Zeus has had his due. I ask only that you be what you tell your children you are. We did not stand at Marathon for this; we did not abandon our houses to the Persian fire for this; we did not build the finest fleet on the sea to send it on a butcher’s errand.

  The first ship has a day’s start, but I know those rowers, and I promise you that men do not hurry with such a cargo. Give me a second ship. Give me barley cakes, so that we can eat at the oars, and let us sleep in turns. Vote now, Athenians, for if we land an hour too late, it will not be the rowers who spent that hour talking.
allow: [Mytilene, Cleon]
