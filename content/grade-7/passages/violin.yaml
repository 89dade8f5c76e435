id: g7-violin
title: Ticket 4417
genre: story
use: practice
text: |
  Anselm found the pawn ticket in the sugar tin, and suddenly he understood the empty space on top of the wardrobe. His grandmother had claimed that her violin was being repaired. The ticket was dated March 3, the same week she had paid for his place at the summer science academy.

  The pawnshop was narrow and dim, crowded with guitars and wedding rings. It was so still that the waltzes of her old Sunday evenings came drifting back to him. The owner, Mrs. Duong, wanted six hundred dollars by June.

  He had forty-two. That evening, thinking of what he had cost her, he pushed his stew away half eaten. He announced that he had lost interest in science and would be requesting a refund.

  His grandmother glanced at the sugar tin, whose lid was on crooked. “You are a dreadful liar,” she observed. “You inherited that from me.”

  “You carried it out of your country under your coat! It’s the only thing you have left.”

  “Is it?” She looked him deliberately up and down. Then she spread her swollen fingers on the table. “For two years it has been lying in the dark, Anselm, because these will not bend. It was my rainy-day jar, and what is that for but emptying? My father sold his horse to buy that violin, and I sulked for a month, exactly as you are doing. I refused to touch it. Do you know what hurt him? It was not the empty stable.”

  Anselm was silent for a long time. “It was the quiet,” he said.

  “Yes. It made him feel like a silly old goose.”

  He went to the academy in July. By then, Mrs. Duong had sold the violin to a girl who took lessons above the bakery. Her scales poured from the open window, reaching every doorstep on the block. His grandmother mailed the girl three pages about protecting it from damp. Anselm wrote home every night, with his funniest experiments for his grandmother to try in the kitchen. He made as much noise as he could.
allow: [Duong]
