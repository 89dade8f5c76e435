id: g1-big-machines
title: Big Machines
genre: information
use: practice
picture: <building-construction> <construction-worker>
text: |
  It takes big machines to build a store on a hill.

  **Digging**
  First, a digger scoops out a hole. It has tracks, not wheels, so it will not sink in the mud. It goes slowly because the hill is steep. A dump truck hauls, or carries, the dirt away.

  **Mixing**
  Next, a mixer brings wet concrete. A worker waves a flag to show where it goes. The mixer’s drum keeps turning so the concrete stays well mixed. The concrete gets hard and makes the store’s floor.

  **Lifting**
  Last, a crane lifts steel beams up high for the roof. Then the workers stop because it is dark.
