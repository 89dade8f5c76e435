id: g9-antigone
title: Creon at the Gate
genre: drama
use: practice
text: |
  *After Sophocles. Creon, king of Thebes, has sealed Antigone in a cave for burying her brother, a traitor. She was to marry Creon’s son, Haemon. In the ancient play, the prophet Tiresias warns the king, who relents too late. This scene is new.*

  CHORUS: We farmers have seen the olive tree in the winter flood. The one that bows keeps every twig, while the one that stands on its dignity goes down the river whole. We say so, my lord, as men who once stood stiffly on a boundary stone and lost a good neighbor by it.

  CREON: Then rejoice, farmers, for I have bowed. The prophet only made me angry, but afterward I passed the doorpost where we used to notch the girl’s height. I shall release her, and you will observe that nobody compelled me.

  GUARD: The horses are ready, sir. We could reach the cave in a quarter of an hour.

  CREON: First we shall bury the brother, with full ceremony, where the citizens can watch me do it. A king must correct himself in the proper order. The dead man has waited three days, and the living girl can certainly wait an hour.

  (Eurydice, the queen, enters with a half-woven cloth.)

  EURYDICE: Has anyone seen our son? At dawn he brought back three coins that I had forgotten lending him, and asked where the saddler lived, and whether anyone else was waiting to be paid. He told me not to hurry with his wedding cloak.

  CREON: He is sulking, and I am about to cure him. By sunset, I promise you, those two will be lying under one roof.

  (He leaves. The thread in Eurydice’s hand snaps.)

  ---

  CHORUS: Dance, Thebes, for the knot is loosened! Tonight the poor ghost who has wandered outside our walls will lie down at last, and our fathers will turn over in the earth and sleep. And yet, why have the birds gone quiet above the hill?

  (The Guard returns alone.)

  GUARD: Lady, I wish I were a slower runner. The funeral was magnificent, and no prayer was omitted. Then we went to the cave, and we found the stones already pulled aside. The girl was dead, and your son had died beside her. He had cleared the loose rocks from the path, all the way down, as one does for a man with a bad knee.

  (Eurydice folds the cloth, very exactly, and goes inside. Creon limps in.)

  CREON: Not a pebble. Did he tell you? I thought that my fault was stubbornness, and I was so proud of having conquered it. But even my repentance had to have an audience. It was the same man who sealed the cave and who dawdled on the way to open it.

  CHORUS: We saw it, and we spoke of olive trees, for we knew what had become of the last person who spoke plainly, and there are other caves in that hill. Let the careful carry their corner of the bier.
allow: [Haemon]
