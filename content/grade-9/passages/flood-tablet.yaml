id: g9-flood-tablet
title: The Man Who Read the Flood
genre: information
use: test
text: |
  For roughly two thousand years, nobody on earth read the epic of Gilgamesh. The wedge-shaped script in which it was written had been forgotten, and the royal library of Nineveh lay under a mound in what is now Iraq. When excavators, among them Hormuzd Rassam of Mosul, uncovered that library in the mid-nineteenth century, they shipped thousands of broken clay tablets to London. There the poem waited again, this time in boxes.

  The person who found it was not a professor. George Smith had left school at fourteen to become an apprentice engraver of banknotes, and he spent his lunch hours at the British Museum. His trade had trained him to notice tiny differences between nearly identical marks. The staff eventually realized that their visitor could match fragments better than they could, and they hired him.

  In 1872 Smith came upon a passage describing a flood, a ship resting on a mountain, and a bird released to search for land. The resemblance to the biblical story of Noah was unmistakable. According to a colleague’s account, written decades afterward, he became so excited that he began removing his clothes. The anecdote appears in nearly every book on the subject, although it may mean no more than that he loosened his collar.

  The public was almost equally agitated. The prime minister attended Smith’s lecture, and a newspaper paid for him to travel to Nineveh in search of the missing lines. Some listeners believed that the tablet confirmed the Bible, while others believed that it exposed the Bible as a borrowing. Both parties, in other words, valued the discovery for what it said about a different book.

  That is the irony of the episode, for the flood is only a digression in the epic. It is told to a grieving king by its survivor, who is explaining why his own escape from death can never be repeated. The Victorians had opened a letter about mortality and become fascinated by the stamp. Several more decades passed before writers such as the poet Rilke began praising the work for its own sake.

  Smith did not live to see that change, since he died of illness near Aleppo at thirty-six. The poem he recovered is still incomplete, and new fragments continue to appear; one, acquired by an Iraqi museum in 2011, added about twenty lines. We usually imagine a classic as a finished monument that each generation inherits. This one suggests that a classic is closer to a task, and that each generation finds mainly what it is prepared to look for.
allow: [Hormuzd, Rassam]
