id: g8-celeste
title: Two Accounts of the Mary Celeste
genre: information
use: practice
text: |
  *In December 1872, the Mary Celeste was found drifting in the Atlantic with nobody aboard. These two modern accounts were written for this course.*

  **Account 1: From a ghost tour**

  Imagine climbing onto that silent deck! Her sails hung in rags and her hold was wet, but the pumps were in perfect order. Three cups of tea stood steaming on the cabin table. The lifeboat still hung in its place, yet Captain Briggs, his wife, their little daughter and seven sailors had vanished. The final entry in the log was dated November 25, and they say that the ink was still wet.

  An official in Gibraltar discovered a sword with suspicious stains, and he was convinced that a crime had occurred. Surely something dreadful happened, because no experienced captain would abandon a floating ship. Nine barrels in the cargo were empty, which proves that the ship’s last callers were not among the living. Experts offer other explanations just to get into the newspapers. Besides, scientists have never enjoyed a good mystery.

  **Account 2: From a maritime museum**

  According to the men who found her, who told their story while it was still fresh, the ship was seaworthy but damaged. Her sails were torn, one pump had been taken apart, and three and a half feet of water stood in the hold. No meal was on the table, and the lifeboat was missing, along with the captain’s navigation instruments. Many of the eerier details come from later retellings, which multiplied after Arthur Conan Doyle published a fictional version in 1884.

  The last log entry is dated November 25. Although an official suspected violence, a scientific examination showed that the stains on the sword were not blood. Valuables were left untouched, so robbery is unlikely. Nine of the 1,701 barrels of industrial alcohol were empty, but those nine were made of red oak, a wood that tends to leak.

  Briggs may have smelled fumes and feared an explosion, or he may have overestimated the water in the hold. In either case, he probably ordered everyone into the lifeboat, believing that it was the safer place. The evidence cannot tell us which fear moved him, and an honest account must stop where the evidence does.
allow: [retellings]
