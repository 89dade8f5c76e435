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
    passage: g4-paper-money
    ask: How is the first paragraph mainly organized?
    right: It compares two things.
    wrong:
      It tells events in time order.: Steps in order do not begin until the second paragraph.
      It describes one thing from top to bottom.: The paragraph tells about more than one thing, and not about how either looks.
    hint: What goes into the pocket in the first two sentences?
    why: The paragraph shows how ordinary paper and money paper differ in the wash and in what they are made of.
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
    right: Willows grow thick.
    wrong:
      The stream flows in dry months.: That can happen near ponds, but this passage does not say so.
      Some old trees die.: The passage does not say that wet ground kills trees.
    hint: Read what comes after the word *sponge*.
    why: Their roots stay damp, so willows “spring up in a tangle.”
  - id: e8
    type: selection
    passage: g4-beavers
    ask: What is the main structure of the second page?
    right: cause and effect
    wrong:
      problem and solution: A problem and its fix come on the last page.
      steps in order: The steps for building are on the first page.
    hint: Notice the first word on that page.
    why: The page begins with “Because” and tells what slow water and wet ground lead to.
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
    right: leaky banks
    wrong:
      sticky mud: The workers use clay, but it is a fix, not a problem.
      swamp fever: The passage does not mention sickness.
    hint: Reread the second page.
    why: Water seeped out through the sides, so the builders packed them with clay.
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
          on your tongue: These words help you picture the idea.
    hint: See how each sentence leads to the next.
    why: Gas makes acid, and acid widens cracks. “As a result” signals the effect.
  - id: e14
    type: selection
    passage: g4-erie-canal
    ask: What job does the second page do in the passage?
    right: It tells how a plan got under way.
    wrong:
      It tells why a change was needed.: The first page does that, with the cost of hauling wheat.
      It tells how an invention works.: A machine is named here, but the explaining comes on the third page.
    hint: Sum up each page in a few words. How does the second follow from the first?
    why: The first page gives the problem. The second tells who backed a solution and how the digging began.
allow: [ hatchlings ]
