id: g6-homework
title: Less, but Better
genre: argument
use: practice
text: |
  Our middle school should limit homework to one hour a night. I am not asking because I dislike work. I am asking because the extra hours are not buying what we think they are.

  The psychologist Harris Cooper reviewed dozens of homework studies. He found that middle school students who did some homework generally scored higher than those who did none. However, the benefit leveled off after roughly an hour to ninety minutes. Beyond that point, homework is just a sand dune creeping over our guitars and sketchbooks.

  Meanwhile, heavy assignments steal sleep. Doctors recommend nine to twelve hours for children ages six to twelve. I surveyed 120 sixth graders at our school, and 78 reported sleeping less than nine hours. Of those, 50 named homework as the main reason, and 41 of the 50 have nodded off during a lesson. We all sleep far longer on weekends. Overload also invites cheating: 32 students admitted borrowing answers on heavy nights. Homework is also the leading cause of family arguments, as everybody knows, and no parent should be finishing a child’s project at midnight.

  Some teachers object that a limit would leave us unready for high school. Two years ago, Ms. Okoro cut all her eighth graders’ nightly math from thirty problems to twelve carefully chosen ones. Their test average for the year stayed the same, and they kept up easily in ninth grade.

  The real trouble is that no teacher can see the whole pile. Each assigns a reasonable thirty minutes, unaware that four others have done likewise. A shared online calendar would solve this problem for free, and classes that meet only twice a week could reserve ten minutes on the days between. Students would certainly spend their free evenings sharing meals with their families.

  I urge the school council to send every household a questionnaire about the limit. Somebody will have to tally and file the answers, and I will be the first to pick up my pencil.
allow: [Okoro]
