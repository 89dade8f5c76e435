id: g10-armorer
title: The Armorer’s Daughter
genre: drama
use: test
text: |
  *An original scene in Shakespeare’s manner. A forge, the night before a trial by combat. Maud, an armorer, works alone on a helmet belonging to Sir Ranulf.*

  MAUD: One rivet more. And if I make it lead,
  And black it over so it looks like steel,
  The first good blow will spring the visor wide,
  And he who turned my father out of doors
  To die in January, in a barn,
  Will learn how sharp the open air can be.
  Who’d know? The crowd would call it heaven’s will.
  And is it not? Why else was he sent here,
  With twenty other forges in the town?
  How readily does heaven take my side
  When I am left to speak for both of us!

  *Enter Perkin, her apprentice.*

  PERKIN: Mistress, I have thrown out the six buckles I made today. There was a flaw on the inside of each, where nobody could see it, and I knew what you would say.

  MAUD: And what would I have said?

  PERKIN: What your father said to you: that the customer buys the outside, but the inside is where we keep our name. It was a whole day’s work, and I cried a little. Shall I stay and watch you finish? I learn most when you think I am not looking.

  MAUD: (*aside*) I barred the door against the sheriff’s men,
  And here’s a judge crept in to sweep the floor.
  (*aloud*) Go fetch some water.

  PERKIN: The trough is full, mistress.

  MAUD: Then go and see it stays so.

  *Exit Perkin.*

  Father, speak.
  He took your roof, your anvil, and your bed;
  One thing he lacked the wit to take: the mark
  You stamped on forty years of honest plate,
  That never failed the man who stood inside.
  And shall I fetch him that, the last you own,
  And throw it in the cart with all the rest?
  I hate him. Let that stand. I would not cross
  The lane to bring him water if he burned.
  But he shall not make me a botcher too.

  *She drops one rivet into the scrap pail, chooses another, and hammers it home. Enter Sir Ranulf.*

  RANULF: Is it sound, woman? I seem to know your face.

  MAUD: It is the soundest thing about you, sir.
  My father’s mark is there, above the brow.
  If you should live tomorrow, read the name,
  And ask your steward where he sleeps tonight.
allow: [Ranulf, Perkin, PERKIN, RANULF]
