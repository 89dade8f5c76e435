id: g4-the-salt-mill
title: Why the Sea Is Salty
genre: story
use: practice
picture: <salt>
text: |
  *A tale from Norway, retold*

  Long ago, a poor woodcutter shared his last ham with some hill folk. In return they gave him a little stone mill. It would grind out anything he named, and they taught him the words to stop it: “Enough, and thank you.”

  The woodcutter asked for porridge, then for blankets, and then for a new roof for the widow next door. Each time he had what he needed, he spoke the words, and the mill rested.

  A sea captain heard about this wonder. He earned his living by hauling salt across stormy waters, and he already owned three ships. His brother owned four, so he wanted thirty. One evening he crouched beneath the woodcutter’s window and listened just long enough to learn how the mill was started. That night he stole it and sailed away.

  Far from shore, he set it on the deck. “Grind salt!” he ordered. Salt filled the barrels, and the captain danced. Salt filled the cabins, and he stopped dancing.

  “Halt!” he bellowed. “Quit! I command you!” He tried every word he knew, but none was right. “This is your fault!” he roared at his sailors.

  The sailors rowed off, towing their captain on a plank, just as the ship went down. The mill lies on the ocean floor to this day, still turning. Its spinning whips up the white froth on every wave. And if you doubt that it still makes salt, taste the sea.
