id: g12-accompanist
title: The Accompanist
genre: story
use: test
text: |
  For thirty-four years Mr. Lindqvist had accompanied the soprano Renata Bellandi, and for the last three he had been lowering her songs. He had begun with a half step, on a damp evening in Trieste, and had since descended by such considerate degrees that the Schubert now lay a full third beneath the printed key. He had never mentioned it, any more than she had mentioned the surgeon’s bill that she settled, long ago, when his wife was ill.

  It had, he would have admitted, improved his disposition. Formerly he had found it difficult to meet her eye; now he left the stage after each recital like a man leaving a bank, where a certain large figure has been made a little smaller. He could even endure her boasting. When she told interviewers that she had never surrendered a single note to age, he gazed at the carpet and rubbed his wrist, whose stiffness he had concealed even from his doctor.

  On the afternoon of her farewell recital, arriving early, he heard her in the dressing room with a pupil.

  “My top notes? Gone, child, these three years, and I sleep beautifully,” said Madame Bellandi, laughing. “I tell the newspapers the most outrageous things, always with him sitting there, and each time I make it a little worse. One would think that a stone would cry out. Thirty-four years, and I have yet to hear him say, ‘Madame, that is not so.’”

  Mr. Lindqvist remained in the corridor for some time, holding his galoshes. He reviewed Trieste, and Lyon, and the interviews, at every one of which, it now occurred to him, she had paused and turned expectantly in his direction.

  His first sensation was of surprise. His second was slower in arriving. *Gone*, she had said, as easily as one mentions the departure of a train, while he lay awake night after night, flexing his fingers in the dark. She had always had the better dressing room and the larger type on the posters, and he had never wanted either. But why should she have been given that laugh as well?

  That evening, before the Schubert, she turned and looked at him, as she always did. He set the score on the stand and placed his hands, a third below. She leaned over the piano as though to consult the page.

  “That surgeon was not so very expensive, you know,” she murmured. “By my arithmetic, you finished in Lyon.”
allow: [Lindqvist, Renata, Bellandi]
