id: g10-regents-seal
title: The Regent’s Seal
genre: drama
use: practice
text: |
  *An original scene in Shakespeare’s manner. The Duchess Isaude has ruled for twelve years on behalf of her nephew Edric, who comes of age at dawn. Lord Corvin attends her; her Fool sits on the floor.*

  CORVIN: One word from you, and three physicians swear
  The prince is still too delicate to rule.
  I speak for England, madam, not myself,
  Although he aped my limp before the court,
  And I can hear the ladies laughing yet.

  ISAUDE: Leave me the paper. I will think on it.

  *Exit Corvin.*

  I found this kingdom like a beaten dog,
  All ribs and terror, and I fed it scraps
  Until it slept with both its eyes shut. Now
  A boy will whistle, and it must be his.
  He is too rash. Last winter he threw wide
  The royal barns, and never kept a count.
  Yet no one starved. He is too trusting, then.
  And who drilled that into him, at her knee?
  O, I can find a fault for every year
  I wish to keep. The truth is smaller stuff:
  I buried my own child the week I came,
  And have been, thank God, too busy since to weep.

  FOOL: Madam, I knew a nurse so loving that she carried her child everywhere, for fear he should fall. He is forty now, and has never had a bruise.

  ISAUDE: And was he grateful?

  FOOL: At four he adored her. Now he asks the doctor daily, and very hopefully, about her cough.

  ISAUDE: I could have you whipped.

  FOOL: Until dawn, madam. After that you must ask permission.

  *Enter Edric, carrying a small stool.*

  EDRIC: I could not sleep. I found this in the loft,
  The stool I sat on while you heard the pleas.
  I know what Corvin’s doctors mean to swear;
  I’ve known a week, and have not called the guard.
  If you, who never told me a soft lie,
  Believe I am unfit, then seal the page,
  And I will take this seat another year.

  ISAUDE: (*aside*) Had he brought soldiers, I had held the gate.
  What wall is proof against a wooden stool?
  (*aloud*) You’ll make mistakes.

  EDRIC: I had supposed I would.

  ISAUDE: Begin by begging Corvin’s pardon, then.

  *She tears the paper, lays the seal in his hand, and sits, with difficulty, on the stool.*

  And bid none knock till noon. There is a grave
  That I have kept twelve winters waiting. Go.
allow: [Isaude, Edric, Corvin, CORVIN, ISAUDE, EDRIC]
