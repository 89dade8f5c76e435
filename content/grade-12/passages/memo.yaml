id: g12-memo
title: Toward a Frictionless University
genre: argument
use: practice
text: |
  The Office of Student Momentum is pleased to announce the results of its three-year inquiry into the obstacles separating our undergraduates from their degrees. After consulting every constituency that agreed with us, we have identified the principal obstacle as the curriculum.

  The evidence is sobering. Students who encounter an unfamiliar idea are significantly more likely to report confusion than those who do not, and confusion, our surveys confirm, is negatively associated with satisfaction. In one philosophy seminar, several participants left in December less certain of their opinions than they had been in September. Our attorneys have been alerted, and future participants will sign a waiver.

  Beginning next autumn, therefore, grades will be issued upon admission, when they can do the most good. Skeptics have asked how employers will distinguish among graduates whose transcripts are identical. We are assured by employers that it will make no difference, since they already spend two years showing our graduates how to read and add, and we are proud to have left them so free a hand.

  The library presents a special challenge, since much of it was written without reference to our strategic plan. Its books will be honored in a secure facility ninety miles away, liberating six floors for a Center for the Celebration of Reading. Any student who still requires a particular volume may apply for it, and counseling will be provided.

  We recognize that these reforms have occasioned anxiety among the faculty. Professor Adeyemi, of the mathematics department, has written to say that a student of hers once struggled with a proof for five weeks, solved it on a bus, and wept, and that this student, now sixty, still writes to her about it. We thank the professor for bringing the incident to our attention. That a graduate should remain so attached after forty years is most promising, and we have forwarded the address to the committee raising funds for the new stadium.

  Some will call the program expensive. It is true that eliminating instruction will require eleven additional vice presidents, but the cost will be recovered through tuition, which families have always been willing to pay in proportion to the victories of our football team. Nor should those families be thought unreasonable. They have told us for years that what they want is a credential from a place the neighbors have heard of, and the agency that certifies our quality asks only how many we distribute. We claim no originality. We have merely had the courtesy, so rare in public life, to take everybody at their word.
allow: [Frictionless, Adeyemi]
