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
    right: what color flakes are
    wrong:
      how a flake begins: That is paragraph 2.
      how to catch a flake: That is the last paragraph.
    hints:
      - Read just the first paragraph.
      - What do all its sentences tell about?
    why: Paragraph 1 tells how flakes can look white or blue.
exercises:
  - id: e1
    passage: g2-wright-brothers
    type: selection
    ask: What is paragraph 3 mostly about?
    right: making a better plane
    wrong:
      finding a good place to fly: Paragraph 2 tells where they went.
      taking off for the first time: The last paragraph tells about that day.
    hint: Count to paragraph 3. What do all its sentences tell about?
    why: The brothers find a better wing shape and then add an engine.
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
    right: how a dog gets ready for its job
    wrong:
      how to act near a dog that is working: The text does not tell you what to do near a dog.
      how dogs help in many kinds of jobs: The text tells about just one job.
    hint: Think about all three parts.
    why: It follows a guide dog from puppy, to school, to work.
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
    ask: What is the last paragraph mostly about?
    right: who saw them fly
    wrong:
      how long they flew: Only one small detail tells how long.
      how far they flew: It does not tell how far they went.
    hint: What do most of its sentences tell about?
    why: It tells about the men and the boy who watched.
  - id: e7
    passage: g2-snow
    type: selection
    ask: What is paragraph 2 about?
    right: how a flake begins
    wrong:
      how a flake grows arms: That is paragraph 3.
      how a flake comes down: The flake is still high in the cloud in paragraph 2.
    hint: What do all its sentences tell about?
    why: It tells how a drop freezes on dust to start a flake.
  - id: e8
    passage: g2-wright-brothers
    type: selection
    ask: What does paragraph 2 tell about Kitty Hawk?
    right: It had few trees.
    wrong:
      It had soft sand.: That is true of the place, but the paragraph does not tell it.
      It had strong winds.: That is true of the place, but the paragraph does not tell about wind.
    hint: Read the end of paragraph 2.
    why: The paragraph says there were few trees to crash into.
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
    why: It tells why animals hide by day, then about the rat, and last the trip home.
  - id: e11
    passage: g2-snow
    type: selection
    ask: Which fact would fit the last paragraph?
    right: A hand lens makes flakes look big.
    wrong:
      Flakes can start on bits of pollen.: That fits paragraph 2, which tells how flakes begin.
      Old flakes can pack down into ice.: The last paragraph is not about what happens to old snow.
    hint: Read the last paragraph and name its topic first.
    why: The last paragraph tells how to study snow, and a lens would help you do that.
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
    right: two animals and their habits
    wrong:
      two animals that help each other: The rat and the fox do not help each other.
      a hunter and how it catches food: Only paragraph 3 is about the hunter.
    hint: The topic must fit every paragraph, not just one.
    why: The text tells when the rat and the fox come out, what they eat and where they rest.
  - id: e14
    passage: g2-snow
    parts:
      - type: selection
        ask: What is paragraph 3 mostly about?
        right: how a flake gets bigger
        wrong:
          how a flake gets started: That is paragraph 2.
          what color flakes are: That is paragraph 1.
      - type: selection
        ask: Which detail supports that?
        right: An arm sprouts from each corner.
        wrong:
          Most flakes look white to us.: That detail is about color.
          A drop of water freezes on dust.: That detail tells how a flake starts.
    hint: Read the first sentence of paragraph 3.
    why: The crystal grows by sprouting arms.
