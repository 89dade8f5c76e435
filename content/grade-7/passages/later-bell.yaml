id: g7-later-bell
title: Let the Bell Wait
genre: argument
use: practice
text: |
  At 7:20 each morning, Linden Middle School asks six hundred students to solve equations while their brains are still begging for darkness. The district should move the first bell to 8:30.

  Adults often blame phones, which do steal some sleep, but biology matters too. During adolescence, the body begins releasing melatonin, the hormone that signals sleep, later in the evening. Many teenagers cannot easily drift off before eleven, although they need eight to ten hours of rest. Ordering them to sleep at nine is like ordering the tide to come in early. For this reason, the American Academy of Pediatrics recommends starting no earlier than 8:30.

  Skeptics predict that students would nod over their desks whatever the hour. Seattle tested that prediction in 2016, when it delayed its high school bell by nearly an hour. Researchers compared students at two schools before and after, both times in spring. The students gained about thirty-four minutes of sleep a night and reported feeling more alert by day. Their biology grades also rose, and at one of the schools, attendance improved.

  Our own records point in the same direction. Last year, Linden students failed first-period classes more often than later classes of the same size, and most of the gap had closed by ten o’clock. A later start would also make families more peaceful. I read somewhere online that thousands of households have stopped quarreling at breakfast.

  Admittedly, the change would be inconvenient. Bus routes would need redrawing, and practices would finish later. However, these are shadows on a wall, far taller than whatever casts them. Coaches would adapt in a week. We would never keep a textbook that made children learn less merely because replacing it was a nuisance. A schedule is something people invented, and people can revise it. The adolescent body clock is not open to negotiation.
allow: [melatonin]
