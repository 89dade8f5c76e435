id: g9-antigone
title: Creon at the Gate
genre: drama
use: practice
text: |
  *After Sophocles. Creon, king of Thebes, has sealed Antigone in a cave for burying her brother, a traitor. She was to marry Creon’s son, Haemon. In the ancient play, the prophet Tiresias warns the king, who relents too late. This scene is new.*

  CHORUS: We have seen the olive tree in the winter flood. The one that bows keeps every twig, while the one that stands on its dignity goes down the river whole. We mention this only as farmers, my lord, who understand nothing of government.

  CREON: Then rejoice, farmers, for I have bowed. I have decided to release the girl, and you will observe that nobody compelled me.

  GUARD: The horses are ready, sir. We could reach the cave before the shadow leaves this step.

  CREON: First we shall bury the brother, with full ceremony, where the citizens can watch me do it. A king must correct himself in the proper order. The dead man has waited three days, and the living girl can certainly wait an hour.

  (Eurydice, the queen, enters with a half-woven cloth.)

  EURYDICE: Has anyone seen our son? At dawn he brought back three coins that I had forgotten lending him, and asked where the saddler lived, and whether anyone else was waiting to be paid. He told me not to hurry with his wedding cloak.

  CREON: He is sulking, and I am about to cure him. By sunset, I promise you, those two will be lying under one roof.

  (He leaves. The shadow slides off the step.)

  ---

  CHORUS: Dance, Thebes, for the knot is loosened! Bring out the torches and sweep the bridal road. How fortunate is the city whose ruler learns in time! And yet, why have the birds gone quiet above the hill?

  (The Guard returns alone.)

  GUARD: Lady, I wish I were a slower runner. The funeral was magnificent, and no prayer was omitted. Then we went to the cave, and we found the stones already pulled aside. The girl was dead, and your son had died beside her. When I lifted his hand, it was still warm.

  (Eurydice folds the cloth, very exactly, and goes inside. Creon enters.)

  CREON: Warm. Did he tell you? I thought that my fault was stubbornness, and I was so proud of having conquered it. But even my repentance had to have an audience. It was the same man who sealed the cave and who dawdled on the way to open it.

  CHORUS: We saw it, and we spoke of olive trees. It was such a pretty comparison that we could not bear to spoil it by shouting. Let the makers of fine phrases carry their corner of the bier.
allow: [Haemon]
