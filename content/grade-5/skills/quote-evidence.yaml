id: g5-quote-evidence
name: Support an inference with a quotation
strand: reading
chapter: Digging into Stories
order: 6
standards: [ RL.5.1, RI.5.1 ]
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
    ask: Which quotation from the story shows that Imani expected to win before she came?
    right: “the party I had already planned”
    wrong:
      “the speech I had already practiced”: The story never mentions a speech.
      “the spot I had already dusted”: The story never mentions dusting.
    hints:
      - A quotation must match the story exactly.
      - Find what Imani pictures while the clock ticks.
    why: She had already planned a party, so she expected to win.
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
    ask: Which quotation from the story shows that dust gets inside the house?
    right: “the milk had a gritty skin”
    wrong:
      “the pillows turned gray”: The story never mentions pillows.
      “the lamp wore a brown coat”: The story never mentions a lamp.
    hint: Check each quotation against the first paragraph.
    why: These exact words show that dust reaches even the supper table.
  - id: e2
    type: selection
    passage: g5-life-in-orbit
    ask: Which quotation uses the author’s exact words?
    right: “Salt and pepper travel as liquids.”
    wrong:
      “Salt and pepper come as liquids.”: The meaning is close, but the verb was changed.
      “Salt and pepper are sent as liquids.”: The author uses one verb here, not two words.
    hint: Compare each one with paragraph 2, word by word.
    why: A quotation must match exactly, and the author wrote “travel as liquids.”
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
    ask: What can you infer about Jonah from page 1?
    right: He has been lost before.
    wrong:
      He packed in a hurry.: Page 1 shows nothing forgotten or badly packed.
      He is a poor swimmer.: Jonah never worries about falling into the water.
    hint: Reread what Jonah thinks when the fog arrives.
    why: He dreads “a second ride home in the ranger’s search boat,” so the ranger has had to find him once already.
  - id: e5
    type: selection
    passage: g5-marie-tharp
    ask: Which quotation from the text shows that Tharp did not give up when she was doubted?
    right: “drew the valley all over again”
    wrong:
      “went back over every number”: She did check her work, but these are not the author’s words.
      “stood by what she had found”: These words do not appear in the text.
    hint: Check each quotation against page 3.
    why: These exact words show that she kept working after Heezen doubted her.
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
    fill: The words {*“the creases had split”} show that Wade has often daydreamed over his advertisement.
    wrong:
      “circled the wages”: This shows what interests him, not how often he looks.
      “showing orange trees”: This tells what is on the paper, not how he treats it.
    hint: The evidence must prove the word “often.”
    why: The creases split because he has unfolded the paper so many times.
  - id: e8
    type: selection
    passage: g5-inca-roads
    ask: Which quotation from the text shows that the Inca planned ahead?
    right: “dug drains before the rains came”
    wrong:
      “kept spare cables beside the bridges”: The text says bridges were replaced, but it never mentions spare cables.
      “stored extra sandals for the army”: The text never mentions sandals.
    hint: Check each quotation against the text.
    why: Page 2 uses these words, which show builders getting ready for storms.
  - id: e9
    type: selection
    passage: g5-the-missing-trophy
    ask: What can you infer about Ms. Odom from the scene in the workshop?
    right: She still runs for fun.
    wrong:
      She has missed her teammates.: She wants the trophy to look good, but she never says how often she sees her team.
      She hurt herself in the race.: Nothing in the scene hints at an injury.
    hint: Notice what lies beside the trophy.
    why: Muddy sneakers and last Saturday’s race number show that she still runs.
  - id: e10
    type: text_drag_and_sort
    passage: g5-the-chess-final
    ask: Which inference does each quotation support?
    groups:
      Victor is nervous: [ “His hands were trembling”, “I feel sick before every game” ]
      Imani is honest: [ “I touched my queen”, “I moved her.” ]
    hint: Check who is speaking or acting each time.
    why: Trembling and feeling sick show nerves. Admitting the touch and moving the queen show honesty.
  - id: e11
    type: selection
    passage: g5-life-in-orbit
    ask: Which words from the text show that a habit from space lasts after landing?
    right: “try to float out of bed”
    wrong:
      “let go of a cup”: These words do not appear in the text.
      “tuck a spoon under a strap”: The text never mentions a spoon.
    hint: A quotation must match the text exactly.
    why: The last sentence uses these words about astronauts who are back home.
  - id: e12
    type: selection
    passage: g5-the-audition
    ask: What can you infer about Ms. Reyes from Scene 3?
    right: She used to play the trumpet.
    wrong:
      She once froze on stage herself.: She never speaks of being on a stage.
      She has heard Abuelo perform.: She never mentions Abuelo.
    hint: Notice what she says about her own past.
    why: She worked for a year to reach the same note, and her lips ached.
  - id: e13
    passage: g5-one-row-of-green
    parts:
      - type: selection
        ask: What can you infer about Mama?
        right: She misses her childhood home.
        wrong:
          She hopes that the trees will live.: Mama never shows any interest in Opal’s trees.
          She dreams of going to California.: Only Wade looks at the advertisement.
      - type: selection
        ask: Which quotation best supports that inference?
        right: “held it long after it was clean”
        wrong:
          “until the moment supper was served”: This shows only how she keeps dust off the plates.
          “opened it so often”: These words are about Wade and his advertisement.
    hint: Look for something that Mama does even though no chore requires it.
    why: Mama keeps holding the picture of the farm where she was born, so she must long for that place.
  - id: e14
    type: multi_selection
    passage: g5-the-missing-trophy
    ask: Choose three quotations that show Bea is a careful observer.
    right: [ “She sniffed a gray rag”, “She even read the poster”, “The lock isn’t broken” ]
    wrong:
      “She has a key to everything.”: This is about Ms. Odom.
      “to carry my notebook”: Carrying something is not noticing something.
    hint: Look for Bea using her senses.
    why: Bea notices the lock, smells the rag and reads the poster.
