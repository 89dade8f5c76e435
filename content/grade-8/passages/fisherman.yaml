id: g8-fisherman
title: The Fisherman’s Statement
genre: poem
use: practice
text: |
  You ask me what I saw. I saw the end:
  some feathers, and a ring upon the sea.
  I had a boat to bail, a net to mend.
  It had, I thought, not much to do with me.

  The teachers bring their classes to the shore
  and point, dry-eyed, to where the child went down.
  To them he is a lesson, nothing more.
  I curse their icy hearts halfway to town.

  But I was there an hour before, at dawn,
  and no one ever asks me about that:
  how, like a struck match, he went blazing on,
  and I stood up, and I took off my hat.

  For forty years I’ve hugged this strip of coast,
  as careful as a crab beneath a stone.
  I’ve never lost an oar. It’s all my boast.
  I know one bay, the way a dog knows bone.

  I would not be the father. I have heard
  him calling, sure the boy will answer still.
  No height is worth that one repeated word.
  I tell my sons so, and I always will.

  And yet, last week, I passed the harbor light
  and rowed until the land was thin and blue.
  The boy fell, yes. The teachers have it right.
  But put this in your record, too: he flew.
