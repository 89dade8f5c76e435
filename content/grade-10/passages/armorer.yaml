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
  Yet who was it that had the old man’s note,
  And had a bed to spare, ten miles away,
  And thought, “I’ll go when Christmas work is done”?
  Strike, hammer! It is well there is a head
  To fit this helm, or I must try my own.

  *Enter Perkin, her apprentice.*

  PERKIN: Mistress, I counted the steel rivets, and not one is missing, yet the lead has been cut. And the blacking is out, that we never use. I only mention it. If an apprentice should finish a helmet with such things, what would you tell him?

  MAUD: Why do you look at me so, boy?

  PERKIN: To learn, mistress. I shall be very interested to see which you pick up. Sir Ranulf’s little daughter is at the gate, by the way. She has brought a ribbon for the crest, and asks if the helmet is a strong one.

  MAUD: (*aside*) I barred the door against the sheriff’s men,
  And here’s a judge crept in to sweep the floor.
  (*aloud*) Go fetch some water.

  PERKIN: The trough is full, mistress.

  MAUD: Then go and see it stays so.

  *Exit Perkin.*

  Six years old.
  Our name could bear one blot; the boy would find
  Some other saint to copy; as for heaven,
  I would not trust it with a bag of nails.
  But someone must walk up a stair, and wake her,
  And say the thing that once was said to me.
  She never turned a beggar from a door.
  I hate him. Let that stand. I would not cross
  The lane to bring him water if he burned.
  But I will tie her ribbon on good steel.

  *She drops one rivet into the scrap pail, chooses another, and hammers it home. Enter Sir Ranulf.*

  RANULF: Is it sound, woman? I have enemies.

  MAUD: I’ve tried it, sir; you see it turns the sledge.
  You need not fear the man you meet tomorrow.
  But he who keeps your keys and pours your wine
  Was here last week, and asked the price of lead.
allow: [Ranulf, Perkin, PERKIN, RANULF]
