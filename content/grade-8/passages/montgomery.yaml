id: g8-montgomery
title: The Machinery of a Boycott
genre: information
use: test
text: |
  The story of the Montgomery bus boycott is often told as though it happened by itself. Rosa Parks refused to surrender her seat to a white passenger, and a city spontaneously began to walk. That version honors her courage, but it leaves out the planning that turned one arrest into a movement.

  Parks herself was an experienced activist who had worked for civil rights for twelve years. Jo Ann Robinson, a college professor, had warned the mayor about a possible boycott more than a year earlier. When Parks was arrested on December 1, 1955, Robinson stayed up all night copying tens of thousands of leaflets, which her group had already worked out how to distribute. On December 5, the buses rolled through Black neighborhoods almost empty.

  Staying off the buses for one day required enthusiasm, but staying off for a year required a transportation system. At first, Black taxi drivers carried passengers for the price of a bus fare, but when the city threatened to punish them, organizers assembled a car pool of about three hundred vehicles, with dispatchers and some forty pickup stations. When local companies would no longer insure the cars, leaders found insurance in London.

  All of this cost money. A cook named Georgia Gilmore organized women to sell pies and sandwiches, and she delivered the profits at weekly meetings. She called her group the Club from Nowhere, so that members could not be identified and fired by their employers. If the speeches were the movement’s bright clock face, people like Gilmore were its gears.

  Some historians point out that the boycott alone did not end segregation on the buses, since a federal lawsuit did that. They are correct about the law, but the lawsuit grew out of the protest, and the daily sight of people walking kept the nation’s attention on Montgomery while the judges considered it.

  After 381 days, the riders returned and sat wherever they pleased. Their achievement becomes no smaller when we see how it was constructed. A miracle can only be admired, but a method can be used again.
