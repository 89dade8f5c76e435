id: g3-let-us-ride
title: Let Us Ride to School
genre: argument
use: practice
picture: <bicycle>
text: |
  Dear Principal Ortiz,

  Our school should start a bike bus. A bike bus is a group of children who ride to school together, with one adult in front and one behind. It picks up riders along the way, just as a real bus does.

  First, it would help us learn. Riding works my muscles and wakes up my brain. On days when I bike with my dad, I can sit still for the whole math lesson.

  Second, it would clear our street. On Monday, I counted sixty-two cars outside the school. Their fumes made the air smell awful. Bikes make no fumes, and our families would spend less on gas.

  Some parents say that biking is too dangerous. They say some of us still wobble and need lessons, and that is true. But drivers can spot twenty riders more easily than one, and we would all wear helmets. Only third graders and up should ride.

  Please let us try it in May, for five school days in a row. We could get to school under our own power, without begging for a ride.

  Sincerely,
  Priya Nair, Room 12
allow: [Priya]
