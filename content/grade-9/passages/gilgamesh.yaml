id: g9-gilgamesh
title: The Walls of Uruk
genre: story
use: practice
text: |
  *In the Mesopotamian epic, Gilgamesh seeks immortality after his friend Enkidu dies. He wins a plant that restores youth, but a snake steals it while he bathes. This retelling imagines the journey home.*

  For nine days after the snake, the king did not speak, and the ferryman Urshanabi, who had carried stranger passengers, did not press him. Gilgamesh had killed the guardian of the Cedar Forest and outrun the sun through the mountain. Now the smoke of any village oven made him ache for his own street, and he walked with his right hand closed, as though the plant were still inside it.

  “I could have eaten it on the shore,” he said on the tenth day. “I told myself I would try it first on some old man of Uruk, and I called that generosity. The truth is that I remembered the boy I was, and I was afraid to meet him again.”

  “You were never afraid in the songs,” said the ferryman.

  “No, and I heard them so often that I took their word for it.”

  ---

  They reached the city at evening, when the laborers were climbing down from the wall, finishing the chorus that had timed their trowels all day. In his youth Gilgamesh had driven such men with drums, day and night, until their mothers complained to the gods. He had never learned their names, since he had expected to be remembered and had assumed that they would not be. Nobody recognized him now in his rotting lion skin, and an elderly bricklayer, mistaking him for a beggar, handed him half an onion.

  Gilgamesh, who had once refused a goddess, thanked him and ate it.

  “That stretch is my father’s,” the bricklayer said, pointing with his chin. “He has been dead for twenty years, and it has not shifted a finger’s width. Mine begins where the color changes. My daughter’s boy will finish the tower, if he ever learns to get up in the morning.”

  “Does it not grieve you that you will never see it finished?”

  The old man seemed puzzled by the question. “I shut my eyes, and there it stands, flags and all,” he said. “Bricks could hardly improve it.”

  ---

  When he had gone, Gilgamesh examined the nearest brick, which lay face up on the ledge. The royal name was stamped across it, as he had commanded, to strike awe into the ages. The marks were as sharp as ever, and the old man had been keeping his salt in them. Beside the name, pressed deep while the clay was wet, was the print of somebody’s thumb. He knew that there would be mornings when he longed for the plant again. Still, he opened his right hand and fitted his own thumb into the hollow.

  “Shall I announce you?” the ferryman asked. “Shall I tell them what you brought back from the end of the world?”

  “Say that a man has come who would like to be shown how to hold a trowel,” said the king. “But come up and look at the brickwork first. I want you to see what they have made.”
allow: [Uruk, Urshanabi]
