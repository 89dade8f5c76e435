id: g4-two-accounts
name: Compare and combine two accounts
strand: reading
chapter: Poems, Plays and Pairs
order: 31
standards: [RI.4.6, RI.4.9]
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
    passage: [g4-st-helens, g4-ash-letter]
    ask: Which event do both texts describe?
    right: ash darkening a city
    wrong:
      a forest being flattened: Carla does not see the forest.
      neighbors shoveling roofs: The article has no roofs.
    hints:
      - Carla tells only what happened in Yakima.
      - Find Yakima in the article.
    why: Both tell how ash blocked the sun over Yakima.
exercises:
  - id: e1
    type: text_drag_and_sort
    ask: Sort these sources about a moon landing.
    groups:
      Firsthand: [an astronaut’s diary, a moon walker’s letter]
      Secondhand: [an encyclopedia article, a student’s report]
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
    ask: What does the letter focus on?
    right: how one family got through the ash
    wrong:
      how scientists measured the eruption: No scientists appear.
      how one family escaped from town: They stay home.
    hint: Notice whom Carla names, and where they are.
    why: Carla tells what she and her parents saw and did.
  - id: e4
    type: selection
    passage: g4-st-helens
    ask: What suggests that this is a secondhand account?
    right: It gathers facts from many times and places.
    wrong:
      It describes a very dangerous event.: A witness could do that too.
      It tells what the writer saw and heard.: The writer never appears.
    hint: Could one person have seen it all?
    why: It covers the mountain, distant cities and later years with no “I.”
  - id: e5
    type: table_with_dropdown
    passage: [g4-st-helens, g4-ash-letter]
    ask: Where can you learn each thing?
    columns: [Information, Source]
    choices: [article, letter, both]
    rows:
      what set off the blast: article
      how hens acted: letter
      the day of the week it happened: both
    hint: Search both texts for each one.
    why: The article gives the cause, the letter gives the hens, and both say Sunday.
  - id: e6
    type: selection
    passage: [g4-st-helens, g4-ash-letter]
    ask: Use both texts. Why did Dad’s truck most likely quit?
    right: Grit got into its engine.
    wrong:
      Hot ash melted its tires.: Neither text says the ash was hot in Yakima.
      A landslide blocked the road.: The slide was at the mountain.
    hint: What does the article say about machines?
    why: The truck “coughed,” and the article says that ash clogged engines.
  - id: e7
    type: selection
    passage: g4-erie-canal
    text: “I lay flat on the boat’s roof as we slid under a bridge. In the lock, the wet walls sank around us, and my little brother cheered.”
    ask: What does this imagined diary add to the article?
    right: what a ride felt like
    wrong:
      why the locks were needed: The article explains that.
      what a ticket cost: No price is in the diary.
    hint: What can a passenger tell best?
    why: The diary gives the sights and feelings of a trip.
  - id: e8
    type: pairing
    passage: [g4-st-helens, g4-ash-letter]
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
    text: “My neck ached from looking up. When her plane dived, I grabbed Papa’s sleeve. Then she pulled up, and I knew I wanted to fly.”
    ask: How does this imagined memory differ from the article?
    right: It stays on one moment.
    wrong:
      It gives Coleman’s own feelings.: The speaker is on the ground.
      It doubts Coleman’s skill.: The speaker is inspired.
    hint: How much time does each text cover?
    why: The memory covers one dive, while the article covers a life.
  - id: e10
    type: multi_selection
    passage: [g4-st-helens, g4-ash-letter]
    ask: Choose three things that only the letter tells.
    right: [how scary the darkness felt, how people kept ash outside, how neighbors helped]
    wrong:
      how high the ash rose: That is in the article.
      how plants came back afterward: Carla writes too soon to know.
    hint: Look for things that happened at Carla’s home.
    why: Only Carla tells of her fear, the wet towels and the neighbors.
  - id: e11
    type: selection
    passage: [g4-st-helens, g4-ash-letter]
    ask: Which fact explains why Carla says Joy will “own part of a mountain”?
    right: Ash is made of bits of rock.
    wrong:
      Officials closed the land nearby.: Closing land gives nobody a piece.
      Gophers dug up good soil.: That is not what fell on Yakima.
    hint: What is in the jar?
    why: The jar holds ash, which is rock blown from the volcano.
  - id: e12
    type: selection
    passage: g4-beavers
    text: “Our lane flooded every spring until we put in the pipe. It has worked for six years, though I must clear leaves from it each fall.”
    ask: Which sentence combines the article and this farmer’s words?
    right: Pipes can stop floods but need some care.
    wrong:
      Pipes work by driving beavers away.: The beavers stay.
      Pipes wear out after about a year.: This one has lasted six.
    hint: What do they agree on, and what does the farmer add?
    why: Both say pipes work, and the farmer adds that they need clearing.
  - id: e13
    type: selection
    passage: g4-caves
    text: “Our guide lit up a stalactite as long as my arm. A drop fell from it onto my nose!”
    ask: Use both texts. What can you tell about this stalactite?
    right: It is probably still growing.
    wrong:
      It formed in the last few years.: An inch may take a century.
      It has already become a column.: Then it would reach the floor.
    hint: What does each drop leave behind?
    why: Drops leave calcite, so a dripping spike is still being built.
  - id: e14
    passage: [g4-st-helens, g4-ash-letter]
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
