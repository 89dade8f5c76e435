id: g11-realism-irony
name: Read irony in American realism
strand: reading
chapter: An American Literature Emerges
order: 17
standards:
  - RL.11-12.6
demo:
  - tell: Irony is a gap between what is said and what is meant.
    show: He was so generous that he gave advice to every beggar.
  - tell: Set the praise beside the facts.
    show: 'Praise: generous. Fact: he gave no money.'
  - tell: Then ask who sees the gap.
    show: “I always admired him for it.”
    reveal:
      Does this narrator see it?: No. The author signals to us over a naive narrator’s head.
assisted:
  - id: a1
    passage: g11-steamboat
    type: selection
    ask: “I suppose to look it up” implies that the Colonel
    right: is about to learn what fear is
    wrong:
      has less schooling than he claims: The joke concerns his courage, not his vocabulary.
      gets his brave sayings from books: No source for his boast is suggested.
      must consult the rules before acting: He acts at once, by leaving.
    hints:
      - Find what the Colonel had been saying at supper.
      - Ask what “it” is, and why he really leaves the table when the shock comes.
    why: The Colonel boasted that he did not know “the meaning of fear.” The joke is that he is about to learn it, as he runs at the first shock.
  - id: a2
    passage: g11-steamboat
    type: pairing
    ask: Match the wording to the fact.
    pairs:
      Testing the yawl: Deserting the passengers
      Knowing no better: Acting bravely
      Being exact in dealings: Being stingy
      Steadiness: Cowardly silence
    hints:
      - Find each phrase in the story, and set aside the narrator’s praise or blame.
      - Ask what the person actually did at that moment.
    why: The Colonel “tests” the yawl by deserting, and Reed, who “knew no better,” acts bravely. The “exact” company is stingy, and the clerk’s “steadiness” is a cowardly silence.
