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
    right: She sees destruction, while he sees protection.
    wrong:
      She sees a relief, while he sees a sad necessity.: Ingrid is anything but relieved.
      She sees a joke, while he sees a serious test.: Ingrid finds nothing funny in it.
      She sees cheating, while he sees revenge.: Desmond is not trying to hurt her.
    hints:
      - The second paragraph gives both views.
      - Find the noun that follows “To Ingrid” and the one that follows “To Desmond.”
    why: To Ingrid it is “vandalism,” but to Desmond it is “a rescue.”
  - id: a2
    type: selection
    passage: g7-lookout
    ask: At first, how do Marisol and Aunt Bea differ about the job?
    right: Marisol finds it pointless; Bea finds it instructive.
    wrong:
      Marisol finds it frightening; Bea finds it peaceful.: Marisol is not afraid at the start.
      Marisol finds it thrilling; Bea finds it routine.: Marisol feels “sentenced” to the tower.
      Marisol finds it exhausting; Bea finds it too easy.: Neither speaks about the effort involved.
    hints:
      - Read their first exchange.
      - Consider what “watch paint dry” means, and notice the verb in the reply.
    why: Marisol compares the job to watching paint dry, while her aunt says that she is “learning.”
exercises:
  - id: e1
    type: selection
    passage: g7-robotics
    ask: Which experience explains Desmond’s view?
    right: He was at the controls during a public failure.
    wrong:
      He had his own design rejected the year before.: No earlier design of his is mentioned.
      He was blamed by Ingrid for losing a match.: Ingrid has not blamed him for last year.
      He saw another team win with a simple scoop.: Other teams are not described.
    hint: Look for something that he has never mentioned to anyone.
    why: He stood before a silent gym as the robot died, so he values reliability.
  - id: e2
    type: selection
    passage: g7-curtain-boy
    ask: How do the boy and Sir Edmund view the stink?
    right: It is daily life to one and a crisis to the other.
    wrong:
      It is a source of pay to one and a joke to the other.: Neither treats it as a mere joke.
      It is a mystery to one and old news to the other.: Neither wonders where it comes from.
      It is deadly to one and imaginary to the other.: Both know that it is real.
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
      He sees a way to pay his fees; she sees a link to her home.: Anselm does not want it used for his fees.
      He sees his inheritance; she sees her private property.: He never hopes to own it.
      He sees an old burden; she sees a chance to play again.: Her fingers no longer allow her to play.
    hint: Compare “the only thing you have left” with her reply.
    why: He thinks that she has lost everything, but she says that it was only “lying in the dark.”
  - id: e5
    type: selection
    passage: g7-two-pounds
    ask: How do Tom and Shackleton first differ about the banjo?
    right: Tom thinks it an unfair load; Shackleton thinks it essential.
    wrong:
      Tom thinks it a comfort; Shackleton thinks it a distraction.: Shackleton is the one who saves it.
      Tom thinks it good firewood; Shackleton thinks it valuable to sell.: Neither man proposes burning or selling it.
      Tom thinks it badly played; Shackleton thinks it beautiful.: Their disagreement is not about Hussey’s skill.
    hint: Notice who is furious and who gives a sharp order.
    why: Shackleton orders it kept, while Tom resents twelve pounds of “wood and wire.”
  - id: e6
    type: selection
    passage: g7-clock-tower
    ask: How does the playwright reveal both characters’ private views?
    right: Each speaks words that the other does not hear.
    wrong:
      Each confides in the mayor before the festival.: The mayor never appears.
      A narrator explains what each one is thinking.: The scene has no narrator.
      Each reads aloud a note that the other has left.: There are no notes.
    hint: Notice who is listening during the two longest thoughts.
    why: Odile has a soliloquy and Corvin has an aside, so the audience knows both minds.
  - id: e7
    type: selection
    passage: g7-curtain-boy
    ask: How does the mother’s view of the vote differ from her son’s?
    right: She credits compassion, while he credits discomfort.
    wrong:
      She credits luck, while he credits his own boldness.: He gives himself no credit.
      She expects little, while he expects a quick change.: They disagree about a cause, not about the future.
      She distrusts Sir Edmund, while he admires him.: She has the kinder opinion of Sir Edmund.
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
          Desmond has invented his trial results.: Nothing suggests that the results are false.
          Desmond plans to leave after the tournament.: No such plan is mentioned.
      - type: selection
        ask: What is the effect of that knowledge?
        right: Readers can sympathize with both sides.
        wrong:
          Readers begin to distrust the narrator.: The narrator is fair and reliable.
          Readers can predict the final ranking.: His feelings do not reveal the result.
          Readers realize that Ingrid is dishonest.: She tells no lies.
    hint: Look for the words “had never mentioned.”
    why: We learn of his dreams early, so his action seems understandable even while we feel Ingrid’s hurt.
  - id: e9
    type: selection
    passage: g7-violin
    ask: Why does the grandmother say “Is it?” and look Anselm up and down?
    right: She counts him as something precious that she has left.
    wrong:
      She suspects that he has hidden the ticket in his clothes.: She is answering his last remark, not searching him.
      She thinks that he is too young to discuss her money.: She goes on to explain everything to him.
      She has forgotten what she brought from her country.: Her memory of the past is sharp.
    hint: Read the sentence to which she is replying.
    why: He calls the violin the only thing she has left, and her look says that she has him.
  - id: e10
    type: selection
    passage: g7-reef-broadcast
    ask: How does Dr. Rolle’s outlook contrast with the host’s?
    right: She is cautious, while the host is confident.
    wrong:
      She is hopeless, while the host is uncertain.: She takes an interest in a survivor, and the host has no doubts.
      She is boastful, while the host is skeptical.: She makes modest claims.
      She is cheerful, while the host is alarmed.: The host speaks of a miracle.
    hint: Compare the last thing that each one says.
    why: She says that they are only “buying time,” but the host declares the future bright.
  - id: e11
    type: selection
    passage: g7-clock-tower
    ask: What disagreement lies beneath the characters’ actions?
    right: She would protect his pride with a lie; he finds pride in honesty.
    wrong:
      She wants her talent recognized; he wants to keep her an apprentice.: She tries to hide her work.
      She cares about the town’s festival; he cares about his wages.: He never mentions pay.
      She thinks the new wheel is perfect; he thinks it is badly cut.: He privately calls it “smooth as water.”
    hint: Compare “Let him think it was his” with his speech about signing.
    why: Odile believes that the truth would crush him, but Corvin’s self-respect depends on claiming only his own work.
  - id: e12
    type: selection
    passage: g7-two-pounds
    ask: Because Tom narrates, how must readers learn Shackleton’s point of view?
    right: They must infer it from what Tom sees him do.
    wrong:
      They must rely on what Hussey repeats about him.: Hussey reports nothing.
      They must piece it together from his diary entries.: No diary is quoted.
      They must wait for his explanation during the storm.: He offers no explanation.
    hint: Check whether the story ever enters Shackleton’s mind.
    why: We have only outward signs, such as the dropped coins, the trembling hand and the sharp order.
  - id: e13
    type: selection
    passage: g7-curtain-boy
    ask: What does “as though a piece of furniture had spoken” reveal?
    right: Sir Edmund had not thought of the boy as a person with views.
    wrong:
      Sir Edmund had not noticed the boy hiding behind the curtain.: He has already spoken to the boy.
      Sir Edmund finds the boy’s manner stiff and unfriendly.: The comparison is about surprise, not stiffness.
      Sir Edmund is too ill to understand what he is hearing.: He understands well enough to ask questions.
    hint: Ask how much attention people normally give to furniture.
    why: He is astonished by the reply because he regards servants as part of the room.
  - id: e14
    type: selection
    passage: g7-lookout
    ask: Which detail best shows that Marisol has come to share her aunt’s view?
    right: She takes pride in recording an uneventful day.
    wrong:
      She shelters on a stool during the lightning.: This is a safety measure.
      She fills a sketchbook with pictures of the view.: She begins this from boredom.
      She asks to return to the tower next summer.: She makes no such request.
    hint: Look for something that she once mocked and now does herself.
    why: She writes “Nothing to report” in her best handwriting, valuing the routine that she had scorned.
