id: g6-piano
title: The Tuner
genre: story
use: test
text: |
  Odalys had agreed to carry Mr. Brandt’s toolbox only because he paid five dollars a piano. For three Saturdays she had slumped in strangers’ living rooms, wearing her earphones, while he struck the same note a thousand times.

  On the fourth Saturday, in the empty school auditorium, her battery died. With nothing else to do, she listened. The note had a wobble in it, a sort of shiver. As he leaned on his wrench, the shiver slowed, stretched, and finally lay down flat.

  He continued up the keyboard. Among the highest notes, he began pausing longer, turning first one ear and then the other toward the strings. At last he nodded and reached for his coat.

  “That last one’s still shivering,” Odalys said.

  Mr. Brandt stood motionless. She wished she could snatch the words back, for he had been tuning pianos for fifty years, and she could not even play one.

  “Is it?” he said quietly. He lowered himself onto the bench. “Since last winter, the top notes have been leaving me. I have been tuning them from memory and hoping.” He polished the wrench on his sleeve, although it was already shining. “I have told nobody. I suppose you had better say when.”

  He struck the key and pulled. Odalys shut her eyes until the sound became as smooth as a plate. “When,” she whispered.

  They corrected eleven notes. In the parking lot he handed her ten dollars, explaining that carriers earned five but apprentices earned more.

  The following Saturday, her battery was fully charged. She left the earphones on her dresser and was waiting at the curb when he arrived.
allow: [Odalys]
