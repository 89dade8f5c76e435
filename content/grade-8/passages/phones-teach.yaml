id: g8-phones-teach
title: A Pouch Teaches Nothing
genre: argument
use: practice
text: |
  *A student writes to the school board of the fictional town of Alder Creek.*

  I was one of the eighth graders whose phones were locked away last fall. I will admit something that my friends would prefer I didn’t, which is that I could finally get through a chapter without losing my place. Even so, the board should reject all-day pouches and adopt a simpler rule. Phones should go on a shelf during lessons and be returned between them.

  Supporters point out that referrals fell and quiz scores rose four points during the trial. Those numbers are accurate, but they do not explain themselves. In the same month that the pouches arrived, our grade was also divided into smaller classes, an advantage that no other grade received. Giving the pouches all the credit is like thanking the rooster for the sunrise.

  The trial also had costs that appear on nobody’s chart. My classmate translates for her father, whose everyday messages, not being marked urgent, regularly sat in the office for forty minutes. I collect my brother from kindergarten, and our plans often change at noon. In a student council survey of all 180 eighth graders, 63 reported a family duty that depends on a phone. Furthermore, pouches for the whole school would cost twelve thousand dollars, while the shelves already exist.

  I have heard it said that teenagers cannot resist these devices, and sometimes that is true, but in five years we will be in colleges and workplaces, where nobody will lock up anything for us. Nobody learns to swim by being kept away from water. Beginners start in the shallow end, with a lifeguard watching, and school should be that shallow end.

  Mr. Okoro has used a shelf in his history classroom for two years, with students who all asked to try it, and he says that collecting the phones takes thirty seconds. He is also the funniest teacher in the building. Everyone I have talked to thinks that his system would work everywhere.

  You tell us constantly that you are preparing us for the future. Please do not do it by pretending, for seven hours a day, that the future has not been invented.
allow: [Okoro]
