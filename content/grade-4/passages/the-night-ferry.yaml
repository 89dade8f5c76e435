id: g4-the-night-ferry
title: The Night Ferry
genre: story
use: test
picture: <ferry>
text: |
  I had decided not to like the island. I decided it when Mom took the job at the clinic there, and I decided it again as the ferry pulled away from everything I knew. I sat on my duffel bag with my back to the rail.

  “You’re facing the wrong way,” said a deckhand, coiling rope.

  “I know,” I said.

  She shrugged. “I rode over backward myself, twenty years ago. Meant to stay one summer.” She dropped a bucket over the side, hauled it up, and set it by my feet. “Stir that.”

  It was only black water. I stuck in one finger, just so she would leave. Blue sparks swirled around it. I snatched my hand out, and my fingertip glittered.

  “Tiny living things,” she said. “They light up when they’re bumped. The harbor is a bowl of stars in August. The kids swim in it after dark.”

  “Which kids?” I asked, before I could stop myself.

  “Oh, there are five or six about your size.”

  I told her I wasn’t much of a swimmer. But when Mom came up with our cocoa, I was standing at the front of the boat, and I had dug through my whole duffel bag to find my goggles.
allow: [duffel]
