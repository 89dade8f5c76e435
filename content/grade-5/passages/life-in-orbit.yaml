id: g5-life-in-orbit
title: Home Is a Long Fall
genre: information
use: practice
picture: <astronaut>
text: |
  About 250 miles above you, the International Space Station is circling Earth once every ninety minutes. The station and its crew are constantly falling around the planet together, so everything inside floats. That turns ordinary habits into puzzles.

  Take lunch. Bread sheds crumbs that can drift into eyes and equipment, so astronauts use tortillas instead. Salt and pepper travel as liquids. At bedtime, crew members zip themselves into sleeping bags fastened to the wall. Even washing is different. With no shower aboard, they rub blobs of water over their skin.

  You may use dozens of gallons of water a day, but an astronaut gets by on about one. Your used water runs down a drain, while theirs is cleaned for drinking again. You can call a plumber about a leak. They, in contrast, must doctor their own pumps with wrenches and spare parts.

  Floating also changes the human body. On Earth, your legs carry your weight all day, and that work keeps them strong. In orbit, legs have almost nothing to do. As a result, muscles shrink and bones grow thinner. Fluid shifts toward the head, making faces puffy. It can also press on the eyes until words look fuzzy. The spine stretches, and an astronaut may become an inch or two taller.

  To fight the weakness, each person exercises about two hours a day. Runners wear a harness with springy cords. Each upward bounce strains the cords until no slack is left, and they snap the runner back to the treadmill. Even so, many astronauts wobble when they first return home. Some even wake up and try to float out of bed.
