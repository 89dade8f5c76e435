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
    right: the sky going dark
    wrong:
      the ground shaking: Carla never mentions an earthquake.
      people cleaning off roofs: The article has no roofs.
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
      how one family helped a grumpy neighbor: Mr. Voss gets just one sentence, and he is helping too.
      how one family got ready for the eruption: The ash takes them by surprise.
    hint: Notice whom Carla names, and where they are.
    why: Carla tells what she and her parents saw and did.
  - id: e4
    type: selection
    passage: g4-st-helens
    ask: What suggests that this is a secondhand account?
    right: It reports measurements from many places.
    wrong:
      It quotes several people who were there.: Nobody is quoted.
      It names the books that the writer used.: No books are named.
    hint: Check which of these the article really does.
    why: It gives figures for the peak, the forest and a distant city. One witness could not have seen it all.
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
    ask: Use both texts. Why did Dad most likely have to walk to Grandpa’s?
    right: Grit had gotten into the truck’s engine.
    wrong:
      Officials had closed the street to traffic.: Highways were closed, but nobody stops Dad.
      It had become too dark for him to drive.: It was dark, but look at what the truck does.
    hint: Find what happens after two blocks. Then look in the article for a cause.
    why: The truck “coughed,” and the article says that ash clogged engines.
  - id: e7
    type: selection
    passage: g4-erie-canal
    text: “I lay flat on the boat’s roof as we slid under a bridge. In the lock, the wet walls sank around us, and my little brother cheered.”
    ask: What does this imagined diary add to the article?
    right: Boats passed under low bridges.
    wrong:
      Boats were lifted inside locks.: The article explains this too.
      Families rode on the boats.: The article says that thousands of families did.
    hint: Look for each choice in the article.
    why: Only the diary tells of lying flat to pass under a bridge.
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
    ask: What does this imagined memory tell that the article does not?
    right: how one person in the crowd felt
    wrong:
      what kind of trick Coleman flew: The article also tells of her dives.
      that people came to watch Coleman: The article also tells of crowds.
    hint: Check each choice against the article.
    why: The article says that she thrilled crowds with dives, but only the memory gives one watcher’s own feelings.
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
    ask: Which fact from the article best explains the last sentence of Carla’s letter?
    right: The ash was made of bits of rock.
    wrong:
      The ash blocked the sun over cities.: Her last sentence is not about the darkness.
      The ash later had seeds growing in it.: Carla says nothing about planting.
    hint: What is in the jar?
    why: Joy will “own part of a mountain” because the jar holds ash, which is rock blown from the volcano.
  - id: e12
    type: selection
    passage: g4-beavers
    text: “Our lane flooded every spring until we put in the pipe. It has worked for six years, though I must clear leaves from it each fall.”
    ask: Which sentence combines the article and this farmer’s words?
    right: A pipe can keep a road dry and let beavers stay, but it needs care.
    wrong:
      A pipe can keep a road dry by sending beavers away, but it needs care.: The article says that the builders stay home.
      A pipe can keep a road dry, but beavers soon notice it and plug it.: The beavers do not notice it. The farmer clears leaves.
    hint: What do they agree on, and what does the farmer add?
    why: The article says that the road stays dry and the beavers stay. The farmer adds that the pipe needs clearing.
  - id: e13
    type: selection
    passage: g4-caves
    text: “Our guide lit up a stalactite as long as my arm. A drop fell from it onto my nose!”
    ask: Use both texts. What can you tell about this stalactite?
    right: It is probably more than a thousand years old.
    wrong:
      It is probably about a hundred years old.: It may take that long to grow just one inch.
      It is probably about ten years old.: It would be far shorter than an inch.
    hint: Find how fast the spikes grow.
    why: A spike may take a century to grow an inch, and an arm is about two feet long.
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
