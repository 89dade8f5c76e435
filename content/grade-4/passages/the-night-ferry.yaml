id: g4-the-night-ferry
title: The Night Ferry
genre: story
use: test
picture: <ferry>
text: |
  Mom had taken a job at the clinic on an island I had never seen, and everything we owned was on the ferry. I liked the rocking of the boat. But the cabin was full of unfamiliar faces, and any of them might ask my name. I sat outside on my duffel bag.

  “Chilly spot,” said a friendly deckhand, coiling rope. “Something on your mind?”

  I meant to say no. The worry had been sitting on my chest for a month, as heavy as an anchor, and now it all tumbled out. What if I couldn’t think of anything to say at school? What if I ate lunch alone forever?

  She didn’t offer any advice. She just listened and coiled.

  “Forever is probably too long,” I admitted. Out loud, it had sounded almost funny. Nothing had changed, but the anchor felt more like a pebble.

  When Mom came up with our cocoa, I was digging through my whole bag. At the bottom I found my notebook. I wrote down the date, the deckhand’s name, and the smell of the wet rope. Across the top I printed, “Read this when you are old.”
allow: [duffel]
