id: g9-kiln
title: The Keeper of the Kiln
genre: story
use: test
text: |
  For three hundred years the Seo family had made pots in the same Korean valley, and for most of that time they had broken the majority of them. After each firing, Master Seo sat beside the kiln with a small hammer, turning every piece once in the light. His granddaughter Minji, home from her business course in Seoul, counted eighty-one destroyed out of ninety.

  “Those were worth a year of my tuition,” she said. “I cannot even see what was wrong with them.”

  “No,” he agreed sympathetically.

  She explained that other workshops sold their imperfect pieces at a discount, without a signature. He replied that his name was not his own, that he merely had the use of it between his father and whoever came next, and that one does not lend out a borrowed coat. Then he asked her to pass him the next bowl.

  That winter she began rescuing things. It was not difficult, because he now dozed in the afternoons, and she told herself that she was protecting him from his own pride. By spring she had thirty bowls hidden beneath the floor of the woodshed, and a dealer in the city had offered a price that would repair the roof.

  On the night before the dealer was to come, she unpacked them by flashlight in order to write the labels. The first was lovely, and the second was lovely too, although the foot was perhaps a little heavy, like a guest who stays ten minutes too long. In the third, the glaze had stopped just short of where it was going. She had handled them so often, all those months, moving them from one hiding place to another, that her fingers had formed opinions without consulting her. By midnight she had made two groups, and the smaller contained one bowl.

  “I wondered about that one myself,” said her grandfather from the doorway.

  She could not look at him. “How long have you known?”

  “My father’s hiding place was the well. Mine was this shed, and I am sorry to say that I took forty.” He lowered himself onto the woodpile. “Nobody can be told, you see. It is tiring, pretending to sleep so much.”

  “The roof still leaks,” said Minji. “That is also true.”

  “It is,” he said. “You will have to think of something that I did not.” He laid the hammer on the floor, exactly halfway between them, and went to bed. She was still sitting there when the window began to turn gray.
allow: [Minji]
