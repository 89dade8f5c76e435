id: g3-the-missing-mittens
title: The Case of the Missing Mittens
genre: story
use: practice
picture: <gloves>
text: |
  Three mittens had vanished from Grandma’s porch in one week.

  “It’s the mail carrier!” cried Teo. “He always has cold hands.” He dashed for the steps, but his cousin Ida caught his hood.

  “Look first,” she said. She opened her green notebook and knelt in the snow. Tiny tracks led away from the porch. Ida drew one. “Squirrel,” she said.

  The tracks stopped at the garden shed, beside the pond. The door was frozen shut, but there was a gap under the back wall. Ida looked at the gap, then at her own wide shoulders. She shook her head.

  “I’ll do it,” said Teo. He flopped onto his belly. Something stirred inside, so he eased his flashlight in an inch at a time. “Ida, you have to see this.”

  Behind the flowerpots, a thin gray cat lay curled around four kittens. They were sleeping on a bed of mittens.

  “That red one is my best mitten,” Teo said. He looked at it for a while. Then he pulled the other red mitten out of his pocket and slid it under the wall.

  It took Ida three tries to say, “Not a squirrel. My mistake.” Then she wrote *Case closed. The robber has whiskers. Her punishment is ten years of naps.*
