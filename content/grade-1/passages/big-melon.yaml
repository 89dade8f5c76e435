id: g1-big-melon
title: The Big Melon
genre: drama
use: practice
picture: <goat> <watermelon> <chicken>
text: |
  *Goat finds a big melon on a farm. Hen walks up.*

  **Hen:** Hello! Why are you hiding behind that melon?

  **Goat:** Um, it is hard for me to talk to someone new.

  **Hen:** Then let’s be friends! That melon is too heavy to lift. Leave it here.

  **Goat:** No, I will carry it up the hill to my shed. Oof! Oops!

  **Hen:** Look out! It is rolling down!

  *The melon hits a rock. Crack! It breaks in two.*

  **Cow:** What was that?

  **Goat:** My melon. I am sorry, Hen. Next time I will listen to you.

  *They all eat some.*

  **Hen:** Mmm, it is sweet!
