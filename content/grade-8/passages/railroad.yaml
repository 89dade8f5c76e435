id: g8-railroad
title: Outside the Photograph
genre: information
use: practice
text: |
  The most famous photograph of the transcontinental railroad was taken in Utah on May 10, 1869. Two locomotives stand nose to nose, surrounded by a cheering crowd. It has been reprinted so often that it has pushed other evidence out of sight, yet it is difficult to find a Chinese face in it. Chinese laborers had made up as much as ninety percent of the workforce on the western portion of the line.

  The Central Pacific company had hired them reluctantly, since its construction boss doubted that they were strong enough. However, other recruits kept deserting for the silver mines. In 1865, the boss agreed to try a crew of fifty, and within months, the company’s president was telling the government that such workers were essential. Thousands more followed them into the mountains.

  Their greatest obstacle was the granite of the Sierra Nevada, where crews working around the clock sometimes advanced only about a foot a day. In winter they lived in passages beneath the snow, and avalanches swept away entire camps. The company kept careful accounts of its supplies, but it kept no complete count of the dead.

  ---

  Since the men came from many villages and worked in scattered camps, one might suppose that they could never act as one. The events of June 1867 suggest otherwise. About three thousand of them put down their tools together, demanding shorter shifts and the same wages as white workers. The company cut off their food, and after about a week the strike ended, but it was among the largest labor protests the country had seen.

  Telling their story is difficult, because researchers have found almost nothing that the workers wrote themselves. Historians therefore depend on two kinds of evidence. Company papers, such as payrolls, reveal how the employers saw them, while objects from the camps, such as rice bowls and game pieces, reveal how they actually lived. The task resembles rebuilding a book whose pages have blown across three states.

  In 2014, a photographer named Corky Lee gathered Chinese Americans, including descendants of the workers, at the same spot in Utah. He arranged them in front of two locomotives and took the picture again. Anyone who sees the two photographs together is likely to wonder who else in history was standing just outside the frame.
allow: [Corky]
