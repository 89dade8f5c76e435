id: g4-longer-recess
title: Give Us Fifteen More
genre: argument
use: practice
picture: <playground-slide>
text: |
  Recess at Oak Hill School lasts fifteen minutes. We get it each morning, and then we sit until three. Our school should add another recess in the afternoon.

  First, breaks help students pay attention. Last fall, Ms. Ortiz tried an extra recess with our class for two weeks. She kept count of how many of us got up and wandered during lessons. The number dropped from twenty a day to eight.

  Second, children need exercise. Doctors say that we should be active for at least sixty minutes every day. Many of us cannot do that at home. In my survey of ninety students, forty said that they have no yard or park nearby.

  Third, recess teaches us to settle arguments. Our playground aide, Mr. Kim, told me, “Out here, angry kids have room to walk away for a minute. Then they come back ready to be friends.”

  Some adults worry that we would lose time for lessons. That is a fair concern. However, I timed how long our class sits at our desks each morning, waiting for the first lesson. It came to eighteen minutes a day. If we started right away, we could have the extra recess without losing one math problem.

  Please come to Thursday’s school board meeting and ask for fifteen more.
