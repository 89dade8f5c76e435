id: g4-main-idea
name: Find the main idea and summarize
strand: reading
chapter: Reading for Facts
order: 16
standards: [ RI.4.2, RI.4.1, RI.4.10 ]
demo:
  - tell: The **main idea** is the big point of a text. First ask what every sentence is about.
    show: A camel’s wide feet do not sink in sand. Its long lashes block dust. Its nostrils can close in a storm.
    picture: <camel>
  - tell: Feet, lashes and nostrils are **key details**. Ask what they have in common.
    show: Each body part solves a desert problem.
  - tell: The main idea covers all the details, and no more. A **summary** is that idea plus the key details, in a few words.
    show: Camels have long lashes. (too small) / Animals are amazing. (too big)
    reveal:
      What fits just right?: A camel’s body is suited to the desert.
assisted:
  - id: a1
    type: markdown_clickable_text
    ask: Choose the sentence that states the main idea.
    pick: '{Some crows bend twigs into hooks.} {Others drop nuts on roads for cars to crack.} {*Crows are clever at getting food.}'
    wrong:
      Some crows: This is one example.
      Others drop: This is a single trick.
    hints:
      - Two sentences give examples.
      - Which sentence do the examples prove?
    why: Hooks and cracked nuts both show that crows are clever at getting food.
  - id: a2
    type: selection
    passage: g4-caves
    ask: What is the main idea of the third paragraph?
    right: Water can build new stone.
    wrong:
      Water can hollow out solid rock.: That is the main idea of the second paragraph.
      Cave spikes come in two kinds.: The two kinds are not compared until the fourth paragraph.
    hints:
      - Count down to the third paragraph, and read only that one.
      - What does each drop do, and what comes of it?
    why: Each drop leaves a speck of calcite, and the specks build up into spikes.
