id: g6-central-idea
name: Trace how a central idea is built
strand: reading
chapter: Ideas and Claims
order: 15
standards:
  - RI.6.2
  - RI.6.3
  - RI.6.10
demo:
  - tell: A **central idea** is the point that a whole text develops. Authors introduce it, illustrate it, and elaborate on it.
  - tell: An **example** is one case of an idea. An **anecdote** is a brief story that illustrates it.
    show: Accidents can lead to inventions. One engineer noticed burrs clinging to his dog and went on to design a fastener.
    reveal:
      What does the anecdote do?: It shows one chance event becoming an invention.
  - tell: Test your answer against every paragraph.
    show: |
      Too narrow: Burrs cling to fur.
      Too broad: Inventions matter.
      Central: Chance can inspire an observant inventor.
assisted:
  - id: a1
    passage: g6-pompeii
    type: selection
    ask: What is the central idea?
    right: Pompeii’s people were much like people today.
    wrong:
      Pompeii’s rich and poor lived very differently.: That contrast appears only in the paragraph on lunch.
      Pompeii keeps proving the experts wrong.: Only the vineyard overturns an old belief.
      Pompeii was tied by trade to a wide world.: Trade comes up only in one sentence about fish sauce.
    hints:
      - Reread the end of the first paragraph.
      - Ask what point the author makes about lunch, walls, and gardens alike.
    why: Eating out, trading messages, and loving gardens all support the idea that “we keep meeting ourselves.”
  - id: a2
    passage: g6-crows
    type: selection
    ask: How does the author lead into the mask experiment?
    right: with a warning to the reader
    wrong:
      with a question for the reader: The first paragraph asks no question.
      with a common belief: The opening reports nothing that people commonly think.
      with a personal memory: The author tells no story from his or her own life.
    hints:
      - Reread the first sentence.
      - Ask what that sentence does.
    why: The opening cautions readers never to offend a crow.
