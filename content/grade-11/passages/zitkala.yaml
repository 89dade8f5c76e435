id: g11-zitkala
title: Zitkala-Ša’s Borrowed Instrument
genre: information
use: test
text: |
  In 1884 an eight-year-old girl left the Yankton reservation for a missionary boarding school in Indiana, enticed by promises of orchards where she could pick all the red apples she wanted. Sixteen years later, under the name Zitkala-Ša, she described the experience in a series of essays for one of the most prestigious magazines in the country. Its readers were accustomed to a particular story about such schools, in which a child ascends from darkness into civilization and pauses at the top to express gratitude.

  She gave them the expected stages with the values reversed. Her mother’s home, which reformers would have called primitive, appears as a place of elaborate courtesy, where a child is taught never to intrude upon others. It is the school that seems barbarous, with its clanging bells and its strangers who toss a little girl in the air like a toy. When she learns that her hair is to be cut, an indignity that her people associated with mourners and cowards, she hides under a bed and must be dragged out. Even the apples acquire a second meaning, for readers raised on Genesis could hardly miss a story in which tempting fruit leads to knowledge and exile. In this version, however, the tempters are the missionaries.

  The essays presented defenders of the schools with an awkward problem. Some accused her of ingratitude, pointing out that she owed her polished English to the very institutions she condemned. The observation was accurate, but it was hardly a refutation. These educators had always exhibited their accomplished graduates as proof that the system worked, and they could not easily dismiss a witness whose competence they had certified themselves.

  Nor did she pretend that she could simply return to her beginnings. She compares herself to a tree stripped of its branches and replanted as a bare pole, an image that some critics read as a confession of defeat. Yet the poles she had watched from the train carried telegraph wires, and it is tempting to think that she remembered what they were for. She went on to publish traditional Dakota stories, to collaborate on an opera, and to investigate the theft of Native property in Oklahoma. In 1926 she helped found the National Council of American Indians, which she led until her death. The language had been imposed to make her forget a people, and she spent four decades using it to make a government remember them.
allow: [Zitkala, Yankton]
