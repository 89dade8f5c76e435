id: g1-wash-day
title: Wash Day
genre: story
use: practice
picture: <basket> <socks>
text: |
  On Sunday, Dad and I went to the laundromat to wash our clothes. “This will be boring, Theo,” I said to myself.

  I dropped in the coins. The washer hummed. The room smelled like berries.

  Then a baby began to cry. His mom had her arms full of towels. I put a red sock on my hand and made it sing. The baby cried louder! So I made it dance. He stared. Then he giggled!

  I kept the show going until our clothes were dry. Then I held the door for the baby and his mom. Dad gave me a hug. I felt proud.

  “Time to go,” said Dad.

  My tummy growled. “Can we have lunch now?” I said.
allow: [Theo]
