id: g6-regatta
title: The Unsinkable
genre: story
use: practice
text: |
  I want it understood that my design was flawless. The rules of the Millpond Regatta allowed only cardboard and tape, and from these humble materials I created a masterpiece. It had a dragon’s head, two decks, and a balcony. Salt water runs in my veins, and I was made to command a ship. My cousin Wendell contributed by holding things.

  “It seems tall,” Wendell remarked. He had been floating shoeboxes in the bathtub all week and loading them with pennies, a childish hobby that I generously ignored.

  ---

  On race day, my ship swayed grandly over the front row. The spectators were so impressed that they looked up, covered their heads, and moved their chairs. Wendell screwed his sandwich into a pickle jar before boarding. He had also brought a flat, ugly box with a spare seat and a tape rope, “in case anyone needs pulling out.”

  The whistle shrieked, and we traveled magnificently for eleven feet. Then I climbed onto the balcony to salute the judges, and the pond, jealous that nobody was looking at it anymore, reached up and swallowed us. The dragon bowed politely to the crowd before dissolving.

  ---

  We stood waist deep in weeds. I waited for Wendell to mention that he had warned me, and I prepared several crushing replies. Instead, he removed a lily pad from my shoulder.

  “There’s a second heat at noon,” he said. “My boat needs two paddlers. And that dragon was wonderful.” Nobody but me had ever called my work that.

  Something was wrong with my throat, probably pond water.

  We stopped to fish out another captain, and only one boat beat us. When a reporter asked who had designed our vessel, I opened my mouth, and I was as astonished as anyone by what came out. “Wendell did,” I said. “I contributed by holding things.”
allow: [shoeboxes]
