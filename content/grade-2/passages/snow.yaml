id: g2-snow
title: A Snowflake’s Trip
genre: information
use: practice
picture: <snowflake>
text: |
  A snowflake starts high in a cold cloud. A tiny drop of water freezes on a speck of dust. This makes a **crystal**, a bit of ice with six sides.

  Next, the crystal grows. The air holds **vapor**, which is water in the form of a gas. Vapor freezes onto the ice. An arm sprouts from each corner. When the flake gets heavy, it falls.

  Snowflakes come in many shapes. Some look like stars, and some look like plates. Each one takes its own path through the cloud. That is why they look so different.

  You can study snow yourself. Chill some black paper so the flakes will not melt. Then catch one and look closely.
