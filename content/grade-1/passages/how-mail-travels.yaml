id: g1-how-mail-travels
title: How Mail Travels
genre: information
use: practice
picture: <envelope> <delivery-truck> <airplane>
text: |
  How does a letter get to a friend?

  First, you write the address. The address tells where your friend lives. Add a stamp to pay for the trip. Then drop the letter in a mailbox.

  Next, a truck takes it to be sorted. A machine reads the address and puts the letter in the right bin. If it must go far, it rides on a plane.

  Last, a mail carrier brings it to your friend’s home. In one deep canyon in Arizona, the mail comes by mule!
