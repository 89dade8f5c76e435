id: g4-beavers
title: The Stream Builders
genre: information
use: practice
text: |
  <beaver>
  On land, a beaver is a slow, waddling meal for a wolf. In water, it is swift and can hold its breath for up to fifteen minutes. So when a stream is too shallow for hiding, the beaver changes the stream.

  It gnaws down young trees and jams them into the streambed. Then it packs the gaps with stones and mud. Water backs up behind this dam, and a pond spreads out.
  ---
  <frog> <duck> <moose>
  Because the water now moves slowly, bits of soil called sediment sink to the bottom. Young insects burrow into it, out of sight of hungry fish. Frogs lay eggs in the calm shallows. Ducks nest in the reeds, and moose wade in to eat water lilies.

  The pond also soaks the ground around it like a sponge. With their roots damp all summer, willows spring up in a tangle along the banks. Wet ground even helps after a wildfire, like the one that blackened Idaho hillsides in 2018. Burned land can grow back sooner when beaver ponds keep it damp.
  ---
  <wood>
  Beavers are not perfect neighbors. Their ponds sometimes flood roads. Tearing out a dam seldom works, since beavers can rebuild overnight. Instead, some towns slide a long pipe through the dam. Extra water slips away so quietly that the beavers do not notice. Someone must pull out the muck now and then, but the road stays dry, and the builders stay home.
allow: [streambed]
