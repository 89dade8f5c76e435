id: g1-lunch-for-two
title: Lunch for Two
genre: story
use: test
picture: <bus> <sandwich>
text: |
  My name is Ivy. Today my class went to a museum. At noon, I opened my bag. Oh, no! I had left my lunch on the bus. I felt sad.

  The new boy, Raj, sat down by me. I had never talked to him. He broke his flat bread in two and gave me half. It was warm and spicy.

  After lunch, Raj had no one to walk with. “Come see the dinosaur bones with me,” I said.

  I lost a lunch, but I found a friend.
