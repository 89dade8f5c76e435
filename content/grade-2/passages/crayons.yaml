id: g2-crayons
title: How Crayons Are Made
genre: information
use: practice
text: |
  <fire>

  **Melt and Mix**

  A crayon starts out as clear wax. First, workers melt the wax in a **vat**, a very big tub. Then they stir in a powder that gives it color. They check that the color is just right.

  ---

  <droplet>

  **Pour and Cool**

  Next, the hot wax is poured into a **mold**. This is a tray full of holes shaped like crayons. Workers wear gloves for this job. Cold water flows around the mold. It makes the wax turn hard. Then a blade scrapes the top clean.

  ---

  <crayon>

  **Check and Pack**

  The new crayons are pushed out and checked. Broken ones go back to be melted again. A machine wraps the good ones in paper that tells the name of the color. Last, they are counted and put into boxes.
