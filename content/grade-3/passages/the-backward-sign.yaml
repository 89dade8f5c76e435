id: g3-the-backward-sign
title: The Case of the Empty Stand
genre: story
use: practice
picture: <lemon>
text: |
  The street fair was packed, but nobody was coming to Mrs. Chen’s lemonade stand. She asked Ida and Teo to find out why.

  “Someone is spreading lies about your lemons!” said Teo.

  Ida opened her green notebook. She checked the price. It was fair. She tasted the lemonade. It was perfect. She counted cups for twenty minutes and filled three pages with numbers. “I’m stuck,” she said at last.

  Teo was tired of standing still. He raced to the corner, where a gust of wind blew off his cap. He was about to chase it when he heard a squeak. He remembered what his cousin always told him. *Look first.*

  He looked. Above his head, Mrs. Chen’s arrow sign was swinging on one loose nail. It was pointing straight at the parking lot.

  “Ida!” he yelled. “Bring a hammer!”

  Ten minutes later, the line for lemonade stretched past the bakery. Mrs. Chen poured the cousins two free cups.

  Ida turned to a clean page. Then she stopped and handed Teo the pencil. “You write this one,” she said.
