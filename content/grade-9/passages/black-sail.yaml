id: g9-black-sail
title: The Black Sail
genre: drama
use: practice
text: |
  *In the Greek myth, Theseus sails to Crete to fight the Minotaur. He promises his father, King Aegeus, to raise a white sail if he survives, but he forgets. Aegeus, seeing the black one, falls to his death from a cliff. Ancient writers disagree about why he forgot.*

  (The harbor of Athens. Theseus enters, garlanded, with his Pilot.)

  CHORUS: Fourteen children we sent across the water, and fourteen have come home. We are their mothers, and we have counted twice. Forgive us, prince, if we do our rejoicing quietly.

  THESEUS: Why quietly? And why is my father not here? I have saved him the last jar of Cretan wine.

  HERALD: The king watched from the cliff every day, sir. This morning he saw something that he could not bear, and the fishermen have just brought in his body.

  THESEUS: Then somebody has deceived him with a false report. Hear me, Athens! Whoever carried that lie to my father shall eat alone all his days, and never find a soul to whom he can open his heart. I found my way to the center of the labyrinth, and I will find my way to him.

  PILOT: If someone must answer for it, my lord, let it be me. I am old. Write down my name and call the matter closed.

  ---

  THESEUS: You are eager to stop my questions, old man. Herald, who spoke to the king today?

  HERALD: Nobody spoke. The boy who carried his cloak was at his elbow to the last, and says that he only looked out to sea.

  CHORUS: The hound runs hard, with his nose to the ground, and the track is curving, curving, and all the while a great crow’s wing is spread at his back. O sisters, who will tell him whose scent it is?

  THESEUS: Pilot, you know something, and I order you to speak.

  PILOT: Three times I came to you about a certain chest, having sworn to your father that no hand but yours would open it. The first time, you were leading the dance on deck, and the second time, you were calling for another toast. The third time, you said that it could wait for one more song.

  THESEUS: What chest? There was only the one that my father gave me, with the white . . .

  (He turns, for the first time, toward the ship. A long silence. He removes the garland.)

  THESEUS: The messenger is found. I drank so often to my father’s health that I forgot he had eyes.

  HERALD: The people are waiting to lead you to the palace, King Theseus. They will ask how he died.

  THESEUS: The cliff path is slippery in the mornings. Pilot, burn that sail, and wait until dark to do it.

  CHORUS: We have fourteen children by his gift, sisters, and it was the children that we were looking at. Whoever asks, not one of us noticed the color of the sail.
allow: [Aegeus]
