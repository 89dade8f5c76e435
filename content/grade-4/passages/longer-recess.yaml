id: g4-longer-recess
title: Give Us Fifteen More
genre: argument
use: practice
picture: <playground-slide>
text: |
  Recess at Oak Hill School lasts fifteen minutes. By the time we have zipped our coats and picked teams, the bell is ringing. Our school should make recess thirty minutes long.

  First, breaks help students pay attention. Last fall, Ms. Ortiz tried a longer recess with our class for two weeks. She kept count of how often she had to remind us to get back to work. The number dropped from twenty times a day to eight.

  Second, children need exercise. Doctors say that we should be active for at least sixty minutes every day. Many of us cannot do that at home. In my survey of ninety students, forty said that they have no yard or park nearby.

  Third, recess teaches us to settle arguments. Our playground aide, Mr. Kim, told me, “With a short recess, kids go inside still angry. Given time, they usually work it out.”

  Some adults worry that we would lose time for lessons. That is a fair concern. However, I timed how long our class spends lining up and waiting in halls. It came to eighteen minutes a day. If we moved faster, we could have the extra recess without losing one math problem.

  Please come to Thursday’s school board meeting and ask for fifteen more.
