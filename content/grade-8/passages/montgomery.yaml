id: g8-montgomery
title: The Machinery of a Boycott
genre: information
use: test
text: |
  The story of the Montgomery bus boycott is often told as though it happened by itself. Rosa Parks refused to surrender her seat to a white passenger, and a city spontaneously began to walk. That version honors her courage, but it leaves out the planning that turned one arrest into a movement.

  The idea was already in circulation. In 1953, Black residents of Baton Rouge, Louisiana, had stayed off their own buses for about a week, and Montgomery’s organizers would draw on their experience. When Parks was arrested on December 1, 1955, a professor named Jo Ann Robinson stayed up all night copying tens of thousands of leaflets. On December 5, the buses rolled through Black neighborhoods almost empty.

  Staying off the buses for a year required a variety of transportation. Walking, which thousands chose, took nothing but time and energy. A seat in a Black-owned taxi, during the first days, could be had for a dime. The volunteer car pool, with about three hundred vehicles, ran up substantial bills for gasoline and tires. Finally, there were the new station wagons operated by churches, each of which represented a major investment.

  All of this required fundraising. A cook named Georgia Gilmore organized women to sell pies and sandwiches, and she delivered the profits at weekly meetings. Her club behaved like a strawberry plant, which no sooner takes root than it sends out a runner and becomes two. Before long, women across town had established a similar club of their own.

  Some historians point out that the boycott alone did not end segregation on the buses, since a federal lawsuit did that. They are correct about the law, but no judge could have given cooks and janitors what they gained by walking. Thousands who had been taught to feel powerless discovered their own strength, and they never saw themselves in the same way again.

  After 381 days, the riders returned and sat wherever they pleased. Their achievement becomes no smaller when we see how it was constructed. A miracle can only be admired, but a method can be used again.
