id: g12-accompanist
title: The Accompanist
genre: story
use: test
text: |
  For thirty-four years Mr. Lindqvist had accompanied the soprano Renata Bellandi, and for the last three he had been lowering her songs. He had begun with a half step, on a damp evening in Trieste, and had since descended by such considerate degrees that the Schubert now lay a full third beneath the printed key. He had never mentioned it. He carried the original scores onstage and turned their pages at the appropriate moments, and he regarded the deception as the one masterpiece of a subordinate life.

  It had, he would have admitted, improved his disposition. Formerly, when she swept forward to receive the applause and remembered him with a backward flutter of the hand, he had suffered; now he inclined his head with the serenity of a man who owns the building in which another person is giving a party. He had even grown fond of her boasting. When she told interviewers that she had never surrendered a single note to age, he gazed tenderly at the carpet.

  On the afternoon of her farewell recital, arriving early, he heard her in the dressing room with a pupil. The girl was attempting a scale, and somewhere in the street a delivery van sounded its horn.

  “F-sharp,” said Madame Bellandi absently, “and a little under. No, child, it isn’t a gift, it’s an affliction. I have never in my life been able to hear a note without being told its name.”

  Mr. Lindqvist remained in the corridor for some time, holding his galoshes. He reviewed Trieste, and Lyon, and the interviews, at every one of which, it now occurred to him, she had insisted on his being present. He recalled that it was about three years ago that she had dropped from their programs, on the ground that it bored her, the one song whose rapid octaves had begun to hurt his wrist. He had thought it characteristic of her selfishness, since it was the only piece in which anybody noticed the piano.

  His first sensation was of having been burgled. His second was slower in arriving, and he had not finished having it when the bell rang.

  That evening, before the Schubert, she turned and looked at him, as she always did, with the expression of a woman waiting for a servant to open a door. He set the score on the stand. Then he closed it, laid it on the bench beside him, and began, a third below.

  “Exactly as written,” she murmured, and drew breath.
allow: [Lindqvist, Renata, Bellandi]
