id: g10-moor-house
title: The Lamp at Harrow Edge
genre: story
use: practice
text: |
  The following pages were discovered in my late uncle’s medical bag, stitched inside the lining. He had once slept soundly in a cholera ward during a riot, and I mention this because the reader will shortly wish to blame his nerves.

  *November 1847.* Being overtaken by snow upon the moor, I made for the only light visible, and was admitted to Harrow Edge by its owner, Miss Thorne. Had I known then what I knew by morning, I should have asked her fewer questions. The table was laid for two, although she could not have expected me, and when I approached the second chair she silently brought me a third. The clock had been stopped, the birdcage was empty, and my hostess wore a single glove. The outer door had no bolt, but only four holes where a bolt had been.

  ---

  Toward midnight, staring at the lamp in the window, she began to speak.

  “Twenty years ago I quarreled with my brother Edmund over our father’s will, and he walked out into weather like this. I fastened the door and put out the lamp, intending to let him shiver until the next quarter struck. Then I sat down by the fire to enjoy being in the right, and the fire was warm, Doctor. I never heard it strike, and it shall not strike again. I have been told that he must have knocked for a considerable time.”

  She was proceeding to tell me what the shepherds found penciled on his cuff, beneath her name, when she stopped and lifted one finger.

  The far gate creaked. Then the path. Then the step. Something touched the door, low down, three times.

  I am acquainted with the effects of frost upon old timber, and I began to explain them. I was still explaining when she crossed the room, pulled the door wide open, and stood aside, as one does for a person carrying a burden. There was nothing outside except the moor. She waited about as long as a tired man would require to reach the table, and then she closed the door, and her face was as peaceful as a child’s.

  ---

  I left at daybreak and prescribed, I believe, a change of air. The snow had stopped before midnight, and a single line of hollows crossed it from the moor to the door. I walked all around the house looking for a second line, and found none. It was only while collecting my hat that I noticed the floor beneath the second chair, which was wet.

  Here the manuscript ends. My uncle practiced for another thirty years, was elected to several scientific societies, and never mentioned the affair. I can add only that the roof at Harrow Edge is known to have leaked, and that when we came to sell his house, we could not find a bolt on any door.
allow: [Thorne]
