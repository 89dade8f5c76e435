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
    right: It gives two reasons and then answers objections.
    wrong:
      It tells the history of the lot from past to present.: The lot’s history is not given.
      It compares two possible sites and then picks one.: Only one site is proposed.
      It lists the steps of construction in order.: Construction is not described.
    hints:
      - Read the first sentence of each middle paragraph.
      - Notice when other people’s views begin to appear.
    why: The writers argue from safety and cost, then reply to the neighbors and Councilor Brandt.
  - id: a2
    type: selection
    passage: g7-endurance
    ask: How does the author respond to Shackleton’s critics?
    right: The author accepts their point but still admires him.
    wrong:
      The author disputes their claim that he was warned.: The author calls the criticism fair.
      The author agrees that his fame is undeserved.: The author calls some of his judgment remarkable.
      The author blames the whalers for giving bad advice.: The whalers’ warning proved correct.
    hints:
      - Read the final paragraph.
      - Notice what comes before and after “Still.”
    why: The author grants his poor judgment before the disaster but praises his judgment during it.
exercises:
  - id: e1
    type: selection
    passage: g7-coral
    ask: What does the first paragraph contribute?
    right: It explains the process behind the later losses.
    wrong:
      It introduces the scientist whose work follows.: No scientist is named there.
      It describes how reefs protect coastal towns.: Coastal towns are not mentioned.
      It states the objection that the author will answer.: The critics appear at the end.
    hint: Ask what you need to know to understand the events of 2023.
    why: It explains how heat causes bleaching, which prepares readers for the disaster.
  - id: e2
    type: selection
    passage: g7-later-bell
    ask: The author calls the difficulties “wrinkles.” What does the word suggest?
    right: They are minor and can be fixed.
    wrong:
      They are old and widely accepted.: The author is thinking of cloth rather than age.
      They are hidden and hard to locate.: The author lists them openly.
      They are many and tangled together.: The author does not want them to sound complicated.
    hint: Read the rest of that sentence to complete the image.
    why: Wrinkles can be ironed out, so the word makes the objections seem small.
  - id: e3
    type: selection
    passage: g7-code-talkers
    ask: Which belief does the author set out to correct?
    right: The men merely spoke their everyday language.
    wrong:
      The men were forced to join against their will.: The passage does not discuss this belief.
      The code was eventually broken by the enemy.: Nobody in the passage claims this.
      The code was too slow to be used in battle.: It is the machines that are called slow.
    hint: Find the words “People sometimes suppose.”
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
    right: The author shares their goal but stresses its costs.
    wrong:
      The author doubts that teenagers are short of sleep.: The author does not dispute the science.
      The author wants an even longer delay than they do.: The proposed delay is shorter.
      The author thinks that parents should set bedtimes.: Bedtimes are not part of this argument.
    hint: Compare the first sentence with the last.
    why: Rested students are “a worthy goal,” but the author objects to who would pay.
  - id: e6
    type: selection
    passage: g7-skate-park
    ask: What is the effect of comparing skaters to pigeons?
    right: It suggests that the town treats them as pests.
    wrong:
      It suggests that they leave the town untidy.: The writers would not attack their own side.
      It suggests that they look graceful in the air.: The sentence is about being shooed away.
      It suggests that they stay loyal to their home.: Loyalty is not the point of “shooed.”
    hint: Notice who is doing what to the “pigeons.”
    why: Being “shooed from one ledge to the next” makes the town’s treatment seem disrespectful.
  - id: e7
    type: selection
    passage: g7-great-stink
    ask: Why does the author describe years of delay before mentioning “eighteen days”?
    right: The contrast exposes the lawmakers’ self-interest.
    wrong:
      The sequence shows how long tunnels take to design.: The delay is blamed on cost rather than design.
      The contrast shows that the bill was carelessly written.: The bill’s quality is not criticized.
      The sequence shows Snow gradually winning support.: Opinion shifted only later.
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
          Restoration is a distraction from ocean warming.: The author defends it against its critics.
          Restoration is too new for anyone to evaluate.: The author does evaluate it.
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
      It moves from impatient to apologetic.: The writers apologize for nothing.
      It moves from joking to threatening.: The noise reply contains no joke.
      It moves from doubtful to respectful.: The writers sound sure of their readings.
    hint: Compare “entitled to a serious answer” with the remark about the council’s age.
    why: The neighbors receive measurements and courtesy, while Brandt receives a joke.
  - id: e11
    type: selection
    passage: g7-keep-bell
    ask: How does the image of dominoes prepare for the paragraphs that follow?
    right: They trace effects that spread from a single change.
    wrong:
      They show that the district is gambling with money.: The image concerns falling, not betting.
      They compare several schools that look much alike.: No series of schools is compared.
      They list earlier reforms that failed one by one.: Earlier reforms are not listed.
    hint: Picture what happens to a row when the first piece tips.
    why: Moving the bell affects buses, young children, child care and sports in turn.
  - id: e12
    type: selection
    passage: g7-later-bell
    ask: Why does the author bring up Seattle immediately after the skeptics’ prediction?
    right: The unchanged bedtimes there contradict the prediction.
    wrong:
      The later bedtimes there partly confirm the prediction.: Bedtimes barely changed.
      The skeptics had based their prediction on that city.: The passage does not say where they got the idea.
      The city found a way to enforce earlier bedtimes.: Seattle changed only its bell.
    hint: State the prediction, and then find the result that bears on it.
    why: Skeptics expect students to stay up later, but Seattle’s students did not.
  - id: e13
    type: selection
    passage: g7-great-stink
    ask: What tone does “rescue its own nose” give the conclusion?
    right: It is dryly mocking.
    wrong:
      It is warmly grateful.: The phrase does not credit Parliament with generosity.
      It is deeply mournful.: The image is comic rather than sad.
      It is strictly neutral.: A neutral writer would say “reduce the odor.”
    hint: Compare the grand verb with the thing being rescued.
    why: Pairing “rescue” with a nose pokes fun at the lawmakers’ small motive.
  - id: e14
    type: selection
    passage: g7-code-talkers
    ask: Why does the author end the opening paragraph with “the same government came asking for it”?
    right: It highlights an irony that frames the whole account.
    wrong:
      It shows that officials had apologized for their policy.: Asking for help is not an apology.
      It explains why the code had to be kept a secret.: Secrecy is explained much later.
      It suggests that the schools had planned for the war.: The schools thought the language useless.
    hint: Consider why the author includes the word “same.”
    why: The government needed what it had called useless, a reversal to which the ending returns.
