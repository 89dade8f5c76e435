id: g6-crows
title: The Face in the Crowd
genre: information
use: practice
text: |
  Never offend a crow, or you may regret it. In 2006, researchers in Seattle put on rubber caveman masks and trapped seven crows. They fastened bands to the birds’ legs and released them unharmed. Afterward, volunteers strolled across the campus wearing either the caveman mask or a different one. The crows ignored the second mask, but they scolded the caveman furiously.

  Years later, their loathing had actually grown. Dozens of crows joined in, including youngsters that had hatched after the trapping. A few young birds might simply be bad-tempered. But the mobs kept swelling, which is the strongest hint that word was getting around.

  Memory is only one of their talents. On the Pacific islands of New Caledonia, crows trim twigs into hooks for dragging insects out of wood. In laboratory tests, these birds have dropped objects into a tube of water to raise a floating snack. They usually selected objects that sank and rejected those that bobbed uselessly on top.

  Not every impressive story survives testing, though. People have long claimed that crows deliberately use cars to crack walnuts. When scientists in California watched carefully, the birds were no more likely to show up at the road when a car was approaching than when none was coming. Still, the charming tale has raced ahead, while the dull correction limps behind.

  Anyone designing a small, powerful computer should study this bird. A crow’s nerve cells are tiny and crowded together, so its brain holds as many as some monkeys’ brains do. Chip makers, take note.

  For generations, people have used “birdbrain” as an insult. The evidence suggests that we should retire the word. Meanwhile, some island crows are nearly extinct. We must act now, before it is too late.
