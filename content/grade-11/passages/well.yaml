id: g11-well
title: The Well at Harrow Green
genre: story
use: practice
text: |
  *An original tale in the Dark Romantic manner*

  There stood formerly in the village of Harrow Green a well, concerning which it was believed that whoever had concealed a wrong would find no reflection in its water. The inhabitants were exceedingly proud of this possession, and cited it to strangers as proof of their virtue, since in a hundred years no one had reported the slightest deficiency. It was remarked, however, that they drew their water with their eyes fixed upon the steeple, even when quite alone; for each knew perfectly well what he had concealed, and dreaded to be reflected in spite of it.

  Young Gideon Marsh, the schoolmaster, who had never been tempted by anything and mistook this for strength, resolved to make the trial. He went at dusk, leaned far over the curb, and beheld a circle of gray sky with nothing in it. Some say that the hour was too late for reflections, and others that a dry summer had lowered the water; but I had the first account from his heirs, and the second from the innkeeper, who profits by the village’s good name.

  ---

  Gideon searched his memory for the crime, and, finding none, concluded that it must be monstrous indeed to have hidden itself so well. Then a colder thought arrived. Had all the others looked, each in some private twilight, and seen what he had seen? When the deacon inquired the next morning why he was so pale, Gideon remembered that the old man had leaned upon the village’s goodness for eighty years, as upon a staff, and answered that he had been nowhere and had seen nothing. It was the first falsehood of his life.

  From that day he studied his neighbors as a physician studies a contagion. The widow’s charities appeared to him a pretext for looking into other people’s cupboards, and he heard in the laughter of his pupils a precocious talent for disguise. To Patience Alden, whom he was to have married, he at last confided everything, and demanded whether she had ever looked.

  “When I was twelve,” she said.

  “And what did you see?”

  “That it was a long way down, Gideon, and that one may drink the water without knowing what lies at the bottom. I have not needed to look again.”

  He considered this an evasion, and released her from the engagement.

  ---

  He lived forty years longer, blameless and unvisited, and had the well fitted, at his own expense, with an oaken lid, too heavy for any schoolchild, though he himself could lift it when he pleased. On the last noon of his life he was observed to raise it, and to gaze downward for a considerable time, while the sun stood directly overhead. Then he uttered a cry, which the sexton took for horror and the sexton’s wife for joy. For my own part, I have sometimes thought that the most dreadful thing he could have discovered there was a face.
allow: [unvisited]
