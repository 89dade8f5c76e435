id: g9-scheherazade
title: The Sister’s Part
genre: story
use: test
text: |
  *In The Thousand and One Nights, a betrayed king marries a new bride each evening and executes her at dawn. Scheherazade survives by leaving a story unfinished every night. Her sister, Dunyazad, has one task: to ask for it.*

  People suppose that I had the easy part, since all I did was sit at the foot of the couch and request a story, and it is true that I could never remember which prince was which. But my sister sat with her back to the window, and so somebody had to watch the stars. When the brightest touched the tower, I coughed, and she began steering toward a shipwreck; when the east turned gray, I shifted my bracelets, and the wave hung in the air until evening.

  In the first year she gave him nothing but marvels. In the second she began slipping in homely little fables about jackals and turnips, the kind that a certain cook, long dead, used to tell a lonely prince who hid beneath her table.

  “Why waste the night on such stuff?” I asked her once, while we were bathing our eyes in cold water.

  “Nobody can reach him on the throne,” she said. “I am taking him back to the kitchen.”

  On the nine hundredth night, she was describing a fisherman who saw two shadows on his wall and drove his wife from the house, when the king unexpectedly raised his hand. I could hear the executioner, who slept in the corridor, turning over on his mat.

  “It was dusk when I looked into that garden,” the king said slowly. “I was at an upper window, and there were a great many trees. My brother had told me what I would see.” He was examining his hands. “Any of the women might have borrowed the queen’s blue veil. I never asked her a single question.”

  Nobody moved. In the morning the executioner was given employment in the stables, and my sister, who had been talking for two and a half years, never told another story.

  The chronicles say that she took the king’s hand and pardoned everything, and that they lived in delight until the end of their days. I have let them say it. She governed beside him for thirty years and was unfailingly polite. But she had learned the names of all the brides who came before her, and she recited them each night outside his door. When he was dying, he asked whether she might finally consider the account closed. She straightened his blanket, and she began again with the first name.
allow: [Dunyazad]
