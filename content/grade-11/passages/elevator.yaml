id: g11-elevator
title: Going Up
genre: story
use: test
text: |
  Lobby, and the brass gate folding shut, and Mr. Everett Sloane, who had been summoned to the twentieth floor after twenty-six years in Claims, removed his hat and observed that the elevator boy was new. It would be the vice presidency, naturally. They did not send for a man on a Friday afternoon, with a note in the president’s own handwriting, merely to inquire about his health.

  Four. He would be gracious about it. He would say that it was a tribute to the whole department, and he would telephone Marian, or better, he would say nothing until dessert, and then mention it while folding his napkin, as a thing that had nearly slipped his mind.

  Seven. Although they had sent for Dunphy on a Friday.

  But Dunphy had been slowing down, everybody had noticed it, Dunphy had been fifty-eight years old and kept a sweater in his desk. And it had been handled very decently, with a clock. He himself had been asked beforehand for a confidential opinion and had given it, reluctantly, in four pages, and afterward when they met by accident at the cigar stand Dunphy had gripped his hand and said, *You’re the only one who stuck by me, Ev,* and had insisted on paying for the cigars.

  Twelve. It was remarkable how drafty the office had become lately; any sensible person would keep something woolen at hand.

  Fifteen. And young Carmody had been so pleasant all week, so considerate, holding doors, asking where one filed the marine policies and how one would go about finding things if one were, for instance, out with a cold. A promising boy. He had stayed late on Tuesday, typing something, and had leaned his arm across it in the friendliest way. It had looked like about four pages.

  Eighteen. The cigar was still in his bureau, underneath the collars, where he came upon it every morning. He had never been able to find the right occasion. It would be dry by now, it would go up like a leaf, and he wondered whether Dunphy was still at the same address, out past the end of the streetcar line, and whether a person might simply turn up there some weekday, in the middle of the morning, if a person happened to be free.

  “Twenty,” said the boy. “Sir? This is as high as it goes.”

  “Yes,” said Mr. Sloane. “I had been thinking that it was.”
allow: [Dunphy, Carmody]
