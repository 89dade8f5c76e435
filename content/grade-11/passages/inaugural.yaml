id: g11-inaugural
title: A Victory Speech Without a Victor
genre: information
use: practice
text: |
  The crowd that stood in the mud before the Capitol on March 4, 1865, had reason to expect a celebration. The Confederacy was collapsing, and Abraham Lincoln, whose defeat had seemed probable the previous summer, was beginning a second term. He gave them about seven hundred words, in which he declined even to predict the victory that everyone could see approaching. He had watched too many promised triumphs dissolve, from Bull Run onward, to promise another.

  The restraint begins in the grammar. After the opening paragraph, Lincoln virtually disappears from his own address, and his favorite subjects become words such as *all*, *both* and *neither*. He does distinguish the two sides, observing that one would start a war to break the nation while the other would endure a war to preserve it. But when he reaches the outbreak itself, he makes the war the subject of its own short sentence, as though it had simply walked up to a door where both parties had long been listening for its knock.

  It would be a mistake to take this reticence for neutrality. Lincoln identifies slavery as the cause of the conflict, and he remarks how strange it is that anyone should ask divine assistance in living off the labor of others. Yet he calls the offense American rather than Southern, an adjective that implicates the mills and banks of the North along with the plantations. The word also quietly cancels secession, since it treats the rebels as having been countrymen all along. He then supposes that the war may be a punishment visited upon both sections, and that it could justly continue until the entire debt of two hundred and fifty years has been discharged.

  Only after this terrible accounting does he arrive at the famous appeal for charity. Carved on a wall or printed on a calendar, the closing sentence can appear to be merely the overflow of a gentle temperament. In its place it is a conclusion, and the severity is its premise. People who believe themselves innocent can afford to do without forgiveness; people who share in a guilt must offer the pardon that they hope to receive. With the reconstruction of the South ahead of him, Lincoln was depriving his own supporters of the pleasure they had come for.

  Some newspapers found the speech obscure, and Lincoln himself acknowledged in a letter that it was not immediately popular, though he expected it to wear well. One listener understood at once. Frederick Douglass, who had often criticized the president for slowness, was stopped by policemen at the door of the White House reception that evening. When he finally got inside, Lincoln asked for his opinion, and Douglass told him that the effort was sacred.