exercises:
  - id: e1
    passage: g6-tardigrades
    type: selection
    ask: How does the author first illustrate the central idea that tardigrades survive by stopping?
    right: with a comparison to a paused film
    wrong:
      with a comparison to a buried seed: The passage never mentions seeds.
      with a story about a frozen sample: The passage tests heat and space but tells of no freezing.
      with a report by an early scientist: The only studies in the passage are recent, and they come later.
    hint: Find the sentence about the animal’s “real talent.”
    why: The author likens the animal to a movie paused in the middle of a scene, ready to go on.
  - id: e2
    passage: g6-timbuktu
    type: selection
    ask: Which idea runs through the entire text?
    right: The books have depended on trust.
    wrong:
      The books have depended on luck.: The escapes come from planning, and the author never credits chance.
      The books have depended on dry air.: The climate comes up only in the last paragraph.
      The books have depended on trade.: Buying and selling books comes up only in the first paragraph.
    hint: Test each idea against the beginning, the middle, and the end.
    why: Friends borrow on their word, families keep secrets, and owners hand their treasures to Haidara.
  - id: e3
    passage: g6-pompeii
    type: pairing
    ask: Match each piece of evidence with what it reveals.
    pairs:
      sunken jars: what people ate
      misspellings: how people spoke
      plaster shapes: what people grew
      a collapsed building: why exposure is risky
    hint: Find the conclusion that follows each example.
    why: The jars held traces of what people ate, and misspellings show how they spoke. The plaster shapes show what they grew, and the collapse shows the risk of uncovering the town.
  - id: e4
    passage: g6-maathai
    type: selection
    ask: Which idea does the author illustrate with the broken pots and tin cans?
    right: The women let nothing go to waste.
    wrong:
      The women had much to teach experts.: The foresters are not shown learning anything.
      The women fit the work into home life.: The author does not link the cans to household routines.
      The women had few donors at first.: The author does not discuss donors.
    hint: Read the sentence that follows the pots and cans.
    why: The author remarks that in their care even trash got a second life.
  - id: e5
    passage: g6-vaccine
    type: selection
    ask: How does the author first elaborate on “The vaccine would travel inside people”?
    right: by explaining where the word comes from
    wrong:
      by answering a likely question: The author raises no reader’s question there.
      by comparing it to a relay race: The author mentions no race.
      by contrasting it with shots today: The author does not describe modern shots.
    hint: Read the very next sentence.
    why: The author traces the name to the Latin word for cow.
  - id: e6
    passage: g6-crows
    type: multi_selection
    ask: Which three details support the idea that crows are intelligent?
    right:
      - They recognize a particular face.
      - They shape twigs into hooks.
      - They choose objects that sink.
    wrong:
      They use cars to crack nuts.: When scientists watched carefully, they found no sign that crows do this.
      They remember where they hid food.: The only memory that the passage describes is a memory for a mask.
    hint: Use only abilities that the text confirms.
    why: Recognizing faces, making tools, and choosing useful objects were all observed.
  - id: e7
    passage: g6-maathai
    type: selection
    ask: What does the author use the Uhuru Park episode to show about Maathai?
    right: She cared about city people too.
    wrong:
      She was willing to go to court.: The passage mentions no lawsuit.
      She could turn insults to her use.: The episode shows her making no use of an insult.
      She knew how to seek allies abroad.: The passage names nobody who helped her save the park.
    hint: Find her reason for opposing the tower.
    why: She knew that families in crowded neighborhoods needed green space as much as farmers did.
  - id: e8
    passage: g6-tardigrades
    type: ordering
    ask: Order the steps by which the author develops the idea.
    order:
      - The author corrects a popular belief.
      - The author explains how a tun forms.
      - The author reports tests of its limits.
      - The author suggests a use for people.
    hint: Give each paragraph a short label.
    why: The author first corrects the belief that tardigrades are indestructible, then explains the tun. The space and heat tests come next, and a use in medicine comes last.
  - id: e9
    passage: g6-timbuktu
    type: selection
    ask: Why does the author tell who the couriers were?
    right: to show why they could be counted on
    wrong:
      to explain why they drew little notice: The author does not say that they were easy to overlook.
      to stress how much they had to lose: The author does not describe what they might lose.
      to explain how they knew the routes: The author does not say that they had made the trip before.
    hint: Read to the end of the paragraph about the trunks.
    why: Many were relatives of the librarians, so “their loyalty was not in doubt.”
  - id: e10
    passage: g6-pompeii
    type: selection
    ask: Which idea does the author draw from the vineyard example?
    right: Simple tools can solve big puzzles.
    wrong:
      Great finds are often made by luck.: Jashemski filled and studied the hollows on purpose.
      Town and farm life were mixed.: The author draws no lesson about town and country.
      Careless digging can erase clues.: No clue is destroyed in this example.
    hint: Read the author’s comment after the discovery.
    why: The author stresses that something as ordinary as plaster solved the mystery.
  - id: e11
    passage: g6-keep-homework
    type: selection
    ask: What does the laundromat anecdote illustrate about students with no quiet place?
    right: They often care for siblings too.
    wrong:
      They often hide the problem.: The student is not said to keep a secret.
      They can be mistaken for lazy.: Nobody in the anecdote calls the student lazy.
      They know best what would help.: The student does not propose the remedy.
    hint: Notice everything the student is doing there.
    why: The student minds two brothers, an example of a “second job.”
  - id: e12
    passage: g6-vaccine
    parts:
      - type: selection
        ask: Which best states the central idea?
        right: A clever plan saved lives by using people who had no say.
        wrong:
          A clever plan saved lives once it overcame people’s fears.: The passage does not show anyone afraid of the vaccine.
          A clever plan saved lives but brought its leader no thanks.: The passage does not tell how Balmis was treated afterward.
          A clever plan saved lives by teaching people to help themselves.: Local doctors are trained in just one sentence, so this is a detail.
      - type: selection
        ask: Which detail best supports your answer to Part A?
        right: the age of some of the passengers
        wrong:
          the training of the local doctors: This shows only how the work went on afterward.
          the origin of the vaccine’s name: This is a side note about a word.
          the heat of the long voyage: This only explains why a new method was needed.
    hint: Include the final paragraph in your thinking.
    why: The voyage protected hundreds of thousands of people, but it depended on boys as young as three, who were “in no position to refuse.”
  - id: e13
    passage: g6-maathai
    type: collapsible_selection
    ask: Which is the best summary of this passage?
    right: Seeing the harm done by cleared forests, Maathai organized women to plant trees. Despite enemies, she won honor, and her methods spread to other African nations.
    wrong:
      Seeing the harm done by cleared forests, Maathai organized women to plant trees. Despite enemies, she won honor, and the voters sent her to Kenya’s parliament.: The passage does not tell of any election.
      Seeing the harm done by cleared forests, Maathai organized women to plant trees. Despite enemies, she won honor, and she helped lead a United Nations campaign.: The passage does not mention the United Nations.
      Seeing the harm done by cleared forests, Maathai organized women to plant trees. Despite enemies, she won honor, and her books carried her ideas around the world.: The passage does not mention anything that she wrote.
    hint: A summary includes only what the text says. Check the results in the last paragraph.
    why: The best summary gives the problem, her response, and the result that the passage reports in Tanzania, Uganda, and beyond.
  - id: e14
    passage: g6-crows
    type: selection
    ask: What point does the author draw from the walnut example?
    right: Good stories spread faster than facts.
    wrong:
      Counting beats casual watching.: The author draws no lesson about ways of observing.
      One study cannot settle a question.: The author accepts the study as a correction.
      We see ourselves in animals.: The author does not compare these crows with people.
    hint: Read how the walnut paragraph ends.
    why: The charming tale races ahead while the correction limps behind.
allow: [ Tardigrades ]
