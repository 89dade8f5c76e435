id: g6-homework
title: Less, but Better
genre: argument
use: practice
text: |
  Our middle school should limit homework to one hour a night. I am not asking because I dislike work. I am asking because the extra hours are not buying what we think they are.

  The psychologist Harris Cooper reviewed dozens of homework studies. He found that middle school students who did some homework generally scored higher than those who did none. However, the benefit leveled off after roughly an hour to ninety minutes. Beyond that point, students were shoveling sand into a full bucket.

  Meanwhile, heavy assignments steal sleep. Doctors recommend nine to twelve hours for children ages six to twelve. I surveyed 120 sixth graders at our school, and 78 reported sleeping less than nine hours. Of those, 50 named homework as the main reason, and 41 of the 50 cannot begin until supper is over. Overload also invites cheating: 32 students admitted borrowing answers on heavy nights. Homework is also the leading cause of family arguments, as everybody knows.

  Some teachers object that a limit would leave too little time for practice. That concern deserves an answer. Last spring, Ms. Okoro cut her nightly math assignment from thirty problems to twelve carefully chosen ones. Her classes’ test average stayed the same, while the share of students finishing rose from about half to nearly all.

  The real trouble is that no teacher can see the whole pile. Each assigns a reasonable thirty minutes, unaware that four others have done likewise. A shared online calendar would solve this problem without costing a penny. Students would certainly spend their free evenings reading and exercising.

  I urge the school council to try the limit for a single semester, with sixth graders only. If our scores fall, cancel it, and I will be the first to pick up my pencil.
allow: [Okoro]