exercises:
  - id: e1
    type: selection
    text: People eat the meat of the coconut. They twist its husk into rope and carve its shell into bowls.
    picture: <coconut>
    ask: What is the main idea?
    right: Coconuts have many uses.
    wrong:
      Coconuts make strong rope.: That is one detail.
      Coconuts are hard to open.: The text does not say so.
    hint: What do the meat, husk and shell have in common?
    why: Every detail names a use.
  - id: e2
    type: selection
    passage: g4-beavers
    ask: What is the passage mostly about?
    right: the effects of a beaver’s dam
    wrong:
      how beavers help protect the land from wildfire: Fire comes up in only two sentences on the second page.
      how people and beavers can share the same land: That is only the last page.
    hint: Choose the idea that fits all three pages.
    why: Each page tells about dams and the changes they bring.
  - id: e3
    type: selection
    passage: g4-paper-money
    ask: What is the main idea of the third paragraph?
    right: Bills keep changing to stop fakes.
    wrong:
      Anyone can learn to spot a fake bill.: The paragraph gives one test, but most of it is about what designers do.
      Fake bills hurt honest people.: The paragraph does not tell who is harmed by fakes.
    hint: Read to the end of the paragraph. Why does the author give dates?
    why: Designers hide clues in bills, and they must make new designs as crooks catch up.
  - id: e4
    type: multi_selection
    passage: g4-erie-canal
    ask: Choose three details that support the idea that the canal changed the country.
    right: [ Shipping became cheaper., Villages grew into cities., Families moved west. ]
    wrong:
      Workers used blasting powder.: This tells how it was built.
      People gave it a nickname.: A joke is not a change in the country.
    hint: Look at what happened after 1825.
    why: Lower costs, bigger towns and westward travel were all results of the canal.
  - id: e5
    type: pairing
    passage: g4-st-helens
    ask: Match each paragraph with its best heading.
    pairs:
      Paragraph 1: Warning Signs
      Paragraph 2: The Blast
      Paragraph 3: A Gritty Cloud
      Paragraph 4: Green Again
    hint: Sum up each paragraph in a few words first.
    why: The text moves from warnings to the blast, the ash and new life.
  - id: e6
    type: selection
    passage: g4-bessie-coleman
    ask: What is the main idea of the last paragraph?
    right: Coleman’s story was lost, then found.
    wrong:
      Others carried out Coleman’s plan.: The paragraph does not say that anyone opened her school.
      Coleman is honored in many places.: The paragraph tells of just one honor.
    hint: What happened in the years after she died?
    why: History books left her out for years, and then new readers discovered her.
  - id: e7
    type: text_drag_and_sort
    passage: g4-beavers
    ask: Put each detail under the idea it supports.
    groups:
      Dams help wildlife: [ Frogs get calm water., Moose find lilies. ]
      Dams trouble people: [ Roads go underwater., Torn-out dams come right back. ]
    hint: Ask who gains or loses in each detail.
    why: Frogs and moose gain food and homes. Floods and rebuilt dams make work for towns.
  - id: e8
    type: selection
    passage: g4-paper-money
    ask: Which detail does the author give to explain why a bill survives the wash?
    right: Its fibers are tightly tangled.
    wrong:
      Its fibers are long.: The author does not say how long the threads are.
      Its fibers do not soak up water.: The author does not say that the threads stay dry.
    hint: Reread the end of the first paragraph.
    why: The threads are matted so closely that they do not wash apart.
  - id: e9
    type: markdown_clickable_text
    ask: Choose the sentence that does not support the main idea.
    pick: '**Octopuses are masters of hiding.** {They can change color in a second.} {They squeeze into tiny cracks.} {*They have three hearts.} {Some cover themselves with shells.}'
    wrong:
      They can: Changing color helps them hide.
      They squeeze: A crack is a hiding place.
      Some cover: Shells keep them out of sight.
    hint: Test each fact against the bold sentence.
    why: Having three hearts is true, but it is not about hiding.
  - id: e10
    type: ordering
    passage: g4-bessie-coleman
    ask: Put the sentences in order to summarize the passage.
    order: [ Coleman decides to fly., American schools turn her away., She earns a license in France., She uses her fame to demand fairness. ]
    hint: Follow her from the barbershop onward.
    why: Her goal meets a barrier, she gets around it, and then she helps others.
  - id: e11
    type: selection
    passage: g4-st-helens
    ask: Which idea do the details in the second paragraph support?
    right: The eruption changed the shape of the land.
    wrong:
      The eruption could be seen coming for weeks.: The warning signs are in the first paragraph.
      The eruption caused trouble in faraway cities.: Cities are not mentioned until the third paragraph.
    hint: Ask what the details of that one paragraph have in common.
    why: A side of the mountain slid away, a forest was flattened, and the peak lost 1,300 feet.
  - id: e12
    type: collapsible_selection
    passage: g4-erie-canal
    ask: Which is the best summary?
    right: Moving goods by wagon was costly, so New York dug a canal with locks. Shipping became cheap, and towns along the way grew.
    wrong:
      Moving goods by wagon was costly, so New York dug a canal with locks. It was a great success until railroads took its place.: Railroads came later in history, but the passage never mentions them. A summary sticks to the text.
      People laughed at the plan for a canal, but workers dug it anyway. It was a great success until railroads took its place.: This leaves out why the canal was needed, and it adds railroads, which are not in the passage.
    hint: A summary covers the beginning, middle and end truthfully.
    why: The best one gives the problem, the canal and its true results.
  - id: e13
    passage: g4-caves
    parts:
      - type: selection
        ask: What is the main idea of the last paragraph?
        right: Cave spikes are easily harmed.
        wrong:
          Cave spikes are amazingly old.: Their age comes up only at the very end, to show how much could be lost.
          Caves are best seen with a guide.: The paragraph gives the guides’ rule, but it does not say how best to visit.
      - type: selection
        ask: Which detail best supports it?
        right: Skin oil stops calcite from sticking.
        wrong:
          Some spikes are older than the pyramids.: This tells their age.
          Visitors are led by guides.: This does not tell what happens to the stone.
    hint: Find the reason for the guides’ rule.
    why: A touch leaves oil that stops growth, so the spikes are easily harmed.
  - id: e14
    type: selection
    passage: g4-st-helens
    ask: A summary says, “Mount St. Helens blew up in 1980 and spread ash far to the east. Later, life came back.” Which key idea is missing?
    right: The mountain had been restless for weeks.
    wrong:
      Melted snow sent floods of mud down the valleys.: That really happened, but this passage does not tell about it.
      The blast taught scientists how to warn people.: The passage mentions scientists, but not what they learned about warnings.
    hint: Match each part of the summary to a paragraph. Which paragraph is left?
    why: The summary skips the whole first paragraph, which tells of the shaking and bulging that began in March.
