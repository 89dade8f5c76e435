id: g2-snow
title: A Snowflake’s Trip
genre: information
use: practice
picture: <snowflake>
text: |
  What color are snowflakes? Most of the time, they look white. But snow can fool your eyes. Dig a deep hole in it and peek in. The flakes down there may look blue!

  Each snowflake starts high in a cold cloud. A tiny drop of water freezes on a speck of dust. This makes a **crystal**, a bit of ice with six sides.

  Next, the crystal grows. The air holds **vapor**, which is water in the form of a gas. Vapor freezes onto the ice. An arm sprouts from each corner. Then wind tosses the flake around, and it grows some more. When it gets heavy, it falls.

  You can study snow yourself. Put on a dark mitten. Then catch a flake. Look fast, before it blows away!
