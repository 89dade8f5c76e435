id: g7-theme
name: Follow a theme as it develops
strand: reading
chapter: Story Elements at Work
order: 8
standards:
  - RL.7.2
  - RL.7.10
demo:
  - tell: A **theme** is a full statement about life that a work develops. Follow it through the beginning, the turning point and the end.
    show: '**Beginning:** Idris hides his stammer by never speaking in class.'
  - tell: Find the moment that challenges the character’s belief.
    show: '**Turning point:** His partner is blamed for his mistake, and only Idris can explain.'
  - tell: See where the character ends up.
    show: '**End:** He speaks, slowly, and the class waits.'
    reveal:
      Is “courage” a theme?: No, it is a topic. A theme says something about courage.
  - tell: State an idea that fits all three stages. Keep it separate from a **summary**, which reports events without opinions.
    show: '**Theme:** Concern for someone else can overcome a fear that we could not face for ourselves.'
assisted:
  - id: a1
    type: selection
    passage: g7-lookout
    ask: Which theme does the story develop?
    right: Knowing the ordinary prepares us to spot the unusual.
    wrong:
      Nature is safest when people leave it to look after itself.: The story approves of putting out the fire.
      Young people learn best by questioning the rules.: Marisol learns without breaking any rule.
      Time apart can bring relatives closer together.: The two relatives spend the month together.
    hints:
      - Start with Aunt Bea’s reply to Marisol’s complaint.
      - Ask how the sketches prove that reply right.
    why: Marisol recognizes smoke because she has learned “what ordinary looks like.”
  - id: a2
    type: selection
    passage: g7-robotics
    ask: Which event is the turning point for the theme of understanding a rival?
    right: Each captain gets a taste of the other’s job.
    wrong:
      Each captain writes a complaint in the notebook.: The notes deepen the quarrel.
      The judges take an interest in a single page.: This is a result of the change.
      The coach orders the captains to cooperate.: No coach appears.
    hints:
      - A turning point comes between the conflict and its result.
      - Look at what happens beside the heater.
    why: Ingrid drives and Desmond reads her drafts, and from then on they cooperate.
