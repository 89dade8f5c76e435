id: g9-kiln
title: The Keeper of the Kiln
genre: story
use: test
text: |
  For three hundred years the Seo family had made pots in the same Korean valley, and for most of that time they had broken the majority of them. After each firing, Master Seo sat beside the kiln with a small hammer, turning every piece once in the light. His granddaughter Minji, home from her business course in Seoul, counted eighty-one destroyed out of ninety.

  “Those were worth a year of my tuition,” she said. “I cannot even see what was wrong with them.”

  “No,” he agreed sympathetically.

  She explained that other workshops sold their imperfect pieces at a discount, without a signature. He replied that his name was not his own, that he merely had the use of it between his father and whoever came next, and that one does not lend out a borrowed coat. Then he asked her to pass him the next bowl.

  That winter she began rescuing things. It was not difficult, because he now dozed in the afternoons, and she was already unhappy about the apron that hung beside his, waiting for whoever came next. She loved her studies and had never liked clay. By spring she had thirty bowls hidden in the woodshed, and a dealer in the city had offered a price that would repair the roof.

  On the night before the dealer was to come, she unpacked them by flashlight in order to write the labels. They all still looked perfect to her. But the second had a faint brown ring inside it, and the fifth smelled unmistakably of sesame oil. A grain of rice had dried on the rim of the ninth. She began setting such bowls to her left, and by midnight there were twelve on that side and eighteen on the other.

  “They hold lunch quite well,” said her grandfather from the doorway. “You have misspelled that label.”

  She could not look at him. “How long have you known?”

  “Since December. Sixty years at one job, and it never occurred to me to hide a bowl.” He lowered himself onto the woodpile. “Do not wait up for your gentleman from the city. He should have had my answer by Tuesday, if the mail is what it was. These stay here.”

  “The roof still leaks,” said Minji. “That is also true.”

  “It is,” he said, and he studied her for some time, turning her once in the light. Then he crossed the yard to the workshop. Through the door she saw him lift the second apron from its hook, fold it, and shut it away in a chest. When he returned, he laid a one-way ticket to Seoul on her knee, patted her shoulder, and went to bed.
allow: [Minji]
