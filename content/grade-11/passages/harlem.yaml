id: g11-harlem
title: Rent Party
genre: story
use: practice
text: |
  *An original story and poem set in Harlem in 1926*

  On Thursday Lucian Tate read his poems downtown, in the drawing room of Mrs. Van Alst, who paid him a monthly allowance, kept small so that comfort should not spoil his gift. She listened to the sonnets with her eyes closed and told him sorrowfully that they were very accomplished. Where, she wondered, were the drums? No doubt they would come when he was older. On Friday he read uptown, to Dr. Pruitt’s literary committee, and tried the blues poems instead. The doctor, whose frank article on Harlem’s health was still quoted as an excuse by hospitals that barred Black physicians, forgave Lucian as a mere boy. But the race, he warned, was on trial, and every page would be entered in evidence.

  On Saturday, having been corrected in both directions, he carried chairs for his aunt Odessa, who was eleven dollars short. She charged a quarter at the door and extra for supper. The landlord asked nearly double what the previous tenants had paid, knowing how few streets were open to her, yet she would allow no one to speak against New York. In Georgia she had stepped off the sidewalk and held her tongue; here she kept the sidewalk, and could call a thief a thief under his own window.

  By midnight the floor was flexing like a mattress. The piano player had got hold of a hymn that Lucian’s grandmother used to sing, and his left hand kept crying over it quietly in a back room while his right hand went out front and joked with the company. Lucian asked him which hand was playing the real tune.

  “Which leg do you walk with?” the man said.

  Aunt Odessa was dancing with the cigar box under her arm, and Lucian could see her lips moving. He assumed that she was singing until he came closer and discovered that she was reciting the names in the churchyard back home. It did not appear to interfere with the dancing; if anything, it was where she got the beat.

  He went out on the fire escape and wrote on the back of Mrs. Van Alst’s envelope, having first torn the check in two, as he intended to tear the next one.

  *The rent comes Monday, so we dance tonight.*
  *I said, rent’s Monday, so we dance tonight.*
  *We brought the red clay north inside our shoes*
  *And stamp it out to pay for heat and light.*
  *The folks downstairs have come up to complain*
  *And paid their quarter, and are staying on.*
  *Play it so low I hear the southbound train.*
  *Play it so loud I’m glad that I am gone.*

  It had a sonnet’s meter and a blues singer’s habit of saying things twice. Neither of his audiences would care for it, he reflected, and he went inside to read it to the room.
allow: [Alst]
