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
    right: Knowing the usual helps us spot the unusual.
    wrong:
      Courage means trusting instinct over evidence.: Marisol checks the evidence before she acts.
      Solitude teaches us what we value in others.: Her time alone tests her judgment instead.
      We learn the most from our mistakes.: Her report turns out to be right.
    hints:
      - Start with Aunt Bea’s reply to Marisol’s complaint.
      - Ask how the sketches prove that reply right.
    why: Marisol recognizes smoke because she has learned “what ordinary looks like.”
  - id: a2
    type: selection
    passage: g7-robotics
    ask: Which event is the turning point for the theme of understanding a rival?
    right: She tries the controls, and he reads her old drawings.
    wrong:
      He tries the controls, and she reads his test results.: He has always been the driver, and the results only feed the quarrel.
      He describes his bad dreams, and she apologizes.: He never mentions the dreams.
      Her design breaks, and he offers to repair it.: The arm shudders but does not break.
    hints:
      - A turning point comes between the conflict and its result.
      - Look at what happens beside the heater.
    why: Ingrid drives and Desmond reads her drafts, and from then on they cooperate.
exercises:
  - id: e1
    type: selection
    passage: g7-violin
    ask: Which theme does the story develop?
    right: We honor a sacrifice by accepting it.
    wrong:
      We repay a sacrifice by making one of our own.: Anselm tries that, and his grandmother stops him.
      We keep our past alive by handing it down.: The violin leaves the family.
      We sometimes protect others best by lying.: Both lies fail, and the truth helps.
    hint: Consider what hurt the grandmother’s father.
    why: Refusing a costly gift wounds the giver, so Anselm attends the academy wholeheartedly.
  - id: e2
    type: selection
    passage: g7-two-pounds
    ask: Which theme does Tom’s experience on the fourth night support?
    right: What looks useless may meet a deep need.
    wrong:
      Letting go of the past frees us to face the future.: The music takes him back to his past.
      Admitting fear is the beginning of courage.: Each man keeps his fear private.
      A guilty secret grows heavier with time.: He has already given up the telescope.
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
    right: An unknown person can leave a lasting mark on the world.
    wrong:
      Luxury for a few rests on the suffering of many.: The speaker ends in contentment, not complaint.
      A song can keep a distant home alive.: The tune is not from his home, and he does not speak of home.
      Whatever we make is soon dust.: One thing that he carried lives on.
    hint: Compare what happens to the silk with what happens to the tune.
    why: The silk forgets its carrier, but the tune that he passed along now travels the whole road.
  - id: e5
    type: collapsible_selection
    passage: g7-robotics
    ask: Which is the best objective summary?
    right: Two captains quarrel over a robot’s design. Stranded together, each comes to see the other’s reasons, and they combine their ideas.
    wrong:
      Two captains quarrel over a robot’s design. After testing both versions, one admits that the other was right, and they use the simpler one.: They do not settle on either original design.
      Two captains quarrel over a robot’s design. After losing an early match, each admits to being stubborn, and they rebuild it together.: They make peace before the tournament.
      Two captains quarrel over a robot’s design. Stranded together, they finally stop being so childish, and they combine their ideas.: “Childish” is a judgment.
    hint: A summary must be accurate, complete and free of judgments.
    why: The best summary gives the quarrel, the turning point and the compromise without taking sides.
  - id: e6
    passage: g7-clock-tower
    parts:
      - type: selection
        ask: Which theme does the scene develop?
        right: There is dignity in giving another person credit.
        wrong:
          Loyalty can mean keeping a secret forever.: The secret comes out within the scene.
          Forgiving a mistake is harder than mending it.: Neither character struggles to forgive.
          A true artist never needs to be praised.: The scene insists that work should bear its maker’s name.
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
    right: It gets harder to say as memories gather.
    wrong:
      It becomes a comfort as the rooms empty.: The speaker cannot even finish it the last time.
      It proves true, since home is really the people.: The poem never turns to the family.
      It turns bitter toward the new owners.: The speaker agrees that somebody should paint.
    hint: Look at all three places where the line begins.
    why: Each stanza holds more personal memories, until the speaker can no longer complete the claim.
  - id: e8
    type: selection
    passage: g7-curtain-boy
    ask: Which theme does the last sentence express?
    right: A good result is worth having, whatever the motive behind it.
    wrong:
      One honest voice can move the powerful.: That is his mother’s view, which he doubts.
      No improvement can make up for those already lost.: The sentence welcomes the drain without looking back.
      Great works rest on the labor of forgotten people.: The sentence is about why the drain was built, not who built it.
    hint: Connect the sentence to his view of the vote.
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
    right: It shows that she once behaved as Anselm does.
    wrong:
      It shows that she once gave up something as her father did.: In that story she receives the gift.
      It shows that a loss can hurt for a lifetime.: She says that the empty stable was not what hurt.
      It shows why the violin is too dear to sell.: She has willingly given it up.
    hint: Notice what she did after her father’s purchase.
    why: She too refused a costly gift, so she knows how that refusal hurts the giver.
  - id: e11
    type: selection
    passage: g7-robotics
    ask: What does the team’s result at the tournament help the author show?
    right: Working together matters more than the ranking.
    wrong:
      Two ideas combined can beat every rival.: The team finishes fifth.
      A public failure is easier to bear when shared.: The robot is not said to fail.
      A compromise can leave both sides unsatisfied.: Neither captain shows disappointment.
    hint: Notice which image the author saves for last.
    why: The team finishes only fifth, so the shared notebook page becomes the victory.
  - id: e12
    type: selection
    passage: g7-violin
    ask: What does “He made as much noise as he could” mean for the theme?
    right: He lets her know that her gift is being used.
    wrong:
      He takes up the music that she can no longer play.: His “noise” is made in letters, not on an instrument.
      He finally speaks up about what he wants.: His letters describe what he has learned.
      He tries to drown out his guilt.: He has moved past his guilt.
    hint: Recall his answer when she asks what hurt her father.
    why: The “quiet” of an unused gift hurt her father, so Anselm’s nightly letters are his way of playing.
  - id: e13
    type: selection
    passage:
      - g7-two-pounds
      - g7-silk-road
    ask: Which theme do both works share?
    right: Something slight can be worth more than riches.
    wrong:
      Hardship can turn strangers into lifelong friends.: The carrier’s meeting with the trader is brief.
      Ordinary workers are soon forgotten by history.: Tom never worries about being forgotten.
      A leader’s example outweighs any order.: The poem has no leader.
    hint: Find what each speaker values most at the end.
    why: The banjo outweighs gold and brass, and the tune means more than the silk.
  - id: e14
    type: selection
    passage:
      - g7-clock-tower
      - g7-lookout
    ask: Which idea is developed by the final gestures of both Corvin and Aunt Bea?
    right: A learner has earned a share in the work.
    wrong:
      A teacher can admit to having been unfair.: Aunt Bea admits to no fault.
      A learner must leave in order to keep growing.: Neither learner is sent away.
      A mistake is best forgiven in silence.: Marisol has made no mistake.
    hint: Picture what each older character does near the end.
    why: The engraving tool and the pen both tell a learner that she has earned her place.
allow: [Idris]
