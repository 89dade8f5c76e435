id: g1-beavers
title: Busy Beavers
genre: information
use: test
picture: <beaver>
text: |
  **Teeth**
  Beavers have strong orange teeth. They gnaw, or chew, on trees until the trees fall. They eat the leaves.

  **Homes**
  First, beavers pile sticks and mud across a stream. This makes a pond. Then they build a home in the pond. Its door is under the water, so wolves cannot get in.

  **Tails**
  A beaver has a wide, flat tail. This beaver slaps the water because it hears a dog. The loud sound tells its family to hide.
