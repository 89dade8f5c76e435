id: g4-checkpoint
title: The Checkpoint
genre: story
use: practice
text: |
  Mom flew supplies to the checkpoint at the village school. My job was straw. When a sled team came in off the river, I dragged over a bale so the dogs could have beds. It was thirty below, and gusts rattled the classroom windows.

  At two in the morning, a headlamp bobbed out of the dark. It was Ruth Kalmak, and she was forty minutes ahead of everyone. I had her picture taped inside my locker. I marched right up, ready with a whole speech. But my lips were numb, and all that came out was “Straw?”

  She nodded and knelt beside her lead dog, Pepper. She bent his front leg gently, and he pulled it away. She tried again. Her face told me nothing.

  “It’s just a sore wrist,” said the vet. “He might make it to the finish. He might make it worse.”

  Pepper was already on his feet, howling to go. Ruth looked up the trail for a long time. “Not this time, old friend,” she whispered. She wrote a few words on a card and passed it, folded, to the vet. Then she unsnapped Pepper’s harness.

  “But none of your other dogs has ever led,” I blurted. “You’ll lose!”

  “Probably,” she said. “He would run until he dropped if I asked him. That’s why I have to be careful what I ask.” She put his leash in my mitten. “He likes his ears rubbed.”

  Ruth finished sixth. I heard it on the radio, with Pepper snoring across my boots. The next week, a friend offered me a picture of the winner for my locker. I said I had no room.
allow: [Kalmak]
