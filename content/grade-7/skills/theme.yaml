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
    ask: Which theme do the story’s last two sentences bring out?
    right: There is always more to find.
    wrong:
      Sometimes “nothing” is the best news of all.: The log is not mentioned here, and Marisol has just seen something.
      The hardest work can look like doing nothing.: These sentences are not about how the job looks to others.
      A place can become home just when we must leave it.: She is not leaving yet, and she gives no thought to it.
    hints:
      - Reread the last two sentences.
      - Ask what makes Marisol ask her final question.
    why: After twenty days of looking, Marisol spots a waterfall that she had missed and wonders what else is out there. There is always more to find.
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
    ask: At which moment does Anselm first show that he understands the story’s lesson about gifts?
    right: When he answers a question
    wrong:
      When he sees his grandmother’s hands: He learns why she stopped playing, but he shows no change yet.
      When he hears a stranger play: The girl’s scales come later, after he has understood.
      When he writes his first letter: By then, he is acting on something that he has already understood.
    hint: Look for the place where Anselm stops arguing.
    why: Asked what hurt her father, he says, “It was the quiet.” He has seen that refusing a gift wounds the giver.
  - id: e2
    type: selection
    passage: g7-two-pounds
    ask: Which theme does Tom’s decision about the telescope support?
    right: A good example is hard to ignore.
    wrong:
      Seeing another person cheat shows us our own fault.: Tom sees the cook hide a book, but he still means to cheat.
      Being trusted binds us more than being watched.: Nobody tells Tom that he is trusted.
      We can part with a keepsake once we know that the memory will last.: Tom gives it up in anger, days before the music brings his father to mind.
    hint: Find what Tom is thinking about just before he lays the telescope down.
    why: Tom has watched Shackleton drop his gold, and “the memory of those coins” makes him give up his plan to cheat.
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
    why: The trader’s one tune “was shared, and swelled” until it filled the road, so a gift grew by being given away.
  - id: e5
    type: collapsible_selection
    passage: g7-robotics
    ask: Which is the best objective summary?
    right: Two captains want different designs for their robot. One tries driving it, the other reads old notes, and they merge their plans. The robot jams at the tournament.
    wrong:
      Two captains feud over their robot until a storm strands them. He confesses his bad dreams, she admits that her design is unreliable, and they build a new one together.: Desmond never tells her about his dreams, and Ingrid makes no such admission.
      Two captains feud childishly over their robot until a storm strands them. He bravely confesses his bad dreams, and they build a much better design together.: “Childishly,” “bravely” and “much better” are judgments, and he confesses no dreams.
      Two captains trade angry notes about their robot. After each tests the other’s design, they trade sides, and they settle on a mix of the two just before the tournament.: Desmond never tests her arm, and neither captain takes the other’s side.
    hint: A summary must be free of judgments, and every event in it must really happen. Check each one against Thursday’s scene.
    why: Ingrid tries the controls, Desmond reads her drawings, and their combined design jams. The best summary reports these events without judging them.
  - id: e6
    passage: g7-clock-tower
    parts:
      - type: selection
        ask: Which theme do Corvin’s choices develop?
        right: People should get the credit for their own work.
        wrong:
          Accepting help can take more courage than giving it.: He turns down the cover that Odile offers him.
          A kind lie is best answered with another.: He brings the truth into the open instead of playing along.
          A teacher’s last lesson is knowing when to leave.: He stays beside her and says nothing about leaving.
      - type: selection
        ask: What does he give as his reason?
        right: A habit that he has kept for many years
        wrong:
          A promise that he made to his own master: He never mentions his own training.
          A wish to be remembered kindly by the town: He thinks of the town’s cheers only when he is tempted.
          A debt that he feels he owes to Odile: He does not speak of owing her anything.
    hint: Reread Corvin’s last speech, and ask what he refuses to do.
    why: He has signed his own work for forty years and “will not start signing other people’s,” so he has Odile put her mark on the wheel.
  - id: e7
    type: selection
    passage: g7-moving-day
    ask: Two lines begin with “Somebody.” Which idea about leaving home does the second one add?
    right: One family’s ending is another’s beginning.
    wrong:
      We hope that those who follow will remember us.: The line does not imagine anyone thinking of the old family.
      What we treasure may be worthless to a stranger.: The stranger in this line does not scorn anything in the house.
      It is easier to leave when someone comes with us.: The person in this line is not going along on the trip.
    hint: Look back at the third stanza to see what the line is picturing.
    why: The old pencil marks will be painted over, but “somebody small will start a new ladder.” A new child will begin growing up where the brother left off.
  - id: e8
    type: selection
    passage: g7-curtain-boy
    ask: Which theme does the story’s last sentence express?
    right: Results count for more than reasons.
    wrong:
      People need to believe that their losses meant something.: That may describe his mother, but the last sentence is not about her belief.
      Help that comes too late is hard to forgive.: He carries water to the workmen, and his last words hold no grudge.
      The most useful work is the least noticed.: The sentence does not say whether anyone notices the drain.
    hint: Connect the last sentence to the narrator’s view of the vote.
    why: He thinks that Sir Edmund voted selfishly, yet he says that a drain runs just as well “whatever the reason it was built.”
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
    why: The sentences about patience and trust are themes, since they apply beyond the story. The two about a girl report events, and “should have” and “best” signal opinions.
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
    why: When she refused to play, her father felt like “a silly old goose,” which shows that a refused gift makes the giver feel foolish.
  - id: e11
    type: selection
    passage: g7-robotics
    ask: What does the last paragraph help the author show about working together?
    right: A partner can calm our worst fears.
    wrong:
      Partners can argue without being enemies.: The two do not argue in the last paragraph.
      Good partners would rather take blame than give it.: Neither one speaks of whose fault anything is.
      A partner can keep us from giving up too soon.: Neither one thinks of quitting or urges another try.
    hint: Compare Saturday with Desmond’s memory of last year.
    why: The robot jams again, which is just what Desmond has dreaded. With Ingrid beside him, though, the old sick feeling hardly comes.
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
    ask: Both works develop the idea that music is precious. Which step do both use to develop it?
    right: Bad weather sets the scene for a tune.
    wrong:
      A tune reminds the speaker of his own home.: This happens to Tom, but the carrier’s tune comes from another man’s family.
      The speaker scorns a tune before he prizes it.: Tom resents the banjo, but the carrier never scorns the tune.
      A tune joins men who share no language.: Neither work says that the men speak different languages.
    hint: Find the moment when the music is first heard in each work, and compare the circumstances.
    why: Hussey plays while the wind batters the tents, and the trader teaches his tune while “waiting out a storm.” In both works, music matters in a hard hour.
  - id: e14
    type: selection
    passage:
      - g7-clock-tower
      - g7-lookout
    ask: Both works develop the idea that a learner can earn a teacher’s respect. How does the teacher show that respect in both?
    right: By inviting the learner to write something
    wrong:
      By admitting to needing the learner’s help: Aunt Bea makes no such admission.
      By stepping out and leaving the learner in charge: Corvin stays, and Aunt Bea’s trip to the spring comes before Marisol proves herself.
      By finding a small fault instead of giving praise: Corvin pretends to find a fault, but Aunt Bea finds none.
    hint: Picture what each older character does once the learner has proved herself.
    why: Corvin holds out his engraving tool, and Aunt Bea leaves her pen on the log. Each is saying that the learner’s work deserves to be recorded in her own hand.
allow: [ Idris ]
