id: g12-opinion
title: Varga v. City of Elmhaven (An Imagined Opinion)
genre: argument
use: practice
text: |
  **Justice Whitlock, for the court.** Elmhaven charges a fee for any demonstration in its central square and directs the police chief to set that fee according to the anticipated cost of keeping order. A garden society paid forty dollars. Ilse Varga, who wished to advocate closing the town’s popular football stadium, was asked for nine thousand. The city concedes that her followers are peaceable; it is her opponents who were expected to throw things.

  The city insists that its ordinance is neutral because the chief consults costs rather than opinions. We do not question his sincerity, nor would review by a higher official cure the defect. But he cannot estimate the cost without predicting the audience’s anger, and he cannot predict the anger without reading the speech. An official who is perfectly indifferent to ideas will thus become the faithful instrument of citizens who are not. Worse, the ordinance instructs every speaker in town that she may lower her bill by blunting her opinion.

  The city responds that Ms. Varga may speak without charge at the fairground, four miles away. It is safe, well attended and served by buses, but it is booked for all but three days of the year, and a right to assemble is not satisfied by a waiting list. Nothing we say today forbids a uniform fee, or one proportioned to the number of marchers. Such charges may be burdensome, but the burden does not vary with the message. The ordinance is invalid.

  **Justice Amadi, dissenting.** I share the court’s distaste for the bill Ms. Varga received, which a chief who had checked his arithmetic would never have sent. But for that blunder the court strikes down a sound ordinance, and it writes as though expenses disappeared when judges declined to look at them. Elmhaven employs fourteen officers. Every hour they spend in the square is an hour withdrawn from neighborhoods whose residents were not represented in this courtroom.

  Consider, moreover, what the city will do next. It will not touch its taxes or its services, and rioters never pay. Needing county deputies for the few costly demonstrations, it will cover the expense by raising the uniform fee that my colleagues so generously permit. The humblest old club can collect that from its members, but a cause that must be heard before it has any members will stay home. The court will have achieved a perfect equality among opinions, and a quieter square.

  I would retain the ordinance but require a waiver for anyone who speaks on a question then awaiting a public vote. The majority answers that no dissenter, in any season, should be fined for her neighbors’ tempers. That is a handsome principle, and I wish only that those who proclaim it had been obliged to prepare a municipal budget.
allow: [Varga, Elmhaven, Whitlock, Ilse, Amadi]
