id: g5-quote-evidence
name: Support an inference with a quotation
strand: reading
chapter: Digging into Stories
order: 6
standards: [RL.5.1, RI.5.1]
demo:
  - tell: An **inference** is an idea you work out from clues. What can you tell about Cora?
    show: Cora wore her new boots. She checked the window again. She had put on her coat an hour ago.
  - tell: Cora seems eager for someone to arrive. To prove it, choose the words that point to that very idea.
    reveal:
      Is “wore her new boots” good evidence?: No. It is true, but it does not show waiting.
  - tell: Copy the author’s **exact words** inside quotation marks.
    show: Cora is eager. She “checked the window again.”
assisted:
  - id: a1
    type: selection
    passage: g5-the-chess-final
    ask: Which quotation shows that Imani expected to win before she came?
    right: “the empty spot I had already dusted”
    wrong:
      “I was winning”: This tells about the game, not what she expected before it.
      “Everyone knew Victor Lam was stuck-up.”: This is about Victor’s manner, not about who would win.
    hints:
      - Look for something she did at home.
      - Which action prepares for a trophy?
    why: She had “already dusted” a place for the trophy, so she expected to win it.
  - id: a2
    type: markdown_clickable_text
    ask: Choose the sentence that shows the power has been off for hours.
    pick: '{Dad unlocked the apartment.} {He dropped his keys in the dish.} {*In the freezer, the ice cubes had turned to water.}'
    wrong:
      Dad unlocked: A lock works with or without power.
      He dropped: This is an everyday habit.
    hints:
      - Think about what needs electricity.
      - Look for a change that takes a long time.
    why: Ice in a freezer melts only after a long time without power.
