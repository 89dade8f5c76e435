id: g4-bessie-coleman
title: Bessie Coleman Takes Off
genre: information
use: practice
picture: <small-airplane>
text: |
  Bessie Coleman was one of the most determined people ever to climb into a cockpit. Born in Texas in 1892, she walked four miles to a one-room school. She missed classes at each harvest to pick cotton, yet she became an excellent math student. She even spent a term at college.

  In 1915 she moved to Chicago and worked in a barbershop. There she heard stories about pilots in World War I. When her brother teased that French women could fly and she could not, she made up her mind.

  No American flight school would take her, because she was Black and a woman. A newspaper owner named Robert Abbott urged her to try France. So Coleman saved her pay, took on work at a chili restaurant to earn more, and studied French at night. In 1920 she sailed across the Atlantic. The next June, she became the first African American woman to earn a pilot’s license.

  Back home, she thrilled crowds with loops and dives. Afterward, she sometimes took passengers for rides. She also used her fame to fight for fairness. At one Texas show, Black and white visitors were supposed to enter by separate gates. Coleman refused to fly until everyone could use the same one.

  She died in 1926, before she could open the flight school she had dreamed of. For years, most history books left her out. Then new readers discovered her. In 1992, astronaut Mae Jemison carried Coleman’s picture into space.
allow: [Jemison]
