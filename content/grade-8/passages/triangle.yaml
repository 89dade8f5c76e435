id: g8-triangle
title: The Ninth Floor Door
genre: information
use: practice
text: |
  On March 25, 1911, a fire began in a scrap bin at the Triangle garment factory in New York City. Within half an hour, 146 workers were dead, most of them young immigrant women. The building itself, advertised as fireproof, was barely damaged.

  A few stairs made the difference between life and death. Most workers on the eighth floor saw the flames and got out, but a door on the ninth was locked, reportedly to keep employees from stealing. The single fire escape buckled, and the fire department’s ladders reached only the sixth floor. Workers on the tenth floor, warned by telephone, escaped across the roof, but no warning reached the ninth, where nearly all of the victims worked.

  The dangers had been no secret. In 1909, thousands of garment workers had gone on strike over their pay, hours and conditions. For a few weeks the whole city watched, but then the headlines moved on. After the fire, Triangle’s owners were tried for manslaughter and found not guilty, because prosecutors could not prove they knew the door was locked.

  ---

  The verdict might have ended the story, but the state had already formed a commission to investigate its factories, and one of its guides was Frances Perkins, who had watched the fire from the street. Perkins believed that a report was easy to ignore, so she took lawmakers to see for themselves. They crawled through a tiny opening that led to an icy fire escape, and they arrived at a cannery at dawn and found small children already working.

  Within a few years, New York had passed more than thirty labor laws, which were of two kinds. Some dealt with buildings, requiring sprinklers and unlocked exits, while others dealt with people, limiting the hours that women and children could work. The commission had behaved like a doctor who is called about a burn and decides to examine the whole patient.

  In 1933, Perkins became the nation’s secretary of labor and carried those lessons to Washington. Today, most of us pass beneath a glowing exit sign without a glance. It is a finger wagged at every boss who is tempted to lock a door, and it never gets tired.
