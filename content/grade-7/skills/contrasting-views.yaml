id: g7-contrasting-views
name: Contrast characters’ points of view
strand: reading
chapter: Story Elements at Work
order: 9
standards:
  - RL.7.6
demo:
  - tell: Characters can see one event differently. Start by stating each **point of view**.
    show: |-
      “They’re finally paving our road!” said Dad.
      Lucia looked at the ruts where she had raced paper boats. “All of it?”
  - tell: Then look for the experience behind each view.
    show: Dad drives on the road. Lucia has played in it.
  - tell: 'Ask **how** the author reveals the contrast: through dialogue, action, thought or a narrator’s comment.'
    show: Dad exclaims; Lucia looks and asks.
    reveal:
      How do we know that Lucia is sorry?: Her memory and her short question reveal it, although she never says so.
  - tell: Put the contrast in one sentence, and watch for any later change.
    show: Dad sees an improvement, **whereas** Lucia sees a loss.
assisted:
  - id: a1
    type: selection
    passage: g7-robotics
    ask: How do the captains view the removal of the arm?
    right: She sees an act of destruction; he sees a rescue.
    wrong:
      She sees a rescue; he sees an act of destruction.: Check whose arm it was.
      She sees an insult; he sees a temporary test.: He means the scoop to stay.
      She sees cowardice; he sees a fair turn.: He is not thinking about whose turn it is.
    hints:
      - The second paragraph gives both views.
      - Find the noun that follows “To Ingrid” and the one that follows “To Desmond.”
    why: To Ingrid it is “vandalism,” but to Desmond it is “a rescue.”
  - id: a2
    type: selection
    passage: g7-lookout
    ask: At first, how do Marisol and Aunt Bea differ about the job?
    right: Marisol finds it dull; Bea finds it instructive.
    wrong:
      Marisol finds it lonely; Bea finds it peaceful.: Neither speaks of loneliness or peace.
      Marisol expects adventure; Bea knows that it is routine.: Marisol feels “sentenced” from the start.
      Marisol finds it easy; Bea finds it dangerous.: Bea does not mention danger.
    hints:
      - Read their first exchange.
      - Consider what “watch paint dry” means, and notice the verb in the reply.
    why: Marisol compares the job to watching paint dry, while her aunt says that she is “learning.”
