id: g3-leafcutter-ants
title: The Smallest Farmers
genre: information
use: test
picture: <ant>
text: |
  In the rain forest, a line of leaf bits wobbles along the ground. Under each bit is a leafcutter ant. You might guess that the ants are carrying home a salad. In fact, they are farmers, and the leaves are for their crop.

  **Growing Dinner**

  First, large workers slice leaves with their sharp jaws. They haul the pieces to a nest under the ground. There, smaller ants chew the pieces into a wet paste. They spread the paste in a garden. A **fungus**, a living thing related to mushrooms, grows on it. The ants feed this fungus to their young.

  **Keeping It Clean**

  Mold can ruin the whole crop, so the tiniest ants weed the garden all day. Other ants carry trash to a dump. Trash workers stay out of the garden, because they might bring in germs.

  > **Free Ride**
  > A tiny ant often rides on top of a leaf. It guards the carrier from flies.
allow: [leafcutter]
