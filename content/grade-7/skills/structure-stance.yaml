id: g7-structure-stance
name: Analyze structure and stance
strand: reading
chapter: Explaining and Arguing
order: 16
standards:
  - RI.7.5
  - RI.7.6
  - RI.7.4
demo:
  - tell: Each section of a text has a job. Ask what would be lost without it.
    show: (1) Many people call weeds worthless. (2) They do crowd crops. (3) Yet these tough pioneers hold bare soil in place.
  - tell: Authors often present another position in order to set their own apart.
    show: Sentence 1 reports a view. Sentence 2 **concedes** a point. Sentence 3 **answers** it.
  - tell: Word choice reveals **stance**, the author’s attitude toward the subject.
    show: “tough pioneers”
    reveal:
      What would “stubborn invaders” suggest instead?: It would suggest disapproval, whereas “pioneers” suggests admiration.
  - tell: State exactly where the author agrees and disagrees with others.
    show: The author grants that weeds do harm but denies that they are worthless.
assisted:
  - id: a1
    type: selection
    passage: g7-skate-park
    ask: How is the middle of the petition organized?
    right: It gives two reasons and then answers two objections.
    wrong:
      It answers two objections and then gives two reasons.: Check which comes first.
      It follows each reason with an objection to it.: The objections are grouped together.
      It describes a problem and then weighs three solutions.: Only one solution is offered.
    hints:
      - Read the first sentence of each middle paragraph.
      - Notice when other people’s views begin to appear.
    why: The writers argue from safety and cost, then reply to the neighbors and Councilor Brandt.
  - id: a2
    type: selection
    passage: g7-endurance
    ask: How does the author respond to Shackleton’s critics?
    right: The author grants their charge but praises his later conduct.
    wrong:
      The author grants that he was warned but calls the risk reasonable.: The author calls it “poor judgment.”
      The author argues that they judge him unfairly, with hindsight.: The author says that the criticism is fair.
      The author reports their charge but takes no side.: The author gives a clear verdict.
    hints:
      - Read the final paragraph.
      - Notice what comes before and after “Still.”
    why: The author grants his poor judgment before the disaster but praises his judgment during it.
