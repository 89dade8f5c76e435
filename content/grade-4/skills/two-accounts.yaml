id: g4-two-accounts
name: Compare and combine two accounts
strand: reading
chapter: Poems, Plays and Pairs
order: 31
standards: [ RI.4.6, RI.4.9 ]
demo:
  - tell: A **firsthand account** comes from someone who was there. It often tells how things looked and felt.
    show: The hail stung my arms as I raced for the barn.
  - tell: A **secondhand account** comes from someone who gathered the facts from others. It often gives the big picture.
    show: Records show that the June 3 hailstorm damaged 200 farms.
  - tell: Put them together, and you know more than either one tells.
    show: The June 3 hailstorm damaged 200 farms and sent people running for cover.
    reveal:
      Which part came from the firsthand account?: Running for cover.
assisted:
  - id: a1
    type: selection
    ask: Which sentence is from a firsthand account?
    right: Our raft tipped, and I gulped icy water.
    wrong:
      Two rafts tipped on Friday, a ranger reported.: The writer got this from a ranger.
      Early explorers often lost their rafts.: The writer was not with them.
    hints:
      - Firsthand means the writer was there.
      - Look for “I,” “we” or “our.”
    why: “Our raft” and “I gulped” show that the writer was there.
  - id: a2
    type: selection
    passage: [ g4-st-helens, g4-ash-letter ]
    ask: Which of these do both texts tell about?
    right: closed roads
    wrong:
      masks on faces: Only the article says that people wore masks.
      sagging roofs: Carla shovels her roof, but only the article says that roofs sagged.
    hints:
      - Look for each choice in both texts.
      - Read the start of the letter, then the article’s third paragraph.
    why: Carla says that nobody is allowed on the highway, and the article says that ash closed highways.