exercises:
  - id: e1
    type: selection
    passage: g5-one-row-of-green
    ask: Which quotation shows that dust gets inside the house?
    right: “Still, every bite crunched.”
    wrong:
      “dust had buried the Pruitts’ fence”: The fence is outdoors.
      “windows turned to midnight”: This shows the dust outside blocking the sun.
    hint: Think about where each thing happens.
    why: The food crunches because dust has settled on it indoors.
  - id: e2
    type: selection
    passage: g5-life-in-orbit
    ask: Which quotation uses the author’s exact words?
    right: “Salt and pepper come as liquids.”
    wrong:
      “Salt and pepper are sent as liquids.”: The meaning is close, but the verb was changed.
      “Salt and pepper come in liquid.”: The last two words were changed.
    hint: Compare each one with paragraph 2, word by word.
    why: A quotation must match exactly, and the author wrote “come as liquids.”
  - id: e3
    type: markdown_clickable_text
    ask: Choose the sentence that shows Omar has been here many times.
    pick: '{Omar pushed open the door of the barbershop.} {*Without looking, he stepped over the loose tile.} {Three men were waiting.} {He picked up a magazine.}'
    wrong:
      Omar pushed: A new customer would do this too.
      Three men: This tells how busy the shop is.
      He picked: Anyone might read while waiting.
    hint: What could a stranger not do?
    why: Omar avoids the tile “without looking,” so he already knows it is there.
  - id: e4
    type: selection
    passage: g5-fog-on-loon-lake
    ask: What can you infer from “We had eaten lunch under it”?
    right: The cousins have gone in a circle.
    wrong:
      The cousins are nearly back at camp.: They ate lunch on the island, far from the tent.
      The cousins have left something behind.: Nothing is said to be missing.
    hint: Where were they before they set out?
    why: They are back at their lunch spot, so they have gone in a circle.
  - id: e5
    type: selection
    passage: g5-marie-tharp
    ask: Which quotation best shows that Tharp did not give up when she was doubted?
    right: “checked her work and drew the valley again”
    wrong:
      “had studied geology and mathematics”: This is her training, before anyone doubted her.
      “noticed a notch running through the top of an undersea mountain range”: This is the discovery, not her answer to doubt.
    hint: Find what she did right after Heezen dismissed her idea.
    why: She “drew the valley again” even after her idea was dismissed.
  - id: e6
    type: pairing
    passage: g5-the-midnight-bell
    ask: Match each inference with its evidence.
    pairs:
      Uncle Ravi acts hastily.: “charged outside in his slippers”
      Anjali has felt ashamed.: “her face had burned”
      The visitor is an animal.: “small split hoofprints”
      Uncle Ravi is sorry.: “left a basket of peaches”
    hint: Find each quotation, and see what is happening around it.
    why: Charging shows haste, a burning face shows shame, hoofprints show an animal, and the gift is an apology.
  - id: e7
    type: text_drag_drop
    passage: g5-one-row-of-green
    ask: Complete the sentence with the strongest evidence.
    fill: Wade has often daydreamed about California, since the author says {*“the creases had split”} on his advertisement.
    wrong:
      “green and dripping”: This describes the picture, not how often he looks.
      “showing orange trees”: This tells what is on the paper, not how he treats it.
    hint: The evidence must prove the word “often.”
    why: The creases split because he has unfolded the paper so many times.
  - id: e8
    type: selection
    passage: g5-inca-roads
    ask: Which quotation suggests that Inca rulers planned for emergencies?
    right: “Storehouses along the route held dried potatoes”
    wrong:
      “they raised low walls to block drifting sand”: Drifting sand was an everyday problem.
      “the bridges had to be replaced often”: This was regular upkeep, not an emergency.
    hint: What would help if something went badly wrong?
    why: The stored food was ready for “villages whose crops had failed.”
  - id: e9
    type: selection
    passage: g5-the-missing-trophy
    ask: The rag “smelled like the stuff Grandma rubs on her spoons.” What does this suggest?
    right: Someone had been polishing metal.
    wrong:
      Someone had been washing dishes.: The clue fits what happened to the trophy, and it was not put in a sink.
      Someone had been oiling the lock.: Grandma would not rub lock oil on spoons.
    hint: How does the trophy look when it is found?
    why: The smell is polish, which explains why the trophy ends up “shining like a new dime.”
  - id: e10
    type: text_drag_and_sort
    passage: g5-the-chess-final
    ask: Which inference does each quotation support?
    groups:
      Victor is nervous: [“His hands were trembling”, “I feel sick before every game”]
      Imani is honest: [“I touched my queen”, “I moved her.”]
    hint: Check who is speaking or acting each time.
    why: Trembling and feeling sick show nerves. Admitting the touch and moving the queen show honesty.
  - id: e11
    type: selection
    passage: g5-life-in-orbit
    ask: Which quotation shows that a habit from space lasts after landing?
    right: “expecting it to wait for them”
    wrong:
      “exercises about two hours a day”: This happens in orbit.
      “zip themselves into sleeping bags”: They do this on the station, not at home.
    hint: Look for something astronauts do back on Earth.
    why: They “let go of a cup in midair” because they are still used to things floating.
  - id: e12
    type: selection
    passage: g5-the-audition
    ask: What can you infer from Ms. Reyes’s words in Scene 3?
    right: She values players who support others.
    wrong:
      She values players who take on hard notes.: Six others reached the note, yet she praises Mateo for something else.
      She values players who admit their errors.: She had chosen him before he spoke to her.
    hint: Compare what she says she can teach with what impressed her.
    why: She picks Mateo for helping Luz, although six others played the note better.
  - id: e13
    passage: g5-one-row-of-green
    parts:
      - type: selection
        ask: What can you infer about Wade at the end?
        right: He has begun to feel some hope for the farm.
        wrong:
          He is more determined than ever to leave.: Notice what he gives up.
          He blames Opal for wasting water.: He never scolds her about water.
      - type: selection
        ask: Which quotation best supports that inference?
        right: “staked it on the windy side”
        wrong:
          “We oughta clear out for California”: He says this before the storm.
          “A shadow fell across her.”: This only shows that he has arrived.
    hint: Follow what happens to the advertisement.
    why: Wade uses his picture of California to shelter a tree, so he now has hope for the farm.
  - id: e14
    type: multi_selection
    passage: g5-the-missing-trophy
    ask: Choose three quotations that show Bea is a careful observer.
    right: [“She sniffed a gray rag”, “She even read the poster”, “The lock isn’t broken”]
    wrong:
      “She has a key to everything.”: This is about Ms. Odom.
      “to carry my notebook”: Carrying something is not noticing something.
    hint: Look for Bea using her senses.
    why: Bea notices the lock, smells the rag and reads the poster.