exercises:
  - id: e1
    passage: g11-steamboat
    type: selection
    ask: The account of the meeting implies that the passengers choose the Colonel because he
    right: could do them favors
    wrong:
      looked the part of a hero: The account does not mention his appearance.
      told his story first: He is not shown telling the meeting anything.
      made their own panic look respectable: The passengers are not said to have panicked.
    hint: Ask what changes the passengers’ minds.
    why: The passengers change their minds on learning that the Colonel’s brother awards the state’s contracts. They honor him because he could do them favors.
  - id: e2
    passage: g11-steamboat
    type: selection
    ask: “Nor was Reed forgotten” is ironic because the company
    right: docks him for time spent recovering
    wrong:
      punishes him for leaving his post: No one accuses him of leaving his post.
      fines him for his language: The ladies overlook his language, and the company never mentions it.
      bills him for what saved the boat: Nobody asks him to pay for the mattress.
    hint: Read the rest of that sentence, and ask why Reed was where he was for two weeks.
    why: The words promise a reward, but the company takes half his wages while he lies ill from saving its boat.
  - id: e3
    passage: g11-diary
    type: selection
    ask: The end of the March 19 entry is ironic because Thaxter
    right: wants an audience for his humility
    wrong:
      ranks his humility above others’: He does not compare himself with anyone.
      expects a reward for his humility: He mentions no payment or blessing in this entry.
      grows angry in defending his humility: Nobody challenges him, and he shows no temper.
    hint: Ask why the shutter is open.
    why: He is sorry that so few people passed by to see him being humble.
  - id: e4
    passage: g11-steamboat
    type: selection
    ask: The narrator’s “sickness” is really his conscience, but he mistakes it for
    right: a beginner’s nervousness
    wrong:
      a passing bodily complaint: He does not blame his health or his supper.
      a temptation to show off: He does not think that speaking up would be vanity.
      a weakness inherited from family: He credits his family with his restraint, not his sickness.
    hint: Find his own explanation of the feeling.
    why: He supposes that “all clerks feel” it “until they learn the work,” so he mistakes his conscience for a beginner’s nervousness.
  - id: e5
    passage: g11-steamboat
    type: text_drag_and_sort
    ask: Sort the statements.
    groups:
      Reliable fact:
        - Reed stayed fifty minutes.
        - The passengers gave sixty dollars.
      Distorted judgment:
        - The Colonel was conscientious.
        - Reed was properly treated.
    hint: Ask whether each statement could be checked by a witness or is the narrator’s opinion of someone’s conduct.
    why: The fifty minutes and the sixty dollars are facts that the narrator reports accurately. Calling the Colonel conscientious and Reed properly treated are judgments that those facts contradict.
  - id: e6
    passage: g11-steamboat
    type: selection
    ask: What does the narrator miss in Reed’s answer about the medal?
    right: A charge against the narrator himself
    wrong:
      A hint that the Colonel is a fake: Reed turns the talk away from the Colonel altogether.
      A jab at the passengers who paid for it: Reed does not mention the passengers or their meeting.
      A plea for help in getting his due: Reed asks for nothing.
    hint: Ask what Reed says that he has seen, and what “such a thing” was.
    why: Reed seems to praise the clerk’s penmanship. He means that only a cold man could have written down so unjust an entry so neatly.
  - id: e7
    passage: g11-diary
    type: selection
    ask: Thaxter’s praise of himself on April 13 is ironic because he
    right: grants a pardon that he should be asking
    wrong:
      claims work that he has only watched: He does watch Pell, but he takes no credit for the labor.
      counts a small payment as a large one: Pell will hear of no payment, and none is made.
      calls a free gift a clever bargain: He suspects the gift, but he does not boast of having bargained for it.
    hint: Find the “handsome” thing that he does, and then use the May entries to judge it.
    why: Thaxter thinks it noble to bear “no grudge about the meadow.” Yet he is the one who has been avoiding the survey, so it is Pell who has something to forgive.
  - id: e8
    passage: g11-diary
    type: clickable_text
    ask: Choose the adjective that betrays deliberate avoidance.
    pick: I had supposed it lost, having always been {*careful} to look for it elsewhere.
    hint: People do not usually lose things on purpose. Which word shows that he was making an effort?
    why: “Careful” betrays him. He could take care to look elsewhere only if he knew where the survey was.
  - id: e9
    passage: g11-seneca
    type: selection
    ask: The speaker sharpens her irony about what the law “discovered” by noting that the law still thinks her fit to
    right: make a binding wedding vow
    wrong:
      answer for a crime: She does not mention criminal law.
      raise future voters: She says nothing about raising children.
      manage as a widow: She does not discuss widows.
    hint: In paragraph 2, find what the law thought her able to do in “that same hour.”
    why: The law found her unfit to receive her wages, yet wise enough “to promise away my life.” It still trusted her to make a binding wedding vow.
  - id: e10
    passage: g11-harlem
    type: selection
    ask: The description of Lucian’s allowance satirizes a patron who
    right: likes her poets to stay poor
    wrong:
      expects inspiration on a schedule: The money comes monthly, but she sets no dates for poems.
      collects poets as she does ornaments: No other poets or possessions are mentioned.
      wants her generosity to be admired: She is not shown seeking thanks or notice.
    hint: Look at the reason given for the size of the allowance.
    why: She keeps it small “so that comfort should not spoil his gift,” a danger that does not worry her in her own drawing room.
  - id: e11
    passage: g11-steamboat
    type: selection
    ask: A detail of the meeting on the levee suggests that Reed’s deed cost him
    right: much of his hearing
    wrong:
      the health of his lungs: Reed is not described as coughing or breathless.
      the use of a hand: His hands are not mentioned.
      his place on the boats: The story does not say that he lost his job.
    hint: Notice how the narrator has to ask his question.
    why: People have had to shout to Reed “since his night in the hold,” so the deed cost him much of his hearing.
  - id: e12
    passage: g11-steamboat
    type: selection
    ask: The narrator’s upbringing evidently taught him to put justice second to
    right: personal advancement
    wrong:
      respect for rank: His rule does not concern what is due to superiors.
      pleasant manners: His rule does not concern politeness.
      minding his own business: His rule does not concern privacy.
    hint: Find the rule by which he was raised.
    why: He was “brought up never to spoil my prospects,” so he keeps quiet about an injustice for the sake of his own advancement.
  - id: e13
    passage:
      - g11-steamboat
      - g11-seneca
    type: selection
    ask: Both speakers say how they were “brought up.” Each does so in order to
    right: present a choice as the prudent one
    wrong:
      apologize for a long silence: The clerk is proud of his silence, and she uses the words about something else.
      mock a rule that is now outgrown: The clerk still lives by his rule, and she claims to be following hers.
      claim a rank that others have denied: Neither is defending a social position.
    hint: Find the phrase in each text, and ask what it is used to explain.
    why: The clerk will not spoil his prospects, and she will not take the smaller parcel at the same price. He is sincerely excusing cowardice, while she is jokingly defending boldness.
  - id: e14
    passage:
      - g11-steamboat
      - g11-diary
    type: selection
    ask: Near the end, each narrator reports a remark by a man whom he has wronged. How do they take these remarks?
    right: The clerk is pleased, and Thaxter is pained.
    wrong:
      The clerk is uneasy, and Thaxter is relieved.: The clerk’s only uneasiness came years earlier, and Thaxter gets no relief.
      The clerk is puzzled, and Thaxter is humbled.: The clerk is quite sure that he understands what he has heard.
      The clerk is flattered, and Thaxter is suspicious.: Thaxter suspected Pell in April, but he looks for no design now.
    hint: Read what each narrator says just after reporting the remark.
    why: The clerk “treasured” a rebuke that he took for praise. Thaxter is given real praise and would rather have been struck, because he has begun to see himself clearly.
