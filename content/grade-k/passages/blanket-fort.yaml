id: gk-blanket-fort
title: The Blanket Fort
genre: drama
use: practice
picture: <girl> <boy>
text: |
  **Ava:** Let’s make a fort in the yard!

  **Ben:** I will put a blanket over two chairs.

  **Ava:** I will bring a book. Oh, it is dim! I can hardly see.

  **Ben:** I will get a lantern.

  **Ava:** The roof is sinking! Is it a bear?

  **Ben:** No, it is our cat. She wants a nap on top!
