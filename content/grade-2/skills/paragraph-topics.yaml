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
    why: Paragraph 2 tells how the rat carries seeds. It stuffs them in its cheeks and hops off.
  - id: a2
    passage: g2-snow
    type: selection
    ask: What is paragraph 1 about?
    right: what color flakes are
    wrong:
      how a flake begins: Paragraph 2 tells how a flake begins, not paragraph 1.
      how to catch a flake: Catching a flake comes in the last paragraph.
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
      an owl’s nest: None of the sentences tells about a nest.
      an owl’s claws: Only one sentence tells about claws. A topic must fit them all.
    hint: What fits all three sentences?
    why: Eyes, claws and wings are all body parts, so the topic is an owl’s body.
  - id: e3
    passage: g2-desert-night
    type: selection
    ask: What is paragraph 3 mostly about?
    right: a fox’s meals
    wrong:
      a fox’s ears: It does not tell about ears.
      a fox’s fur: It does not tell about fur.
    hint: What do all its sentences tell about?
    why: Paragraph 3 is about a fox’s meals. Each sentence tells what the fox hunts or eats.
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
      Apples can: This tells an apple color, like most of the sentences.
      Some are: “Some” means some apples, so this fits the topic.
      Others are: “Others” means other apples, so this fits the topic.
    hint: What are most sentences about?
    why: The bike sentence is off topic. All the others tell about the colors of apples.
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
      how a flake grows arms: The arms do not grow until paragraph 3.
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
    hint: Find the action in each sentence. Is it a way to get food or a way to get around?
    why: Flies and worms are what frogs eat. Leaping and swimming are how frogs move.
  - id: e10
    passage: g2-desert-night
    type: pairing
    ask: Match each paragraph to its topic.
    pairs:
      Paragraph 1: why the days are quiet
      Paragraph 2: a seed eater
      Paragraph 4: going home
    hint: Read one paragraph at a time. Ask what most of its sentences tell about.
    why: Paragraph 1 tells why the days are quiet, and paragraph 2 tells about a rat that eats seeds. Paragraph 4 tells how the animals go home.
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
      the trouble with petting: Petting is the topic of paragraph 2.
      Juno at home: Juno at home is the topic of the last paragraph.
    hint: Find the paragraph that starts with “Second.” What do its sentences tell about?
    why: Paragraph 3 is about the trouble with treats. It tells how snacks can make a dog sick.
  - id: e13
    passage: g2-desert-night
    type: selection
    ask: What is the whole text mostly about?
    right: how some animals spend the night
    wrong:
      how some animals beat the heat: Deserts are hot, but the text does not tell about heat.
      how some animals make their homes: Homes are only in the last paragraph, and no one builds one.
    hint: The topic must fit every paragraph, not just one.
    why: The text tells how the rat and the fox come out at night, get food and go home at sunrise.
  - id: e14
    passage: g2-snow
    parts:
      - type: selection
        ask: What is paragraph 3 mostly about?
        right: how a flake gets bigger
        wrong:
          how a flake gets started: Paragraph 2 tells how a flake gets started.
          what color flakes are: Paragraph 1 tells about the color of flakes.
      - type: selection
        ask: Which detail supports that?
        right: An arm sprouts from each corner.
        wrong:
          Most flakes look white to us.: That detail is about color.
          A drop of water freezes on dust.: That detail tells how a flake starts.
    hint: Read the first sentence of paragraph 3.
    why: Paragraph 3 tells how a flake gets bigger. An arm sprouting from each corner is one way it grows.
