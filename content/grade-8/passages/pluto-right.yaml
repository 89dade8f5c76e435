id: g8-pluto-right
title: Pluto Found Its Family
genre: argument
use: practice
text: |
  In 2006, the International Astronomical Union voted that Pluto was no longer a planet. Children mailed furious letters, and many adults still object, for reasons that I have honestly tried and failed to understand. The decision was correct, because a scientific category must change when the evidence does.

  When Clyde Tombaugh spotted Pluto in 1930, it appeared to be alone on its path of two and a half centuries around the sun, and some astronomers guessed that it was as massive as Earth, but we now know that it is smaller than our moon. Since 1992, moreover, telescopes have revealed thousands of icy bodies in the same region, and one of them, Eris, is actually more massive than Pluto. Astronomers had to either admit a crowd of new planets or draw a line.

  They drew a sensible one. A planet must orbit the sun, be nearly round, and have cleared the neighborhood around its orbit, which means that its gravity dominates everything nearby. Earth outweighs all the other material in its path more than a million times over, while Pluto is a small fraction of its own crowd. A planet is a snowplow, and Pluto is part of the snow.

  Critics complain that only about four hundred astronomers took part in the vote. That is true, and they are right that the final discussion was rushed, yet the number of hands in a room has no effect on the number of objects beyond Neptune. Others protest that Pluto has glaciers and mountains, but being interesting is not the test, for several moons are just as fascinating, and we are content to call them moons.

  Besides, science has made this correction before: Ceres was welcomed as a planet in 1801 and remained one for about half a century. When more and more objects turned up around it, astronomers regrouped them as asteroids. Nobody mourns for Ceres today, and the change helped us to understand the asteroid belt.

  Pluto has not shrunk, and it has not been insulted. Like the emperor in the old tale, it paraded for years in robes that were never really there. Someone has finally said so, and it can stop pretending.
