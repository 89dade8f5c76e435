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
    right: how a rat carries seeds
    wrong:
      how a rat finds seeds: It does not tell how seeds are found.
      how a rat hides seeds: It does not tell about hiding seeds.
    hints:
      - Find the second paragraph.
      - What do all its sentences tell about?
    why: The rat moves seeds in its cheeks.
  - id: a2
    passage: g2-snow
    type: selection
    ask: What is paragraph 1 about?
    right: how a flake begins
    wrong:
      what color flakes are: That is paragraph 3.
      how a cloud forms: The cloud is already there.
    hints:
      - Read just the first paragraph.
      - What do all its sentences tell about?
    why: It tells how a flake begins.
exercises:
  - id: e1
    passage: g2-crayons
    type: selection
    ask: What is page 3 mostly about?
    right: getting crayons ready to sell
    wrong:
      giving crayons their shape: That is page 2.
      shipping crayons to stores: The text stops at the boxes.
    hint: Read the heading on that page.
    why: Page 3 tells how crayons are checked, wrapped and boxed.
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
    right: a fox’s meals
    wrong:
      a fox’s ears: It does not tell about ears.
      a fox’s fur: It does not tell about fur.
    hint: What do all its sentences tell about?
    why: It tells what the fox hunts and eats.
  - id: e4
    passage: g2-guide-dogs
    type: selection
    ask: What is the whole text about?
    right: how a pup becomes a guide
    wrong:
      how a guide dog spends its day: The text tells of years, not one day.
      how the best pups are picked: It does not tell how pups are picked.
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
    right: who saw them fly
    wrong:
      how long they flew: Only one small detail tells how long.
      how far they flew: It does not tell how far they went.
    hint: What do most of its sentences tell about?
    why: It tells about the men and the boy who watched.
  - id: e7
    passage: g2-snow
    type: selection
    ask: What is paragraph 3 about?
    right: the color of flakes
    wrong:
      the shapes of flakes: It does not name any shapes.
      the sizes of flakes: It does not tell how big flakes are.
    hint: What do all its sentences tell about?
    why: It tells how flakes can look white or blue.
  - id: e8
    passage: g2-wright-brothers
    type: selection
    ask: What does paragraph 2 tell about Kitty Hawk?
    right: It had soft sand.
    wrong:
      It had few trees.: It does not tell about trees.
      It had few people.: It does not tell who lived there.
    hint: Read the end of paragraph 2.
    why: The sand there was soft for landing.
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
    right: Red dust can make flakes look pink.
    wrong:
      A hand lens helps you see flakes.: That fits the last paragraph.
      Flakes can start on bits of pollen.: That fits paragraph 1.
    hint: Name its topic first.
    why: Pink is another color.
  - id: e12
    passage: g2-let-dogs-work
    type: selection
    ask: What is paragraph 3 about?
    right: the trouble with treats
    wrong:
      the trouble with petting: That is paragraph 2.
      Juno at home: That comes last.
    hint: It starts with “Second.”
    why: It tells why snacks cause trouble.
  - id: e13
    passage: g2-desert-night
    type: selection
    ask: What is the whole text mostly about?
    right: animals that come out at night
    wrong:
      animals that carry seeds: That is told about just the rat.
      animals that hunt in the dark: Only the fox hunts.
    hint: What is true of both animals?
    why: Both come out at night.
  - id: e14
    passage: g2-snow
    parts:
      - type: selection
        ask: What is paragraph 2 mostly about?
        right: how a flake gets bigger
        wrong:
          how a flake gets started: That is paragraph 1.
          what color flakes are: That is paragraph 3.
      - type: selection
        ask: Which detail supports that?
        right: Arms sprout from corners.
        wrong:
          Most flakes look white.: That is paragraph 3.
          Water freezes on dust.: That is paragraph 1.
    hint: Read its first sentence.
    why: The crystal grows by sprouting arms.
