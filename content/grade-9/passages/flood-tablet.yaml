id: g9-flood-tablet
title: The Man Who Read the Flood
genre: information
use: test
text: |
  For roughly two thousand years, nobody on earth read the epic of Gilgamesh. The wedge-shaped script in which it was written had been forgotten, and the royal library of Nineveh lay under a mound in what is now Iraq. When excavators, among them Hormuzd Rassam of Mosul, uncovered that library in the mid-nineteenth century, they shipped thousands of broken clay tablets to London. There the poem waited again, this time in boxes.

  The person who found it was not a professor. George Smith had left school at fourteen, and he spent his lunch hours at the British Museum. Other visitors were equally curious and far better educated, but they looked once and went home. Smith came back the next day, and the next, for years, and that made all the difference. The museum eventually hired him to sort the fragments.

  In 1872 Smith came upon a passage describing a flood, a ship resting on a mountain, and a bird released to search for land. The resemblance to the biblical story of Noah was unmistakable. According to a colleague’s account, written decades afterward, he became so excited that he began removing his clothes. The anecdote appears in nearly every book on the subject, although it may mean no more than that he loosened his collar.

  The public was almost equally agitated. The prime minister attended Smith’s lecture, and a newspaper paid for him to travel to Nineveh in search of the missing lines. Readers were soon offering confident opinions about what the whole poem meant and what sort of people had composed it.

  Their confidence was premature. Long stretches of the epic had not yet been identified, several pieces were in the wrong order, and even the hero’s name was being misread as Izdubar. The Victorians were like people who find the torn corner of a letter and announce that they understand the entire correspondence. Decades of further digging would be needed before anyone could responsibly describe the work.

  Smith did not live to see the results, since he died of illness near Aleppo at thirty-six. Today we can follow Gilgamesh as he sits beside the body of his friend, refusing to allow a burial, unable to believe that the man will not wake. He paces, he tears his hair, and he realizes with terror that his own turn will come. Anyone who has waited in a hospital corridor will recognize him immediately. We open the book expecting a stranger from an unimaginably distant world, and within a few pages the thousands of years have shrunk to the width of a table.
allow: [Hormuzd, Rassam, Izdubar]
