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
    ask: Which theme does the story’s ending bring out most clearly?
    right: There is always more to notice.
    wrong:
      Care can be passed on without being taught.: The ending dwells on a discovery, not on how she learned to care.
      One success can make us careless.: After the fire, she is still watching closely.
      Knowing a place well makes it ours to protect.: She never claims the place as her own.
    hints:
      - Reread the last two sentences.
      - Ask what her new discovery teaches her.
    why: After twenty days she finds a waterfall that she had missed and wonders what else is there.
  - id: a2
    type: selection
    passage: g7-robotics
    ask: Which event first shows Ingrid acting on a new understanding of her rival?
    right: She moves over to share the heat.
    wrong:
      She crosses out an angry note.: She never removes her notebook entry.
      She tightens a bolt on his scoop.: She talks about the scoop but does not work on it in this scene.
      She offers him half of her sandwich.: No food appears in the story.
    hints:
      - Find the moment after she tries the controls.
      - Look at what she does instead of answering.
    why: After feeling the driver’s fear, she slides her stool aside so that the warmth reaches him.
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
    right: A gift grows by being given away.
    wrong:
      What we pass on is changed by others.: The poem does not say that other singers altered the tune.
      Strangers are more alike than they seem.: The speaker does not compare himself with the strangers.
      A delay may bring more than a journey does.: The storm provides the meeting, but the ending dwells on what happened afterward.
    hint: Follow what happens to the tune.
    why: One tune “was shared, and swelled” until it filled the road.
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
      It proves true, since home is really the people.: The speaker never takes comfort in that thought.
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
    ask: What does the story about the horse add to the theme?
    right: A refused gift makes the giver feel foolish.
    wrong:
      A refused gift can be regretted for a lifetime.: She dwells on her father’s feelings, not on years of regret.
      A refused gift leaves two people poorer.: She says that the loss of the horse was not what hurt.
      A refused gift can still be accepted later.: Her story stops before she takes up the violin.
    hint: Notice what she adds after Anselm answers.
    why: When she would not play, her father felt like “a silly old goose.”
  - id: e11
    type: selection
    passage: g7-robotics
    ask: What does the tournament help the author show about working together?
    right: It makes a failure easier to bear.
    wrong:
      It does not put an end to arguments.: The ending does not show whether they argue again.
      It makes credit hard to divide.: Nobody tries to decide who deserves credit.
      It can spread to those who watch.: The ending shows no effect on the spectators.
    hint: Compare Saturday with Desmond’s memory of last year.
    why: The robot jams again, but with Ingrid beside him, the old sick feeling hardly comes.
  - id: e12
    type: selection
    passage: g7-violin
    ask: What do Anselm’s nightly letters show that he has learned about receiving a gift?
    right: The giver should share in the fun.
    wrong:
      The giver should hear of failures too.: The letters are not said to report failures.
      The giver should be asked for advice.: He asks her no questions.
      The giver should see it passed along.: He is not shown helping some other student.
    hint: Notice what he puts in the letters.
    why: He sends his funniest experiments so that she can enjoy them too.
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
allow: [ Idris ]
