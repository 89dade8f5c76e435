id: g4-text-structure
name: See how a text is organized
strand: reading
chapter: Reading for Facts
order: 17
standards: [ RI.4.5, RI.4.3 ]
demo:
  - tell: Writers arrange facts in a pattern called a **text structure**. Signal words help you spot it.
    show: |
      **Time order** uses first, next, in 1900.
      **Comparison** uses both, unlike, in contrast.
      **Cause and effect** uses because, as a result.
      **Problem and solution** uses trouble, to fix this.
  - tell: Read this and ask how the sentences connect.
    show: Crabs kept getting crushed on an island road. To fix this, rangers built them a bridge.
    picture: <crab>
  - tell: The first sentence tells what was wrong. The second tells what people did about it.
    show: Crabs kept getting crushed. **To fix this**, rangers built a bridge.
    reveal:
      Which structure is it?: Problem and solution.
assisted:
  - id: a1
    type: selection
    text: Both frogs and toads lay eggs in water. Frogs have smooth skin, while toads are bumpy.
    ask: How is this text organized?
    right: comparison
    wrong:
      cause and effect: Nothing here makes something else happen.
      time order: There are no steps or dates.
    hints:
      - Find the signal words “both” and “while.”
      - The text tells one likeness and one difference.
    why: Telling how two things are alike and different is comparison.
  - id: a2
    type: ordering
    passage: g4-erie-canal
    ask: Put the steps for using a lock in order.
    order: [ A boat floats in., Gates close behind it., Water raises the boat., The front gates open. ]
    hints:
      - Turn to the page about locks.
      - The lock must be shut before it can fill.
    why: The boat enters, is shut in, rises and leaves.
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the word that signals a cause.
    pick: Sidewalks crack {*because} tree roots push up beneath them.
    hint: Which word introduces the reason?
    why: The word **because** leads to the cause of the cracks.
  - id: e2
    type: pairing
    ask: Match each signal with its structure.
    pairs:
      two years later: time order
      on the other hand: comparison
      as a result: cause and effect
      one way to fix it: problem and solution
    hint: Imagine the sentence that would follow each signal.
    why: “Later” marks time, “other hand” a difference, “result” an effect, and “fix” a solution.
  - id: e3
    type: selection
    passage: g4-paper-money
    ask: How are the second and third paragraphs organized?
    right: steps in order, then a problem and its fix
    wrong:
      a problem and its fix, then steps in order: Check which paragraph has “first,” “next” and “finally.”
      a comparison, then a problem and its fix: The comparison is in the opening paragraph.
    hint: Look for signal words in each of the two paragraphs.
    why: “First,” “next” and “finally” mark steps. The third paragraph gives the problem of fakes and how it is solved.
  - id: e4
    type: ordering
    passage: g4-paper-money
    ask: Put the steps in order.
    order: [ The design is cut into steel., The backs are printed., The fronts are printed., Cameras look for smudges., Serial numbers are added. ]
    hint: Follow the signal words in the second paragraph.
    why: Engraving comes first, then backs, fronts, checking and numbering.
  - id: e5
    type: selection
    passage: g4-bessie-coleman
    ask: How is the passage mainly organized?
    right: It tells the events of a life in time order.
    wrong:
      It starts with a famous flight and looks back.: It starts with her childhood.
      It compares a pilot with an astronaut.: The astronaut appears in just one sentence.
    hint: Notice the dates.
    why: The dates run in time order from 1892 onward.
  - id: e6
    type: text_drag_and_sort
    passage: g4-caves
    ask: Sort the facts from the author’s comparison.
    groups:
      Stalactite: [ hangs down, often starts hollow ]
      Stalagmite: [ has a rounded top, rises from the floor ]
      Both: [ made of calcite, grows slowly ]
    hint: Use the fourth paragraph.
    why: Both are slow-growing calcite. One hangs and starts hollow, and the other rises with a round top.
  - id: e7
    type: selection
    passage: g4-beavers
    ask: What is one effect of the wet ground around the pond?
    right: The stream flows in dry months.
    wrong:
      Willows grow thick.: The passage does not mention willows.
      Some old trees die.: The passage does not say that wet ground kills trees.
    hint: Read what comes after the word *sponge*.
    why: Water seeps out all summer, so the stream runs without rain.
  - id: e8
    type: selection
    passage: g4-beavers
    ask: What is the structure of the last page?
    right: problem and solution
    wrong:
      likenesses and differences: No two things are described as alike.
      events listed by date: That page has no dates.
    hint: Why do towns use the pipe?
    why: Flooded roads are the problem, and a pipe is the solution.
  - id: e9
    type: pairing
    passage: g4-st-helens
    ask: Match each cause with its direct effect.
    pairs:
      Magma pushed upward.: The north side bulged.
      A stronger earthquake struck.: A landslide began.
      Wind blew east.: Yakima went dark.
      Gophers dug.: Seeds took root.
    hint: Find each cause, then read the next sentence.
    why: Magma made the bulge, the quake loosened it, wind moved the ash, and digging brought up soil.
  - id: e10
    type: table_with_dropdown
    ask: Choose the structure that best suits each report.
    columns: [ Report, Structure ]
    choices: [ time order, comparison, cause and effect ]
    rows:
      Why Leaves Turn Red: cause and effect
      Moth or Butterfly?: comparison
      A Chick’s First Ten Days: time order
    hint: Think about what question each report answers.
    why: “Why” calls for causes, two insects call for comparing, and ten days call for time order.
  - id: e11
    type: selection
    passage: g4-erie-canal
    ask: Stumps were one problem for the builders. Which other problem did they solve while digging?
    right: hard rock
    wrong:
      leaky banks: The passage does not mention leaks.
      sticky mud: The passage does not mention mud.
    hint: Reread the second page.
    why: They blasted through a ridge of solid stone.
  - id: e12
    type: markdown_clickable_text
    ask: Choose the sentence that gives the solution.
    pick: '{Baby sea turtles crawl toward the brightest light.} {Near hotels, many head for the road instead of the waves.} {*Some beach towns now shade their lamps.} {More hatchlings reach the sea there.}'
    wrong:
      Baby sea: This explains the cause of the trouble.
      Near hotels: This is the problem.
      More hatchlings: This is the result of the solution.
    hint: There are no signal words. Find what people did.
    why: Shading the lamps is the action that fixes the problem.
  - id: e13
    passage: g4-caves
    parts:
      - type: selection
        ask: How is the second paragraph organized?
        right: as a chain of causes and effects
        wrong:
          as a problem that people worked to solve: No people appear in it.
          as a list of kinds of rock: It names just one rock.
      - type: selection
        ask: Which words from it signal that structure?
        right: as a result
        wrong:
          a gas called: These words introduce a name.
          a lump of sugar: These words help you picture the idea.
    hint: See how each sentence leads to the next.
    why: Gas makes acid, and acid widens cracks. “As a result” signals the effect.
  - id: e14
    type: selection
    passage: g4-erie-canal
    ask: What job does the first page do in the passage?
    right: It tells of a problem for farmers.
    wrong:
      It tells of a problem for shopkeepers.: The first page does not mention shops.
      It tells of a problem for mill owners.: The first page does not mention mills.
    hint: Who needed to move something to the coast?
    why: Farmers grew plenty of wheat, but moving it was slow and costly.
allow: [ hatchlings ]
