id: g3-how-bicycles-changed
title: How Bicycles Changed
genre: information
use: practice
figure: bike-timeline
text: |
  The bicycle was not invented all at once. It got better one idea at a time.

  **Feet First**

  In 1817, a German inventor built a wooden “running machine.” It had two wheels but no pedals. Riders pushed along the ground with their feet. Years later, French builders put pedals on the front wheel. These bikes rattled so much that people called them **boneshakers**.

  **Up High**

  A bigger wheel goes farther with each turn of the pedals. So in the 1870s, front wheels grew almost as tall as a person. The high-wheeler was fast. However, one small stone could toss the rider over the handlebars.

  **Safe at Last**

  The safety bicycle of 1885 had two low wheels and a chain. Riders could reach the ground with their feet. In 1888, tires filled with air made the ride smooth. Millions of people began to ride. A bike was much cheaper to keep than a horse. Many riders joined clubs and set off down the road together.
