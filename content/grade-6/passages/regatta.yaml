id: g6-regatta
title: The Unsinkable
genre: story
use: practice
text: |
  I want it understood that my design was flawless. The rules of the Millpond Regatta allowed only cardboard and tape, and from these humble materials I created a masterpiece. The *Empress of All Waters* had a dragon’s head, two decks, and a balcony. Salt water runs in my veins, and I was made to command a ship. My cousin Wendell contributed by holding things.

  “It seems tall,” Wendell remarked. He had been floating shoeboxes in the bathtub all week and loading them with pennies, a childish hobby that I generously ignored.

  ---

  On race day, my ship swayed grandly over the front row. The spectators were so impressed that they looked up, covered their heads, and moved their chairs. Before boarding, Wendell asked a judge how deep the pond was. He had also brought a flat, ugly box with a spare seat and a tape rope, “in case anyone needs pulling out.”

  The whistle shrieked, and we traveled magnificently for eleven feet. Then I climbed onto the balcony to salute the judges, and the pond, jealous because it had never been called anything but Millpond, reached up and swallowed us. The dragon bowed before dissolving. No ship in the regatta’s history has reached the bottom faster, and I expect that honor to remain mine.

  ---

  We stood waist deep in weeds. I waited for Wendell to mention that he had warned me, and I prepared several crushing replies. Instead, he waded over to the judges.

  “I must have taped it badly,” he told them. “May we try my boat in the second heat?”

  I happened to recall telling our whole family that he had the brains of a shoebox. Something was wrong with my throat, probably pond water.

  That afternoon we stopped to fish out another captain, and only one boat beat us. When a reporter asked who had designed our vessel, I astonished myself. “Wendell did,” I said.

  Wendell grinned and nudged me. “My cousin contributed by holding things.”
allow: [shoebox, shoeboxes]
