id: g5-marie-tharp
title: The Woman Who Drew the Deep
genre: information
use: practice
text: |
  <water-wave>

  In 1948, when Marie Tharp began working at a New York laboratory, much of the ocean floor was a blank on the map. Many people imagined a flat, muddy plain. Tharp had studied geology and mathematics, but women were not allowed on the laboratory’s research ships. She would have to explore from a desk.
  ---
  <ship> <pencil>

  Her partner, Bruce Heezen, went to sea and brought back soundings, or measurements of depth. He also collected ones that other crews had made. A ship sent a ping downward and timed its echo. The longer the echo took, the deeper the water was. Tharp plotted thousands of these numbers by hand, turning them into six side views of the Atlantic floor.
  ---
  <mountain>

  In 1952, she noticed a notch running through the top of an undersea mountain range. She believed it was a rift, a valley where Earth’s crust was pulling apart. That suggested the continents moved, an idea most American scientists then rejected. Heezen refused to believe it.

  Tharp checked her work and drew the valley all over again. Then a map of undersea earthquakes was laid over hers on a lighted table. The earthquakes lined up inside her valley. Heezen was persuaded. Yet key reports on the discovery did not list her as an author.
  ---
  <world-map>

  Tharp finally joined a research voyage in 1968. In 1977, she and Heezen completed a map of the entire ocean floor. It showed a ridge winding around the planet like the seam on a baseball. Her maps helped change how scientists understand Earth.
allow: [Heezen]
