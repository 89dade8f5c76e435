id: g11-zitkala
title: Zitkala-Ša’s Borrowed Instrument
genre: information
use: test
text: |
  In 1884 an eight-year-old girl left the Yankton reservation for a missionary boarding school in Indiana, enticed by promises of orchards where she could pick all the red apples she wanted. Sixteen years later, under the name Zitkala-Ša, she described the experience in a series of essays for one of the most prestigious magazines in the country. Their power owes less to design or allusion than to a refusal, in the crucial scenes, to know more than she knew at eight. Bells clang, strangers seize her, and nobody explains. Readers who had an answer prepared for every adult argument found themselves four feet tall and unable to understand the language.

  The most famous episode concerns the cutting of her hair, before which she hides under a bed, is dragged out, and is tied to a chair. The scene is usually quoted as evidence of her spirit, but what should trouble us is that the story requires no villain. The same thing was done to child after child, in school after school, by employees who had a list of duties to complete before supper. The worst day of her young life was, for the woman holding the scissors, an ordinary morning’s work.

  Some defenders of the schools accused her of ingratitude, pointing out that she owed her polished English to the very institutions she condemned. They would have been considerably wiser to keep that particular grievance to themselves. They had always advertised the education as a free gift, offered purely for the child’s benefit; but nobody complains of being cheated unless he has been expecting payment. It now appeared that there had been a bill all along, and that it was to be settled in lifelong praise.

  She went on to publish traditional Dakota stories, to collaborate on an opera, and to investigate the theft of Native property in Oklahoma. In 1926 she helped found the National Council of American Indians, which she led until her death. The promoters of the boarding schools had built their influence by courting women’s societies, circulating pamphlets, and putting an eloquent graduate on the platform, and she had been well placed to observe them. Now she courted the women’s clubs, circulated the pamphlets, and took the platform herself. They had always said that she was an excellent pupil.
allow: [Zitkala, Yankton]
