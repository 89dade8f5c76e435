id: g4-erie-canal
title: The Big Ditch
genre: information
use: practice
text: |
  <horse> <mountain>
  In the early 1800s, farmers near the Great Lakes had a problem. They grew plenty of wheat, but mountains stood between them and the cities of the coast. Hauling one ton by wagon from Buffalo to New York City cost about one hundred dollars and took weeks.
  ---
  <pick> <shovel>
  Governor DeWitt Clinton backed a bold solution: a canal, or waterway dug by people. It would run 363 miles, from the Hudson River to Lake Erie. Many people laughed and called it “Clinton’s Ditch.”

  Digging began in 1817. Workers used shovels, horses and blasting powder. When tree stumps slowed them down, they built a giant stump puller that could yank out dozens in a day. Where water seeped out through the sides, they packed them with clay.
  ---
  <water-wave>
  Lake Erie is more than five hundred feet higher than the Hudson, and boats cannot sail uphill. So the builders made 83 locks. A lock fills and drains like a giant tub at bath time. A boat floats in, and gates shut behind it. Water pours in and lifts the boat. Then the front gates open.
  ---
  <cityscape>
  The Erie Canal opened in 1825, and it changed the country. The cost of moving a ton fell to about ten dollars. Villages along the route swelled into cities. Thousands of families rode the boats west. Soon Ohio and Indiana were digging big ditches of their own, and nobody was laughing.
allow: [DeWitt]
