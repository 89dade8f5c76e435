id: gk-the-box
title: The Big Box
genre: story
use: practice
picture: <package:box>
text: |
  Sam has a big box.

  Is a cat in it? No.

  Is a hen in it? No.

  A dog is in the box! Sam hugs the dog.
