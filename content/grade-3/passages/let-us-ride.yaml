id: g3-let-us-ride
title: Let Us Ride to School
genre: argument
use: practice
picture: <bicycle>
text: |
  Dear Principal Ortiz,

  Our school should start a bike bus. A bike bus is a group of children who ride to school together, with one adult in front and one behind. It picks up riders along the way, just as a real bus does.

  First, it would help us learn. Riding wakes up my body and my brain. On days when I bike with my dad, I can sit still for the whole math lesson.

  Second, it would clear our street. On Monday, I counted sixty-two cars outside the school. Their fumes made the air smell awful. Bikes make no fumes, and they cost much less than cars.

  Some parents say that biking is too dangerous. I agree that safety matters. But drivers can spot twenty riders more easily than one, and we would all wear helmets.

  Please let us try it on Fridays in May. I think the ride will be the best part of our day.

  Sincerely,
  Priya Nair, Room 12
allow: [Priya]
