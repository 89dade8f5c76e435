id: g3-the-backward-sign
title: The Case of the Empty Stand
genre: story
use: practice
picture: <lemon>
text: |
  The street fair was packed, but nobody was coming to Mrs. Chen’s lemonade stand. She asked Ida and Teo to find out why.

  Teo whistled. “Someone is spreading lies about your lemons!” he said.

  Ida opened her green notebook. She checked the price, and it was fair. She tasted the lemonade, and it was perfect. She counted cups for twenty minutes and sketched the stand. “I’m stuck,” she said at last.

  Teo was tired of standing still. A beagle trotted by, and he raced after it to the corner. He was about to run on when he heard a squeak. He remembered what his cousin always told him. *Look first.*

  He looked. Above his head, Mrs. Chen’s arrow sign was swinging on one loose nail. It was pointing straight at the parking lot.

  “Ida!” he yelled. “Bring a hammer!”

  Ten minutes later, the line for lemonade stretched past the bakery. Mrs. Chen poured the cousins two free cups.

  Ida turned to a clean page. Then she stopped and handed Teo the pencil. “My arrows always look like fish,” she said. “You make the picture, and tell the story under it.”
