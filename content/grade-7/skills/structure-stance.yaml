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
    ask: How does the paragraph about noise build its answer?
    right: It grants the worry, gives readings and invites a new test.
    wrong:
      It grants the worry, gives readings and offers a rule.: The writers propose no rule for the park.
      It grants the worry, gives readings and quotes a neighbor.: No neighbor’s words are quoted.
      It grants the worry, gives readings and notes a louder sound.: The only comparison is to ordinary conversation.
    hints:
      - Find the paragraph about the neighbors.
      - Notice what its last sentence does.
    why: After taking the worry seriously and giving readings, the writers invite doubters to check.
  - id: a2
    type: selection
    passage: g7-endurance
    ask: Which criticism of Shackleton does the author accept?
    right: He was careless about money.
    wrong:
      He ignored warnings about the ice.: The passage mentions no warnings.
      He prepared his men poorly for skiing.: The passage says nothing about skiing.
      He held a grudge against his carpenter.: The passage does not mention the carpenter.
    hints:
      - Reread the last paragraph.
      - Find the charge that the author calls fair.
    why: The author agrees that he spent funds he did not have and left bills unpaid.
exercises:
  - id: e1
    type: selection
    passage: g7-coral
    ask: Besides explaining bleaching, what does the first paragraph do?
    right: It shows why reefs matter to fish.
    wrong:
      It shows why reefs matter to coastal towns.: The paragraph mentions no people or towns.
      It shows how slowly a reef forms.: It tells what builds a reef, but not how long that takes.
      It shows how little extra heat does harm.: It says “too warm” without saying how much heat that means.
    hint: Find the sentence that is not about polyps or algae.
    why: The paragraph says that a reef’s cracks shelter young fish from hunters, which shows why reefs matter to fish.
  - id: e2
    type: selection
    passage: g7-later-bell
    ask: What does the metaphor for the difficulties in the last paragraph suggest about them?
    right: They look larger than they really are.
    wrong:
      They are small and easily removed.: The image does not involve removing anything.
      They hurt now but will fade by themselves.: The image does not involve pain or healing.
      They are a fair price for something valuable.: The image is not about paying.
    hint: Picture the thing to which the difficulties are compared.
    why: Shadows on a wall are “far taller than whatever casts them,” so the author means that the difficulties look larger than they really are.
  - id: e3
    type: selection
    passage: g7-code-talkers
    ask: Which belief does the author set out to correct?
    right: That the men stayed far from the fighting
    wrong:
      That the men simply chatted in Navajo: The author explains the code but never reports that anyone believes this.
      That Johnston designed the code: The author reports no confusion about Johnston’s role.
      That only the Navajo served as code talkers: The passage does not discuss code talkers from other nations.
    hint: Look for what people sometimes imagine.
    why: People picture “safe, distant desks,” but the author says that the men worked under fire.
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
    ask: What does the author say is wrong with the reformers’ way of going about things?
    right: They will accept only a complete victory.
    wrong:
      They are in too much of a hurry.: The author does not complain about their speed.
      They have not asked the people affected.: The author does not say whom they have consulted.
      They treat any doubt as an attack.: The author does not describe them as easily offended.
    hint: Reread the start of the last paragraph.
    why: The author calls it a mistake to insist on “8:30 or nothing,” which means accepting only a complete victory.
  - id: e6
    type: selection
    passage: g7-skate-park
    ask: What does the comparison in the last paragraph suggest about how the town treats skaters?
    right: As an illness that will pass
    wrong:
      As pests to be driven off: The comparison does not involve chasing anything away.
      As clutter to be put out of sight: The comparison does not involve hiding anything.
      As guests who have stayed too long: The comparison is not to visitors.
    hint: Think about how people deal with the thing named.
    why: The town treats skaters like “the sniffles,” which people simply wait out.
  - id: e7
    type: selection
    passage: g7-great-stink
    ask: How does the opening paragraph lead readers into the problem?
    right: It moves from a cause to a deadly result.
    wrong:
      It moves from the city’s splendor to its hidden filth.: The paragraph gives the city’s size but describes nothing splendid.
      It moves from a famous summer back to its beginnings.: The summer of 1858 does not appear until the third paragraph.
      It moves from what people believed to what was true.: The beliefs of the experts come in the second paragraph.
    hint: Compare the paragraph’s first sentence with its last, and trace the steps between them.
    why: The paragraph starts with waste that has nowhere to go, follows it into the drinking water, and ends with cholera.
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
        ask: How does the author answer the critics of restoration?
        right: By saying that it can keep options open
        wrong:
          By saying that it is growing cheaper: The author reports the complaint about cost but gives no new prices.
          By saying that it makes people care about warming: The author does not discuss public feeling.
          By saying that small projects add up: The author never claims that the projects together cover much ground.
      - type: selection
        ask: Which comparison expresses that stance?
        right: The one to an emergency vehicle
        wrong:
          The one to a healing wound: This explains how broken pieces of coral grow.
          The one to a playing field: This belongs to the critics’ case.
          The one to a group of refugees: This describes the rescue of 2023, before the critics are mentioned.
    hint: Read what follows “Yet” in the last paragraph.
    why: An ambulance keeps a patient alive until there can be a cure. In the same way, restoration may keep enough coral alive for recovery “to be possible later.”
  - id: e10
    type: selection
    passage: g7-skate-park
    ask: Which word best describes the tone in which the reply to Councilor Brandt ends?
    right: Welcoming
    wrong:
      Teasing: The sentence makes no joke at the councilor’s expense.
      Wounded: The writers do not complain of hurt feelings.
      Threatening: The writers warn of no consequences.
    hint: Reread the last sentence of that reply.
    why: The writers would be “truly glad” to meet the councilor and will save a seat, so the reply ends in a welcoming tone.
  - id: e11
    type: selection
    passage: g7-keep-bell
    ask: How does the author arrange the problems in the second and third paragraphs?
    right: By the time of day when they would arise
    wrong:
      From those that would pass to those that would last: The author does not say that any of the problems would pass.
      From the least serious to the most serious: The section opens with a $900,000 bill and ends with one chess player.
      In the order in which reformers have dismissed them: These paragraphs report nothing that the reformers have said.
    hint: Look at the short sentence that links the two paragraphs.
    why: The problems follow the time of day. The second paragraph covers the morning bus trips, and the third begins, “Then consider the afternoon.”
  - id: e12
    type: selection
    passage: g7-later-bell
    ask: Which prediction by skeptics does the author use Seattle to answer?
    right: That students would be just as drowsy in class
    wrong:
      That students would just stay up later: The skeptics described here say nothing about bedtimes.
      That students would be late just as often: Attendance is an extra benefit, not the subject of the prediction.
      That grades would stay the same: Grades rose, but the skeptics made no prediction about them.
    hint: Reread the start of the third paragraph.
    why: Skeptics expect students to nod over their desks, but Seattle’s students felt more alert.
  - id: e13
    type: selection
    passage: g7-great-stink
    ask: What is the author’s attitude toward Bazalgette’s plan?
    right: Admiring, but troubled by the danger to workers
    wrong:
      Admiring, but sorry that it only moved the filth: The author reports where the waste went without expressing regret.
      Admiring, especially of its foresight: The author does not praise any planning for the future.
      Admiring, especially of its simplicity: The author never calls the plan simple.
    hint: Reread the end of the fourth paragraph.
    why: The work is “magnificent,” yet the author cannot forget the laborers who died.
  - id: e14
    type: selection
    passage: g7-code-talkers
    ask: How does the third paragraph build its point about the code?
    right: It gives some examples, then a sign of success.
    wrong:
      It names a gap in the language, then shows how the men filled it.: The paragraph never says that Navajo lacked words for these things.
      It reports the officers’ doubts, then a test that ended them.: No doubting officers appear in the paragraph.
      It describes a simple first version, then a safer second one.: The paragraph describes only one version of the code.
    hint: Sum up the middle of the paragraph, and then ask what its last sentence adds.
    why: The paragraph lists sample terms, such as “iron fish.” Then it shows how well they worked, since even a Navajo soldier was baffled.