exercises:
  - id: e1
    type: selection
    passage: g7-robotics
    ask: Which experience explains Desmond’s view?
    right: He was driving when a robot failed in public.
    wrong:
      He built a complicated part that failed in public.: His job last year was not building.
      He was blamed by teammates for a loss.: Nobody is said to have blamed him.
      He lost to a team with a simpler robot.: Other teams are not described.
    hint: Look for something that he has never mentioned to anyone.
    why: He stood before a silent gym as the robot died, so he values reliability.
  - id: e2
    type: selection
    passage: g7-curtain-boy
    ask: How do the boy and Sir Edmund view the stink?
    right: The boy finds it ordinary; Sir Edmund finds it an emergency.
    wrong:
      The boy finds it deadly; Sir Edmund finds it merely unpleasant.: Sir Edmund is the one who calls it poison.
      The boy welcomes the wages; Sir Edmund resents the expense.: The boy never speaks of being glad of the work.
      The boy thinks it just; Sir Edmund thinks it shameful.: Neither describes it in these terms.
    hint: Compare “another week” with “twelve years.”
    why: The boy has always lived with what Sir Edmund calls “a national emergency.”
  - id: e3
    type: text_drag_and_sort
    passage: g7-robotics
    ask: Who would agree with each statement on Monday?
    groups:
      Ingrid:
        - A hard challenge is worth a risk.
        - My work has been disrespected.
      Desmond:
        - Test results should settle this.
        - Nothing is worse than breaking down.
    hint: Use their notebook entries and the second paragraph.
    why: Ingrid values ambition and feels wronged, while Desmond counts trials and dreads failure.
  - id: e4
    type: selection
    passage: g7-violin
    ask: How do Anselm and his grandmother differ about the violin?
    right: He sees her last treasure; she sees something going to waste.
    wrong:
      He sees an unused object; she sees her last link to home.: He is the one who stresses where it came from.
      He sees a debt to repay; she sees a painful memory to escape.: She happily goes to hear it played.
      He sees his inheritance; she sees hers to sell.: He never hopes to own it.
    hint: Compare “the only thing you have left” with her reply.
    why: He thinks that she has lost everything, but she says that it was only “lying in the dark.”
  - id: e5
    type: selection
    passage: g7-two-pounds
    ask: How do Tom and Shackleton first differ about the banjo?
    right: Tom resents keeping it; Shackleton insists on it.
    wrong:
      Tom pleads to keep it; Shackleton thinks it too heavy.: Shackleton is the one who saves it.
      Tom is saddened by it; Shackleton is cheered.: Tom’s first feeling is anger.
      Tom is amused by it; Shackleton merely puts up with it.: Tom is furious, and Shackleton orders it kept.
    hint: Notice who is furious and who gives a sharp order.
    why: Shackleton orders it kept, while Tom resents twelve pounds of “wood and wire.”
  - id: e6
    type: selection
    passage: g7-clock-tower
    ask: How does the playwright reveal both characters’ private views?
    right: She speaks while alone, and he speaks in an aside.
    wrong:
      He speaks while alone, and she speaks in an aside.: He is never alone on the stage.
      She speaks while alone, and he reveals his through gestures only.: He also puts his thoughts into words.
      Each overhears the other speaking alone.: Neither hears the other’s private speech.
    hint: Notice who is listening during the two longest thoughts.
    why: Odile has a soliloquy and Corvin has an aside, so the audience knows both minds.
  - id: e7
    type: selection
    passage: g7-curtain-boy
    ask: How does the mother’s view of the vote differ from her son’s?
    right: She credits pity, while he credits self-interest.
    wrong:
      She credits self-interest, while he credits pity.: She has the kinder opinion of Sir Edmund.
      She credits prayer, while he credits his own boldness.: He gives himself no credit.
      She finds it too late, while he is grateful.: She boasts about the vote.
    hint: Two parts of Sir Edmund’s body stand for the two views.
    why: She believes that his “heart” softened, but her son believes that his “nose” voted.
  - id: e8
    passage: g7-robotics
    parts:
      - type: selection
        ask: What does the narrator let readers know that Ingrid does not know at first?
        right: Desmond’s choice comes from a lasting fear.
        wrong:
          Desmond has secretly studied her drawings.: He had always skipped those pages.
          Desmond envies her talent for design.: The narrator mentions no envy.
          Desmond plans to leave after the tournament.: No such plan is mentioned.
      - type: selection
        ask: What is the effect of that knowledge?
        right: Readers can sympathize with both sides.
        wrong:
          Readers begin to distrust the narrator.: The narrator is fair and reliable.
          Readers can predict the final ranking.: His feelings do not reveal the result.
          Readers learn that only Desmond has good reasons.: Ingrid’s reasons are given just as fairly.
    hint: Look for the words “had never mentioned.”
    why: We learn of his dreams early, so his action seems understandable even while we feel Ingrid’s hurt.
  - id: e9
    type: selection
    passage: g7-violin
    ask: Why does the grandmother say “Is it?” and look Anselm up and down?
    right: She means that she still has him.
    wrong:
      She means that he has inherited her stubbornness.: Her remark about inheriting comes earlier and concerns lying.
      She means that she has kept another heirloom.: She looks at Anselm, not at any object.
      She doubts his excuse.: She has already dismissed his excuse.
    hint: Read the sentence to which she is replying.
    why: He calls the violin the only thing she has left, and her look says that she has him.
  - id: e10
    type: selection
    passage: g7-reef-broadcast
    ask: How does Dr. Rolle’s outlook contrast with the host’s?
    right: She expects only to delay the loss; the host expects success.
    wrong:
      She expects the reef to recover; the host doubts that it can.: The host speaks of a miracle.
      She sees a scientific puzzle; the host sees a tragedy.: The host never dwells on the loss.
      She wants more volunteers; the host wants more laws.: Neither asks for these.
    hint: Compare the last thing that each one says.
    why: She says that they are only “buying time,” but the host declares the future bright.
  - id: e11
    type: selection
    passage: g7-clock-tower
    ask: What disagreement lies beneath the characters’ actions?
    right: She would let a false belief stand; he refuses to do so.
    wrong:
      He would let a false belief stand; she will not.: She is the one who says, “Let him think it was his.”
      She feels ready for credit; he thinks it too soon.: She tries to hide her work.
      She wants him to rest; he fears being useless.: She is trying to keep him in his workshop.
    hint: Compare the end of her first speech with his last one.
    why: Odile believes that the truth would crush him, but Corvin’s self-respect depends on claiming only his own work.
  - id: e12
    type: selection
    passage: g7-two-pounds
    ask: How do readers learn Shackleton’s point of view in this story?
    right: They infer it from what a sailor sees him do.
    wrong:
      They hear it in a speech that he makes to the crew.: He explains nothing to the crew.
      They overhear it when he confides in Hussey.: He only gives Hussey an order.
      They get it from his own thoughts.: The story never enters his mind.
    hint: Notice who tells the story and what that person can know.
    why: We have only outward signs, such as the dropped coins, the trembling hand and the sharp order.
  - id: e13
    type: selection
    passage: g7-curtain-boy
    ask: What does Sir Edmund’s reaction to the boy’s remark about “twelve years” reveal?
    right: He had hardly thought of the boy as a person.
    wrong:
      He is ashamed of his speeches against the sewers.: He shows surprise and curiosity, but never mentions his speeches.
      He is offended but too weak to punish the boy.: He asks questions with no sign of anger.
      He secretly enjoys being contradicted.: He shows no amusement.
    hint: Find the comparison that describes how he looks at the boy.
    why: He stares “as though a piece of furniture had spoken,” because he regards servants as part of the room.
  - id: e14
    type: selection
    passage: g7-lookout
    ask: Which detail best shows that Marisol has come to share her aunt’s view?
    right: She writes a routine entry with care.
    wrong:
      She fills a sketchbook with the western slope.: She begins this from boredom.
      She repeats her aunt’s saying to the fire crew.: She never repeats it.
      She rises early to watch the mist.: The story does not say that she chose to.
    hint: Look for something that she once mocked and now does herself.
    why: She writes “Nothing to report” in her best handwriting, valuing the routine that she had scorned.
