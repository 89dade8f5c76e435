id: g12-memo
title: Toward a Frictionless University
genre: argument
use: practice
text: |
  The Office of Student Momentum is pleased to announce the results of its three-year inquiry into the obstacles separating our undergraduates from their degrees. After consulting every constituency that agreed with us, we have identified the principal obstacle as the curriculum.

  The evidence is sobering. Students who encounter an unfamiliar idea are significantly more likely to report confusion than those who do not, and confusion, our surveys confirm, is negatively associated with satisfaction. In one philosophy seminar, several participants left in December less certain of their opinions than they had been in September. The university has apologized and refunded the difference.

  Beginning next autumn, therefore, grades will be issued upon admission, when they can do the most good. Skeptics have asked how employers will distinguish among graduates whose transcripts are identical. We are assured by employers that they stopped reading transcripts some years ago, when the average grade reached A-minus, and we are proud to have anticipated their needs so gradually.

  The library presents a special challenge, since much of it was written without reference to our strategic plan. Its books will be honored in a secure facility ninety miles away, liberating six floors for a Center for the Celebration of Reading. Any student who still requires a particular volume may apply for it, and counseling will be provided.

  We recognize that these reforms have occasioned anxiety among the faculty. Professor Adeyemi, of the mathematics department, has written to say that a student of hers once struggled with a proof for five weeks, solved it on a bus, and wept, and that this student, now sixty, still writes to her about it. We thank the professor for bringing the incident to our attention. That a graduate should remain affected after forty years indicates the seriousness of the harm, and we have taken steps to ensure that nothing of the kind happens to anyone again.

  Some will call the program expensive. It is true that eliminating instruction will require eleven additional vice presidents, but the cost will be recovered through tuition, which families have always been willing to pay in proportion to the number of applicants we reject. Nor should those families be thought unreasonable. They have told us for years that what they want is the credential, and legislators have agreed to fund us according to the number we distribute. We claim no originality. We have merely had the courtesy, so rare in public life, to take everybody at their word.
allow: [Frictionless, Adeyemi]
