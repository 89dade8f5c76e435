id: g2-crayons
title: How Crayons Are Made
genre: information
use: practice
text: |
  <fire>

  **Melt and Mix**

  A crayon starts out as clear wax. First, workers heat the wax until it melts. Then they stir in **pigment**, a powder that gives it color. They check that the color is just right.

  ---

  <droplet>

  **Pour and Cool**

  Next, the hot wax is poured into a **mold**. This is a tray full of holes shaped like crayons. Cold water flows around the mold. It makes the wax turn hard in a few minutes.

  ---

  <crayon>

  **Check and Pack**

  The new crayons are pushed out and checked. Broken ones go back to be melted again. A machine wraps the good ones in paper, which makes them harder to snap. Last, they are counted and put into boxes.
