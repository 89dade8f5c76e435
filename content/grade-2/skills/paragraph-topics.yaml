id: g2-paragraph-topics
name: Find the topic of each paragraph
strand: reading
chapter: Fact Finders
order: 15
standards:
  - RI.2.2
  - RI.2.1
  - RI.2.10
demo:
  - tell: The **topic** is what a text is mostly about. Each paragraph tells one part.
    show: Bees make wax. They build with wax. They store honey in wax.
  - tell: Look for an idea in every sentence.
    show: Bees make **wax**. They build with **wax**.
    reveal:
      What is the topic?: How bees use wax.
  - tell: One small fact is a **detail**. It is not the whole topic.
    show: 'Detail: Bees store honey.'
assisted:
  - id: a1
    passage: g2-desert-night
    type: selection
    ask: What is paragraph 2 about?
    right: the kangaroo rat
    wrong:
      the kit fox: That comes next.
      the hot desert sand: That is in paragraph 1.
    hints:
      - Count down two paragraphs.
      - Who is “it”?
    why: Each sentence tells about the rat.
  - id: a2
    passage: g2-snow
    type: selection
    ask: What is paragraph 1 about?
    right: how a flake begins
    wrong:
      how a flake melts: Nothing melts there.
      how to catch a flake: That comes last.
    hints:
      - Read just the first paragraph.
      - Notice the word “starts.”
    why: It tells how a flake begins.
exercises:
  - id: e1
    passage: g2-crayons
    type: selection
    ask: What is page 3 mostly about?
    right: getting crayons ready to sell
    wrong:
      giving crayons their colors: That is page 1.
      giving crayons their shape: That is page 2.
    hint: Where do they end up?
    why: They are checked, wrapped and boxed.
  - id: e2
    type: selection
    ask: What is the topic?
    text: Owls have big eyes. They have sharp claws. They have soft wings.
    right: an owl’s body
    wrong:
      an owl’s nest: No nest is named.
      an owl’s claws: That is one detail.
    hint: What fits all three sentences?
    why: Eyes, claws and wings are body parts.
  - id: e3
    passage: g2-desert-night
    type: selection
    ask: What is paragraph 3 mostly about?
    right: a hunter with big ears
    wrong:
      a hopper with full cheeks: That is paragraph 2.
      a cool hole: That comes last.
    hint: Which animal is named there?
    why: It tells about the kit fox and its ears.
  - id: e4
    passage: g2-guide-dogs
    type: selection
    ask: What is the whole text about?
    right: how a pup becomes a guide
    wrong:
      how to pick out a new pup: No one picks a pup.
      how dogs ride on buses: That is one detail.
    hint: Think about all three parts.
    why: It follows a pup from home to job.
  - id: e5
    type: markdown_clickable_text
    ask: Tap the sentence that is off topic.
    pick: '{Apples can be red.} {Some are green.} {*My bike has a bell.} {Others are yellow.}'
    wrong:
      Apples can: This names a fruit color.
      Some are: This tells about apples.
      Others are: “Others” means apples.
    hint: What are most sentences about?
    why: A bike has nothing to do with apple colors.
  - id: e6
    passage: g2-wright-brothers
    type: selection
    ask: What is the last paragraph about?
    right: the day the plane flew
    wrong:
      the shop the men ran: That is first.
      the wings they tested: That is earlier.
    hint: What happens on that date?
    why: It tells of two flights on one day.
  - id: e7
    passage: g2-snow
    type: selection
    ask: What is paragraph 3 about?
    right: the shapes of flakes
    wrong:
      the weight of flakes: That is in paragraph 2.
      the color of flakes: It names no color.
    hint: Read its first sentence.
    why: It tells why shapes differ.
  - id: e8
    passage: g2-wright-brothers
    type: selection
    ask: Why did the brothers pick Kitty Hawk?
    right: It had wind and soft sand.
    wrong:
      It had a big, empty road.: No road is named.
      It was close to their shop.: The shop was in Ohio.
    hint: Read paragraph 2.
    why: The wind was strong and the sand was soft.
  - id: e9
    type: text_drag_and_sort
    ask: Sort the details by topic.
    groups:
      What frogs eat:
        - They catch flies.
        - They gulp worms.
      How frogs move:
        - They leap far.
        - They swim fast.
    hint: Is it about food?
    why: Flies and worms are food. Leaping and swimming are moves.
  - id: e10
    passage: g2-desert-night
    type: pairing
    ask: Match each paragraph to its topic.
    pairs:
      Paragraph 1: why the days are quiet
      Paragraph 2: a seed eater
      Paragraph 4: going home
    hint: Read one at a time.
    why: It tells of hot days, then the rat, and last the trip home.
  - id: e11
    passage: g2-snow
    type: selection
    ask: Which fact would fit paragraph 3?
    right: Some flakes look like needles.
    wrong:
      Some snow stays on peaks all year.: That is about places.
      Plows push snow off roads.: That is about work.
    hint: Name its topic first.
    why: Needles are another shape.
  - id: e12
    passage: g2-let-dogs-work
    type: selection
    ask: What is paragraph 3 about?
    right: the trouble with treats
    wrong:
      the trouble with petting: That is paragraph 2.
      hugs for Juno: That comes last.
    hint: It starts with “Second.”
    why: It tells why snacks cause trouble.
  - id: e13
    passage: g2-desert-night
    type: selection
    ask: What is the whole text mostly about?
    right: animals that come out at night
    wrong:
      animals that can hear very well: That fits just the fox.
      plants that need little water: It is not about plants.
    hint: What is true of both animals?
    why: Both come out at night.
  - id: e14
    passage: g2-snow
    parts:
      - type: selection
        ask: What is paragraph 2 mostly about?
        right: how a flake gets bigger
        wrong:
          how a cloud gets colder: It does not tell that.
          how dust gets up high: Dust is not in it.
      - type: selection
        ask: Which detail supports that?
        right: Arms sprout from corners.
        wrong:
          Some flakes look like plates.: That is paragraph 3.
          Water freezes on dust.: That is paragraph 1.
    hint: Read its first sentence.
    why: The crystal grows by sprouting arms.