exercises:
  - id: e1
    type: selection
    passage: g7-violin
    ask: Which theme does the story develop?
    right: We honor a sacrifice by using what it gives us.
    wrong:
      Family treasures should be kept at any price.: The violin is sold, and the ending is happy.
      Hard work can win back whatever has been lost.: Anselm never earns the violin back.
      A kind lie does less harm than a painful truth.: Both lies fail, and the truth helps.
    hint: Consider what hurt the grandmother’s father.
    why: Refusing a costly gift wounds the giver, so Anselm attends the academy wholeheartedly.
  - id: e2
    type: selection
    passage: g7-two-pounds
    ask: Which theme does Tom’s experience support?
    right: What seems useless may be needed for survival.
    wrong:
      Leaders should live by the rules that they make.: Shackleton does, but Tom’s final discovery is about something else.
      A guilty secret grows heavier the longer it is kept.: Tom gives up his secret almost at once.
      Tools are more dependable than companions.: Tom ends up glad of company rather than a tool.
    hint: Track his opinion of one object from the middle to the end.
    why: The banjo looks like wasted weight until it carries the men through a terrifying night.
  - id: e3
    type: ordering
    passage: g7-violin
    ask: Order the stages by which Anselm’s understanding develops.
    order:
      - He learns that something was given up for him.
      - He tries to undo the sacrifice.
      - He sees that refusal hurts the giver.
      - He makes full use of the gift.
    hint: Match each stage to a scene in the story.
    why: He finds the ticket, lies about science, hears about the horse, and finally throws himself into the academy.
  - id: e4
    type: selection
    passage: g7-silk-road
    ask: Which theme emerges by the end of the poem?
    right: An unknown person can leave a lasting mark.
    wrong:
      Wealth is a poor reward for years of loneliness.: The speaker never becomes wealthy.
      Travel teaches us to value our own homes.: He never speaks of his home.
      Strangers are slow to earn each other’s trust.: The trader shares a tune freely.
    hint: Compare what happens to the silk with what happens to the tune.
    why: The silk forgets its carrier, but the tune that he passed along now travels the whole road.
  - id: e5
    type: collapsible_selection
    passage: g7-robotics
    ask: Which is the best objective summary?
    right: Two captains quarrel over a robot’s design. Stranded together, each comes to see the other’s reasons, and they combine their ideas.
    wrong:
      Two captains quarrel over a robot’s design. Desmond behaves quite unfairly, but Ingrid wisely forgives him, and they combine their ideas.: “Unfairly” and “wisely” are opinions.
      Two captains quarrel over a robot’s design. After testing both machines, they choose the simpler one and win the tournament.: They neither choose one design nor win.
      Two captains share a notebook. A snowstorm delays the late bus, so they sit beside a heater in the workshop until it arrives.: This leaves out the conflict and its solution.
    hint: A summary must be accurate, complete and free of judgments.
    why: The best summary gives the quarrel, the turning point and the compromise without taking sides.
  - id: e6
    passage: g7-clock-tower
    parts:
      - type: selection
        ask: Which theme does the scene develop?
        right: There is dignity in giving another person credit.
        wrong:
          It takes courage to report a friend’s wrongdoing.: Nobody is reported.
          Old methods often outlast newer inventions.: Both wheels are made by the same craft.
          Ambition can turn a student against a teacher.: Odile is trying to protect her teacher.
      - type: selection
        ask: Which action completes that theme?
        right: Corvin has Odile sign the wheel.
        wrong:
          Odile hides the cracked wheel.: This belongs to the deception at the start.
          Odile claims to be dusting.: This is an attempt to avoid notice.
          Corvin feels his way along the wall.: This shows his problem, not his choice.
    hint: Decide which choice costs a character the most.
    why: Corvin could accept the credit, but he keeps his honor by insisting on Odile’s mark.
  - id: e7
    type: selection
    passage: g7-moving-day
    ask: How does the idea “It is only a house” develop?
    right: It grows harder to believe as memories gather.
    wrong:
      It becomes a comfort once the packing is done.: The speaker cannot even finish saying it.
      It turns into an accusation against the buyers.: The speaker says that somebody “should” paint the door.
      It is proved true by the better house ahead.: The new house is not called better.
    hint: Look at all three places where the line begins.
    why: Each stanza holds more personal memories, until the speaker can no longer complete the claim.
  - id: e8
    type: selection
    passage: g7-curtain-boy
    ask: Which theme does the last sentence express?
    right: A good result has value even if its motive was selfish.
    wrong:
      A brave remark can transform a powerful person’s heart.: The narrator doubts that any heart was changed.
      Work is more satisfying when it is done without pay.: He works unpaid, but the last sentence is about the drain.
      Help that comes too late is hardly worth accepting.: He welcomes the workmen.
    hint: Connect “whatever the reason” to his view of the vote.
    why: He thinks that Sir Edmund voted selfishly, yet he is glad of the drain.
  - id: e9
    type: text_drag_and_sort
    passage: g7-lookout
    ask: Sort these sentences about the story.
    groups:
      States a theme:
        - Patience can sharpen perception.
        - Trust is earned through action.
      Belongs in a summary:
        - A girl reports a fire while alone.
        - A girl spends July in a tower.
      Gives a reader’s opinion:
        - The aunt should have said more.
        - The storm is the best scene.
    hint: Ask whether each sentence describes life, reports an event or judges the story.
    why: Themes apply beyond the story, summaries report its events, and opinions judge it.
  - id: e10
    type: selection
    passage: g7-violin
    ask: How does the story about the horse develop the theme?
    right: It shows the grandmother once in Anselm’s position.
    wrong:
      It shows that the violin was worth less than he thought.: The story shows how much the violin cost.
      It explains why the family had to leave its country.: No reason for leaving is given.
      It warns Anselm that sacrifices are usually regretted.: Her father minded something other than the loss.
    hint: Notice the words “exactly as you are doing.”
    why: She too refused a costly gift, so she knows how that refusal hurts the giver.
  - id: e11
    type: selection
    passage: g7-robotics
    ask: Why does the author have the team finish fifth?
    right: It keeps the partnership as the real achievement.
    wrong:
      It proves that the original arm should have stayed.: The story does not suggest that the arm would have done better.
      It suggests that the judges overlooked their effort.: The judges linger over their work.
      It prepares for another quarrel between the captains.: The last image is of cooperation.
    hint: Notice which image the author saves for last.
    why: With no trophy to distract us, the shared notebook page becomes the victory.
  - id: e12
    type: selection
    passage: g7-violin
    ask: What does “He made as much noise as he could” mean for the theme?
    right: He shows his grandmother that her gift is being used.
    wrong:
      He protests a decision that was made without him.: His protest has ended by July.
      He practices music in order to take her place.: Another student has the violin.
      He tries to drown out a guilt that keeps growing.: His letters are eager rather than guilty.
    hint: Recall his answer when she asks what hurt her father.
    why: The “quiet” of an unused gift hurt her father, so Anselm’s nightly letters are his way of playing.
  - id: e13
    type: selection
    passage:
      - g7-two-pounds
      - g7-silk-road
    ask: Which theme do both works share?
    right: Music can matter more than costly possessions.
    wrong:
      Hardship makes people suspicious of strangers.: Neither speaker becomes suspicious.
      A long journey ends best with a return home.: Neither work shows a real homecoming.
      Loyal workers deserve a share of the profit.: Neither work discusses pay.
    hint: Find what each speaker values most at the end.
    why: The banjo outweighs gold and brass, and the tune means more than the silk.
  - id: e14
    type: selection
    passage:
      - g7-clock-tower
      - g7-lookout
    ask: Which idea is developed by the final gestures of both Corvin and Aunt Bea?
    right: Handing over a tool can express respect.
    wrong:
      Teachers find it painful to admit an error.: Aunt Bea makes no error.
      Silence can be a way of punishing pride.: Neither gesture is a punishment.
      Age forces people to abandon their work.: Aunt Bea remains fully able to do her job.
    hint: Picture what each older character does near the end.
    why: The engraving tool and the pen both tell a learner that she has earned her place.
allow: [Idris]