exercises:
  - id: e1
    type: text_drag_and_sort
    ask: Sort these sources about a moon landing.
    groups:
      Firsthand: [ an astronaut’s diary, a moon walker’s letter ]
      Secondhand: [ an encyclopedia article, a student’s report ]
    hint: Was the writer there?
    why: The astronauts were there. The other writers learned about it later.
  - id: e2
    type: markdown_clickable_text
    ask: Choose the sentence that shows the writer was there.
    pick: '{The bridge opened in 1937.} {Thousands of people walked across.} {*The wind nearly took my hat.}'
    wrong:
      The bridge: Anyone could look this up.
      Thousands of: A history book could say this.
    hint: Find a personal experience.
    why: “My hat” puts the writer on the bridge.
  - id: e3
    type: selection
    passage: g4-ash-letter
    ask: What does the letter focus on in its part about the roof?
    right: how long the work took
    wrong:
      how tiring the work was: It must have been tiring, but Carla does not say how she felt.
      how risky the work was: Carla does not tell of any danger on the roof.
    hint: Read the sentence after “we shoveled the roof.”
    why: Carla says that they worked from breakfast until supper.
  - id: e4
    type: selection
    passage: g4-st-helens
    ask: What suggests that this is a secondhand account?
    right: The writer uses old photos.
    wrong:
      The writer uses a pilot’s report.: The article does not mention a pilot.
      The writer uses scientists’ notes.: The article mentions scientists but not their notes.
    hint: How did the writer learn what the mountain looked like?
    why: The writer describes old photos instead of telling about being there.
  - id: e5
    type: table_with_dropdown
    passage: [ g4-st-helens, g4-ash-letter ]
    ask: Where can you learn each thing?
    columns: [ Information, Source ]
    choices: [ article, letter, both ]
    rows:
      what set off the blast: article
      how hens acted: letter
      the day of the week it happened: both
    hint: Search both texts for each one.
    why: The article gives the cause, the letter gives the hens, and both say Sunday.
  - id: e6
    type: selection
    passage: [ g4-st-helens, g4-ash-letter ]
    ask: Use both texts. Which fact from the article best explains why Dad had to walk?
    right: Ash blocked the sun.
    wrong:
      Ash clogged engines.: The article says so, but nothing goes wrong with Dad’s engine.
      Ash closed highways.: Dad is on a town street, and nobody stops him.
    hint: Find what happens after two blocks. Then look in the article for a cause.
    why: Dad could not see the street even with headlights, because the ash had made the day dark.
  - id: e7
    type: selection
    passage: g4-erie-canal
    text: “Our whole family is riding west on Clinton’s Ditch. It is only four feet deep! Today some gates shut behind us, and up we rose.”
    ask: What does this imagined diary add to the article?
    right: how deep the canal was
    wrong:
      what people called the canal: The article gives the nickname too, on its second page.
      who rode on the canal: The article says that thousands of families did.
    hint: Look for each choice in the article.
    why: The article gives the canal’s length, but only the diary says that it was four feet deep.
  - id: e8
    type: pairing
    passage: [ g4-st-helens, g4-ash-letter ]
    ask: Match what Carla noticed with the fact that explains it.
    pairs:
      The cloud came from the west.: Wind pushed the ash east.
      It felt gritty.: Ash is rock and glass.
      The streetlights came on.: Ash blocked the sun.
    hint: Ask “why?” about each thing she noticed.
    why: Wind explains the direction, rock explains the grit, and blocked sun explains the lights.
  - id: e9
    type: selection
    passage: g4-bessie-coleman
    text: “When her plane dived, I screamed and grabbed Papa’s sleeve. Later he paid to go up with her, and I knew that I wanted to fly, too.”
    ask: What do this imagined memory and the article both tell about Coleman’s shows?
    right: Visitors could fly with her.
    wrong:
      They could be scary to watch.: The article says that crowds were thrilled. Only the memory tells of fear.
      They made children want to fly.: Only the memory tells of a child who wants to fly.
    hint: Compare the memory with the fourth paragraph.
    why: Papa goes up with her, and the article says that she sometimes took passengers for rides.
  - id: e10
    type: multi_selection
    passage: [ g4-st-helens, g4-ash-letter ]
    ask: Choose three things that only the letter tells.
    right: [ how scary the darkness felt, how people kept ash outside, how neighbors helped ]
    wrong:
      how high the ash rose: That is in the article.
      how plants came back afterward: Carla writes too soon to know.
    hint: Look for things that happened at Carla’s home.
    why: Only Carla tells of her fear, the wet towels and the neighbors.
  - id: e11
    type: selection
    passage: [ g4-st-helens, g4-ash-letter ]
    ask: Which fact from the article best explains Carla’s warning about the jar?
    right: Wet ash is very heavy.
    wrong:
      Ash can scratch things.: Carla is not worried about scratches.
      Ash is bad to breathe.: Her warning is not about breathing.
    hint: What does Carla think could happen to the shelf?
    why: Wet ash made roofs sag, so it could be too much for a little shelf.
  - id: e12
    type: selection
    passage: g4-beavers
    text: “Our lane flooded every spring until we put in the pipe. It has worked for six years, though I must clear leaves from it each fall.”
    ask: What do the article and this farmer both tell you about the pipe?
    right: It needs cleaning.
    wrong:
      It can last for years.: Only the farmer says how long a pipe has worked.
      It works in spring floods.: Only the farmer mentions spring.
    hint: Check each choice against both texts.
    why: The farmer clears leaves from it, and the article says that someone must pull out the muck.
  - id: e13
    type: selection
    passage: g4-caves
    text: “Our guide lit up a baby stalactite just half an inch long. A drop fell from it onto my nose!”
    ask: Use both texts. What can you tell about this stalactite?
    right: It may be about fifty years old.
    wrong:
      It may be about five years old.: Check how many years are in a century.
      It may be about a hundred years old.: That is how long a spike may take to grow a whole inch.
    hint: Find how fast the spikes grow.
    why: A spike may take a century to grow an inch, so half an inch may take about fifty years.
  - id: e14
    passage: [ g4-st-helens, g4-ash-letter ]
    parts:
      - type: selection
        ask: What does the article’s writer know that Carla did not know on Sunday morning?
        right: what the cloud really was
        wrong:
          which way the cloud came from: She saw it in the west.
          what color the cloud was: She says it was black.
      - type: selection
        ask: Which words from the letter show this?
        right: “I figured it was a thunderstorm”
        wrong:
          “Yesterday we shoveled the roof”: By then she knew.
          “The whole town is the color of a pencil lead”: This describes the days after.
    hint: Find Carla’s mistake.
    why: Carla took the ash for a storm. A later writer has facts that a witness may lack.
