id: gk-the-box
title: The Big Box
genre: story
use: practice
picture: <package:box>
text: |
  Sam has a big box.

  Is a dog in it? No.

  Is a hat in it? No.

  A cat is in the box! Sam pets the cat.
