id: g4-charts-diagrams
name: Read charts, timelines and science words
strand: reading
chapter: Reading for Facts
order: 18
standards: [ RI.4.7, RI.4.4 ]
demo:
  - tell: A graph can tell you things the words do not. Read its **title** first to learn what was counted.
    figure: pond-chart
  - tell: Next, read the **key** and the **labels**. In each pair, the first bar is before the dam and the second is after.
    figure: pond-chart
    reveal:
      What happened to the birds?: They went from 6 kinds to 14.
  - tell: Science writing also has special words. The meaning is often right beside the word.
    show: The pond is a **habitat**, a place where animals live.
    reveal:
      What is a habitat?: A place where animals live.
assisted:
  - id: a1
    type: selection
    figure: pond-chart
    ask: How many kinds of frogs were counted after the dam?
    right: five
    wrong:
      one: That is the count before the dam.
      fourteen: That bar is for birds.
    hints:
      - Find the label “Frogs.”
      - Use the key to pick the “after” bar.
    why: The “after” bar for frogs is marked 5.
  - id: a2
    type: selection
    passage: g4-beavers
    ask: What does the passage say about **sediment**?
    right: It gives insects a place to hide.
    wrong:
      It makes a bed for plants.: The passage does not say that plants grow in it.
      It helps seal the dam.: The beaver seals the dam before the sediment sinks.
    hints:
      - Find the word “sediment” on the second page.
      - Read the next sentence too.
    why: Young insects burrow into it, out of sight of fish.
exercises:
  - id: e1
    type: selection
    figure: coleman-timeline
    ask: What happened the year after Coleman earned her license?
    right: She flew in a show.
    wrong:
      She was hurt in a crash.: That was two years after.
      She moved to Chicago.: That came before the license.
    hint: Find the license, then add one year.
    why: She earned it in 1921 and flew her first show in 1922.
  - id: e2
    type: fill_in_the_blank
    figure: pond-chart
    ask: Use the graph to finish the sentence.
    fill: The number of kinds of {*fish|birds|frogs} stayed the same.
    wrong:
      birds: Those bars show 6 and 14.
      frogs: Those bars show 1 and 5.
    hint: Look for two bars of equal height.
    why: Both fish bars show 4.
  - id: e3
    type: selection
    passage: g4-st-helens
    ask: What does the passage say that **magma** did?
    right: It heated water into steam.
    wrong:
      It cracked the ice on top.: The passage does not mention ice.
      It made the ground shake.: The passage tells of earthquakes but does not say what caused them.
    hint: Find the word “magma” in the first paragraph.
    why: The magma boiled underground water, and boiling water makes steam.
  - id: e4
    type: pairing
    passage: g4-caves
    figure: cave
    ask: Use the passage to label the diagram.
    pairs:
      Shape A: stalactite
      Shape B: stalagmite
      Shape C: column
    hint: Notice whether each shape touches the ceiling, the floor or both.
    why: A stalactite hangs, a stalagmite rises, and a column forms when they meet.
  - id: e5
    type: selection
    passage: g4-paper-money
    ask: What does the passage tell you about **engravers**?
    right: They look through a lens.
    wrong:
      They cut the design backward.: The passage does not say which way the design faces.
      They train for many years.: The passage does not tell how they learn the job.
    hint: Find the word “engravers” in the second paragraph.
    why: They peer through a magnifying glass, which is a lens.
  - id: e6
    type: ordering
    figure: cave
    ask: Put these in the order that a raindrop reaches them.
    order: [ the soil, the crack, the cave ceiling, the stream ]
    hint: Trace a path from the top of the diagram.
    why: The drop sinks through soil, follows the crack to the ceiling and ends in the stream.
  - id: e7
    type: selection
    text: |
      | Year | Way to ship | Cost per ton |
      | --- | --- | --- |
      | 1817 | wagon | $100 |
      | 1825 | canal boat | $10 |
    ask: What does the table make easy to see?
    right: how far the price dropped
    wrong:
      how fast the boats were: No column shows speed.
      how many tons were sent: It gives the cost of just one ton.
    hint: Read the column headings.
    why: The table sets $100 right above $10.
  - id: e8
    type: selection
    passage: g4-erie-canal
    ask: How does the author help you understand the word **lock**?
    right: by comparing it to a bathtub
    wrong:
      by comparing it to an elevator: The author does not mention an elevator.
      by comparing it to a stair step: The author does not mention stairs.
    hint: Look for the word *like* on the third page.
    why: The author says a lock fills and drains like a giant tub.
  - id: e9
    type: selection
    passage: g4-bessie-coleman
    figure: coleman-timeline
    ask: Which fact does the timeline add to the passage?
    right: She was injured while flying.
    wrong:
      She went to college.: The passage says this too, in its first paragraph.
      She moved to Chicago.: The passage says this too, in its second paragraph.
    hint: It must be on the timeline and missing from the passage.
    why: Only the timeline tells that she was hurt in a crash in 1923.
  - id: e10
    type: selection
    passage: g4-caves
    ask: What does the author use to explain the word **dissolves**?
    right: a mint in your mouth
    wrong:
      sugar in tea: Sugar does dissolve, but the author uses a different example.
      salt in soup: Salt does dissolve, but the author does not mention soup.
    hint: Find the word in the second paragraph, and read the rest of its sentence.
    why: The acid dissolves rock “much as a mint slowly disappears on your tongue.”
  - id: e11
    type: multi_selection
    figure: pond-chart
    ask: Choose the three statements that the graph supports.
    right: [ Birds gained the most kinds., Frogs had the fewest kinds at first., No group lost any kinds. ]
    wrong:
      The fish grew larger after the dam.: The graph does not show size.
      Frogs ended with the fewest kinds.: Compare 5 with 4.
    hint: Check each statement against the numbers.
    why: Birds gained eight kinds, frogs began with one, and no bar got shorter.
  - id: e12
    type: selection
    passage: g4-bessie-coleman
    figure: coleman-timeline
    ask: Where would “Is teased by her brother” go on the timeline?
    right: between 1915 and 1921
    wrong:
      between 1892 and 1910: The teasing in the passage comes after she has grown up and moved.
      between 1910 and 1915: She had not yet reached Chicago, where she heard about pilots.
    hint: Find the teasing in the passage. Which dates come just before and after it?
    why: He teased her after she moved to Chicago in 1915 and before she earned her license in 1921.
  - id: e13
    type: markdown_clickable_text
    figure: pond-chart
    ask: Choose the sentence that this graph would best illustrate.
    pick: '{Beavers pack their dams with mud.} {*A beaver pond draws new wildlife.} {Wet ground helps a valley survive fire.}'
    wrong:
      Beavers pack: The graph shows no building materials.
      Wet ground: The graph shows nothing about fire.
    hint: What changes between the bars?
    why: The graph shows more kinds of birds and frogs after the dam.
  - id: e14
    passage: g4-caves
    figure: cave
    parts:
      - type: selection
        ask: How does the diagram help a reader?
        right: It shows where the parts are.
        wrong:
          It shows how fast the spikes grow.: It gives no times.
          It shows what is in the acid.: No gas is labeled.
      - type: selection
        ask: Which shape took two spikes to make?
        right: Shape C
        wrong:
          Shape A: It touches just the ceiling.
          Shape B: It touches just the floor.
    hint: Compare the labels with the fourth paragraph.
    why: The diagram shows positions, and C is a column, formed when two spikes met.
