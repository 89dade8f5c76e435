id: g1-big-melon
title: The Big Melon
genre: drama
use: practice
picture: <goat> <watermelon> <chicken>
text: |
  *Goat and Hen are on a farm. They find a big melon.*

  **Goat:** I want it all! I saw it first.

  **Hen:** We could each have half.

  **Goat:** No! I will carry it up the hill to my shed. Oof! It is too heavy. Oops!

  **Hen:** Look out! It is rolling down!

  *The melon hits a rock. Crack! It breaks in two.*

  **Goat:** Oh. I am sorry, Hen. Will you have half?

  **Hen:** Yes, thank you. Mmm, it is sweet!

  **Goat:** It tastes better with a friend.
