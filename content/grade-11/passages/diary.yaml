id: g11-diary
title: The Diary of Increase Thaxter
genre: story
use: practice
text: |
  *An original story in the form of a Puritan diary*

  **March 4, 1684.** Last night the lightning fell upon my neighbor Pell’s barn and consumed it, with all his seed corn. I labored to feel nothing but pity, yet could not help observing that it stood upon the very strip of meadow which he and I have disputed these six years. Heaven writes a plain hand for those who are willing to read.

  **March 19.** Examined myself for pride from supper until the candle failed, and was gratified to discover so little. Left the shutter open while I knelt, and was sorry that so few passed by to see how meanly I think of myself.

  ---

  **April 11.** A second storm, and my own barn burned to the sills. It is well known that those who are most beloved are most sharply corrected, and I have accordingly received the fire as a mark of particular favor. My wife inquired how the same lightning could carry two such different messages. I answered that Heaven’s ways are sealed from mortal understanding, and afterward slept poorly.

  **April 13.** Pell arrived at sunrise with his oxen and eleven oak beams, which he had hewn for his own rebuilding. He said that his cattle were sold, whereas mine were standing in the rain, and he would hear of no payment. I watched him narrowly all day, being certain that his design was to learn what papers I keep in the house, but he concealed it with great cunning. At dark I told him that I bore him no grudge about the meadow, and I think I never did a handsomer thing.

  ---

  **May 2.** The frame is raised. Searching the chest for nails, I came upon my father’s survey of the meadow, which I had supposed lost, having always been careful to look for it elsewhere. The ink is much faded, and a person might reasonably read the boundary in either of two ways, provided he held it far enough from the window. Ah, sir, you that mislaid every other paper in your life, why must you have kept this one?

  **May 9.** Whenever I enter the barn, the new beams groan above me, though my wife hears nothing, and the carpenter assures me that green timber commonly complains as it dries. I have counted them repeatedly. They are only eleven, yet they stand over me with their heads together and lament, as though I lay already in my box and they had known me when I was honest.

  **May 20.** Carried the survey to Pell. He studied it a moment, returned it, and remarked that his own father had left him a copy. I asked why he had never produced it before the magistrate, and he answered that he had always thought me too honest to leave mine lost forever. I had rather he had struck me. The beams, which used to keep to the barn, I now hear in my bed. Rain in the evening. I do not know what it signifies.
allow: [Thaxter, Pell, hewn]
