id: g5-marie-tharp
title: The Woman Who Drew the Deep
genre: information
use: practice
text: |
  <water-wave>

  In 1948, when Marie Tharp began working at a New York laboratory, much of the ocean floor was a blank on the map. Many people imagined a flat, muddy plain. Tharp had studied geology and mathematics, but women were not allowed on the laboratory’s research ships. She would have to explore from a desk.
  ---
  <ship> <pencil>

  Her partner, Bruce Heezen, brought her soundings, or measurements of depth. Old soundings had been made with a weighted line, while his used a ping of sound. With a line, sailors measured how much ran out. With a ping, they timed the echo. The longer it took, the deeper the water was. A line could take hours, but a ping took seconds.
  ---
  <mountain>

  By hand, Tharp turned the numbers into six side views of the Atlantic floor. In 1952, she noticed a notch running through the top of an undersea mountain range. She believed it was a rift, a valley where Earth’s crust was pulling apart. That suggested the continents moved, an idea most American scientists then rejected. Heezen brushed it off as “girl talk.”

  Tharp checked her work and drew the valley all over again. Then a map of undersea earthquakes was laid over hers on a lighted table. The earthquakes lined up inside her valley. Heezen was persuaded, and he presented the discovery at scientific meetings. Soon the same notch turned up in soundings from the Indian Ocean.
  ---
  <world-map>

  Tharp finally joined a research voyage in 1968. In 1977, after twenty-five years of mapping, she and Heezen completed a map of the entire ocean floor. It showed a ridge winding around the planet like the seam on a baseball. Her maps helped change how scientists understand Earth.
allow: [Heezen]
