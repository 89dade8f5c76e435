id: g1-how-mail-travels
title: How Mail Travels
genre: information
use: practice
picture: <envelope> <postbox:mailbox> <ship>
text: |
  How does a letter get to a friend?

  First, you write the address. The address tells where your friend lives. Add a stamp to pay for the trip. Then drop the letter in a mailbox.

  Next, a truck takes it to be sorted. A machine reads the address and puts the letter in the right bin. Then some letters ride on a ship.

  Last, a mail carrier brings it to your friend’s home. Does your friend live on a farm? Then the carrier may drive a long way. A farm’s mailbox is often out by the road.
