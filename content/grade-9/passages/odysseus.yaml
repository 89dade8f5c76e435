id: g9-odysseus
title: The Oarsman’s Account
genre: story
use: practice
text: |
  *In Homer’s Odyssey, Odysseus tells the story of the Cyclops himself, at a banquet, to admiring hosts. Here one of his rowers speaks.*

  You will have heard how clever he was, and I do not deny it. When the Cyclops sealed us in that cave, the rest of us could think only of our swords. It was the captain who noticed that if we killed the giant, no one would be left who could shift the stone. It was the captain who gave his name as Nobody, so that when the blinded monster howled that Nobody was hurting him, the neighbors went back to bed. He tied us beneath the rams with his own hands, which shook so badly that my knot took him three tries, though you will not hear that from him.

  What you may not have heard is that we had begged him to leave before the giant came home. We had the cheeses in our arms. But he wanted to see what present the owner would give a distinguished guest, and six men paid for his curiosity. One of them, Lykon, had shared my bench for eleven years and could make a night’s rowing vanish with one tale about his uncle’s goat.

  Still, we reached the ship, and we rowed as softly as thieves. We were very nearly safe. All the captain had to do was remain Nobody for the length of fifty strokes.

  I counted them. At twenty he was gripping the rail, like a man carrying a pot too hot to hold and too precious to drop. Thirty. At forty the giant bawled from the shore that even a fool may stumble on an open door. Forty-four. “Luck,” the captain muttered. “The finest trick in the history of the world, and he thinks it was luck.” Forty-seven. I let go of my oar and caught hold of his cloak, and he looked down at me with real sorrow. Then he turned and shouted his name across the water, adding his father’s name and his island, so that there could be no mistake about the address.

  A curse needs an address. The giant lifted his arms and prayed to Poseidon, his father, that Odysseus might come home late, and alone. I noticed that last word particularly.

  That night on the beach the captain went from fire to fire, binding our blisters, and he wept for each of the six by name, and then for the pear trees behind his own house. By morning he had us laughing again. That is the terrible thing about him: he weeps so thoroughly that he wakes up clean, with nothing left on his conscience. Someday he will tell all this at a rich man’s table, and he will tell it beautifully, and I expect I shall be in it. He may even remember my name. But he will say that I asked for nothing better than to follow him.
allow: [Lykon]
