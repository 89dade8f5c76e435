id: g5-the-pear-tree
title: Grandmother Plants a Pear Tree
genre: poem
use: practice
picture: <pear>
text: |
  She planted it at eighty-three,
  a stick no taller than my knee.
  “It won’t bear fruit for years,” I said.
  She smiled and tucked it into bed.

  The winters came with teeth of ice.
  The deer came by and stripped it twice.
  I stamped and shouted, “Let it go!”
  She softly hummed and swept the snow.

  And now I’m tall, and now her chair
  sits empty in the autumn air,
  and gold lamps hang on every limb
  and fill my basket to the brim.

  I eat one slowly, to the core,
  and know at last who it was for.
  A robin sings. My son is three.
  I dig a hole. I plant a tree.
