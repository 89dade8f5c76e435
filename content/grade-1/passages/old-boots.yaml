id: g1-old-boots
title: The Old Boots
genre: poem
use: practice
picture: <hiking-boot>
text: |
  We are boots. We live by the door.
  Sam does not put us on anymore.

  He got new boots, so shiny and tall.
  We felt so gloomy in the hall.

  But who is this? It’s little Kate!
  She pulls us on. She cannot wait.

  Squish! We’re in the slimy muck.
  We’re happy boots. We’re back in luck!
