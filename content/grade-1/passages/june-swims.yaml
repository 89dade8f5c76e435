id: g1-june-swims
title: June Swims
genre: story
use: practice
picture: <person-swimming>
text: |
  June stood by the pool. The water looked deep. She hid her face. She was afraid.

  “Just do one small thing each day,” said Coach Ben.

  On Monday, June dipped her toes. The water was chilly! On Tuesday, she tried to float. On Wednesday, she blew bubbles, and water went up her nose. She coughed. She felt mad! Then she tried again.

  On Friday, June swam all the way to the ladder.

  A small boy stood by the pool. He hid his face. June smiled up at him. “Start with your toes,” she said.
