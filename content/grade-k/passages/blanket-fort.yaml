id: gk-blanket-fort
title: The Blanket Fort
genre: drama
use: practice
picture: <girl> <boy>
text: |
  **Ava:** Let’s make a fort in our bedroom!

  **Ben:** I will put a blanket over two chairs.

  **Ava:** It is so dim in here. I can hardly see.

  **Ben:** I will get a flashlight.

  **Ava:** Oh no! The roof is sinking. Is it a bear?

  **Ben:** No, it is our cat. She wants a nap on top!