exercises:
  - id: e1
    type: selection
    passage: g7-coral
    ask: What does the first paragraph contribute?
    right: It explains a natural process that matters later on.
    wrong:
      It shows how much people depend on reefs.: It does not mention people.
      It measures how much coral has been lost.: That comes in the second paragraph.
      It pictures a reef before and after repair.: Repair is not mentioned until later.
    hint: Ask what you need to know to understand the events of 2023.
    why: It explains how heat causes bleaching, which prepares readers for the disaster.
  - id: e2
    type: selection
    passage: g7-later-bell
    ask: What does the author’s metaphor in the last paragraph suggest about the difficulties?
    right: They are small and easily removed.
    wrong:
      They are the price of something precious.: The metaphor is not about paying.
      They are painful but will fade by themselves.: The district would have to do something about them.
      They are excuses made up by opponents.: The author admits that they are real.
    hint: Find what the author calls the difficulties, and what can be done to such things.
    why: Wrinkles can be ironed out, so the word makes the objections seem small.
  - id: e3
    type: selection
    passage: g7-code-talkers
    ask: Which belief does the author set out to correct?
    right: The men simply spoke their usual language.
    wrong:
      The code was designed for the men by an outsider.: The author says who designed it but reports no such belief.
      The men were honored as soon as they came home.: The author reports no such belief.
      The code won the battle of Iwo Jima.: The author neither reports nor disputes this.
    hint: Look for a place where the author reports what other people think.
    why: The author says that the idea that they “simply chatted” shortchanges their invention.
  - id: e4
    type: pairing
    passage: g7-keep-bell
    ask: Match each paragraph with its job.
    pairs:
      Paragraph 1: Establishes the writer’s experience
      Paragraph 2: Sets out transportation problems
      Paragraph 4: Questions the other side’s evidence
      Paragraph 5: Offers a compromise
    hint: Sum up what each paragraph does, rather than what it says.
    why: The writer gives credentials, explains the bus problem, later challenges the Seattle study, and ends with a smaller plan.
  - id: e5
    type: selection
    passage: g7-keep-bell
    ask: How does the author distinguish this position from the reformers’?
    right: The author shares their goal but fears who will pay.
    wrong:
      The author shares their goal but would wait for more research.: The author wants to try a change now.
      The author accepts their plan but would phase it in.: The author offers a smaller plan instead.
      The author thinks that rest is a matter for parents.: The author proposes a school remedy.
    hint: Compare the first sentence with the last.
    why: Rested students are “a worthy goal,” but the author objects to who would pay.
  - id: e6
    type: selection
    passage: g7-skate-park
    ask: What is the effect of the comparison in the last paragraph?
    right: It suggests that the town treats skaters as pests.
    wrong:
      It suggests that the town treats skaters as criminals.: They are shooed, not arrested.
      It suggests that the town treats skaters as invisible.: The town notices them enough to chase them off.
      It suggests that skaters will soon leave town.: They ask for a place to stay.
    hint: Notice who is doing what to the “pigeons.”
    why: Being “shooed from one ledge to the next” makes the town’s treatment seem disrespectful.
  - id: e7
    type: selection
    passage: g7-great-stink
    ask: What does the author achieve by placing the second paragraph before the third?
    right: Long neglect makes a sudden decision look selfish.
    wrong:
      A doctor’s struggle makes his later victory more satisfying.: Snow wins nothing in the third paragraph.
      Years of planning make a rapid project believable.: The plans were shelved, and the building comes later.
      A failed remedy makes a new one look risky.: No remedy is tried in the second paragraph.
    hint: Ask what was different about 1858 for the members themselves.
    why: Years of inaction make the sudden speed look like self-protection.
  - id: e8
    type: markdown_clickable_text
    passage: g7-coral
    ask: Choose the quotation in which the author concedes a point.
    pick: |-
      {“Some headlines have hailed these methods as a cure”}
      {“Critics reply that restoration is too expensive”}
      {*“They are right that gardening cannot replace action”}
      {“Restoration may keep enough kinds of coral alive”}
    wrong:
      Some headlines: This reports a view that the author rejects.
      Critics reply: This reports a view without accepting it.
      Restoration may: This is the author’s own claim.
    hint: To concede is to admit that an opponent is partly correct.
    why: “They are right” grants part of the critics’ case before the author answers it.
  - id: e9
    passage: g7-coral
    parts:
      - type: selection
        ask: Where does the author stand?
        right: Restoration is useful, although it is not a cure.
        wrong:
          Restoration is a cure, although it is a slow one.: The author says that 2023 exposed its limits.
          Restoration is inspiring, but it is not worth its cost.: The author defends it against this criticism.
          Restoration is useful, but only for fast-growing corals.: Slow corals can now be sped up too.
      - type: selection
        ask: Which comparison expresses that stance?
        right: The one to an ambulance
        wrong:
          The one to healing skin: This explains how fragments grow.
          The one to a soccer field: This belongs to the critics’ case.
          The one to stone: This describes how a reef looks.
    hint: The author disagrees with both the headlines and the critics.
    why: Like an ambulance, restoration keeps the patient alive without providing the cure.
  - id: e10
    type: selection
    passage: g7-skate-park
    ask: How does the tone differ between the replies to the neighbors and to Councilor Brandt?
    right: It moves from respectful to teasing.
    wrong:
      It moves from friendly to formal.: The reply to Brandt is the less formal one.
      It moves from teasing to respectful.: The neighbors get “a serious answer.”
      It moves from apologetic to angry.: The writers neither apologize nor rage.
    hint: Compare how each reply treats the person who objects.
    why: The neighbors receive measurements and courtesy, while Brandt receives a joke.
  - id: e11
    type: selection
    passage: g7-keep-bell
    ask: How does the image at the end of the first paragraph prepare for what follows?
    right: It introduces a chain of consequences.
    wrong:
      It introduces a weighing of two equal goods.: The image is not one of balance.
      It introduces a history of failed reforms.: No earlier reforms are described.
      It introduces a hidden flaw in the science.: The author accepts the science.
    hint: Picture the objects in that image, and what they do.
    why: Like falling dominoes, a later bell affects buses, young children, child care and sports in turn.
  - id: e12
    type: selection
    passage: g7-later-bell
    ask: Why does the author bring up Seattle at that point in the argument?
    right: It answers a prediction about bedtimes.
    wrong:
      It answers a complaint about bus routes.: Buses come up later, without Seattle.
      It shows where the doctors got their advice.: The author does not trace their advice to Seattle.
      It shows that the change costs little.: No cost is given for Seattle.
    hint: Read the sentence just before Seattle is named.
    why: Skeptics expect students to stay up later, but Seattle’s students did not.
  - id: e13
    type: selection
    passage: g7-great-stink
    ask: What is the author’s tone toward Parliament in the last two sentences?
    right: It is dryly mocking.
    wrong:
      It is openly furious.: The author makes a joke rather than an attack.
      It is gently forgiving.: The author offers no excuse for the lawmakers.
      It is coolly neutral.: “The wrong reason” is a judgment.
    hint: Compare the grand verb with the thing being rescued.
    why: Pairing “rescue” with a nose pokes fun at the lawmakers’ small motive.
  - id: e14
    type: selection
    passage: g7-code-talkers
    ask: What does the last sentence of the opening paragraph accomplish?
    right: It points out an irony in the officials’ behavior.
    wrong:
      It raises a question that the ending leaves open.: It states a fact and asks nothing.
      It introduces the man who proposed the code.: Johnston first appears in the next paragraph.
      It corrects a popular belief about the code.: That correction comes in the third paragraph.
    hint: Compare that sentence with the one before it.
    why: The government needed what it had called useless, a reversal to which the ending returns.
