id: g4-ash-letter
title: A Letter from Yakima
genre: information
use: practice
picture: <envelope>
text: |
  *This imagined letter is based on what people in Yakima, Washington, saw.*

  May 20, 1980

  Dear Cousin Joy,

  We are all safe! This letter may be slow, since nobody is allowed on the highway. On Sunday morning I was feeding the hens when I saw a black cloud in the west. I figured it was a thunderstorm and ran to take in the wash. Then something began ticking on my sleeves. It looked like gray flour, but it felt gritty between my teeth.

  By noon it was darker than midnight. The streetlights came on. Our hens marched into the coop and went to bed! I would have laughed, but my heart was pounding too hard. Nobody could tell us when the sun would come back.

  Mom stuffed wet towels under the doors. Dad tried to drive over to check on Grandpa, but after two blocks he could not find the edge of the street, even with the headlights on. He walked the rest of the way, feeling along the fences.

  Yesterday we shoveled the roof. We started right after breakfast and did not climb down until supper. Everyone on our street helped everyone else, even grumpy Mr. Voss. The whole town is the color of a pencil lead. Still, I filled a jam jar for you. Don’t add water, or the jar may be too much for your little shelf to hold!

  Love,
  Carla
allow: [Voss]
