id: g6-evidence
name: Cite evidence for an inference
strand: reading
chapter: How Stories Work
order: 6
standards:
  - RL.6.1
  - RI.6.1
demo:
  - tell: An **inference** is a conclusion that a text supports but never states. **Evidence** is the detail that supports it.
  - tell: Read closely, and ask what the actions suggest.
    show: Yusuf said he did not care about the cast list. He walked past the drama room four times before lunch.
    reveal:
      What can you infer?: He cares a great deal, since he keeps returning to check.
  - tell: Cite the detail that proves your exact point. A detail can be true and still prove nothing.
    show: |
      Weak: Yusuf mentions the cast list.
      Strong: He “walked past the drama room four times.”
assisted:
  - id: a1
    passage: g6-keeper
    type: selection
    ask: What can you infer about Ines at the start?
    right: She hopes to impress a scout.
    wrong:
      She is new to the team.: Nothing suggests that she has only just joined.
      She is competing with her brother.: The marks on her bottle are not compared with anyone else’s.
      She is hiding a sore wrist.: She adjusts her gloves to avoid advice, not because of pain.
    hints:
      - Notice when she plays differently from usual.
      - Ask why she would do so on those days.
    why: She saves her showiest dives for the man from the state team, so she wants him to notice her.
  - id: a2
    passage: g6-regatta
    type: selection
    ask: Which detail suggests that Wendell expects the boat to sink?
    right: He asks about the depth of the water.
    wrong:
      He leaves his watch on the shore.: The story mentions no watch.
      He packs a set of dry clothes.: The story mentions no spare clothes.
      He seals his lunch in a jar.: The story mentions no lunch.
    hints:
      - Watch Wendell before he boards.
      - Ask what would matter only to someone who expects to get wet.
    why: He asks a judge how deep the pond is. The depth would not matter to someone who expected to stay afloat.
exercises:
  - id: e1
    passage: g6-orchard-frost
    type: selection
    ask: What does the hidden calendar first reveal about Anselm?
    right: He finds every farm day the same.
    wrong:
      He misses his friends at home.: He writes nothing about friends.
      He does not want to hurt his aunt.: Nothing he writes concerns his aunt’s feelings.
      He is ashamed of being homesick.: Nothing he writes shows shame or mentions home.
    hint: Look at what he writes in the squares.
    why: He writes “weeds” once and then “ditto,” meaning “the same again,” so every farm day seems alike to him.
  - id: e2
    passage: g6-counter
    type: selection
    ask: What do the notes on the instructions suggest about how Mrs. Pham prepared?
    right: She went to the public library.
    wrong:
      She got help from a neighbor.: No neighbor appears in the notes or the story.
      She studied between customers.: Nothing links the notes to her working hours.
      She worked late into the night.: The only time in the notes is five o’clock.
    hint: Look at what she copied beside her notes.
    why: A shelf number and a reference room’s closing time point to a library.
  - id: e3
    passage: g6-crows
    type: selection
    ask: Which detail does the author treat as the best sign that crows share information?
    right: The scolding crowds grew larger.
    wrong:
      Younger birds scolded the mask.: The youngsters are mentioned but are not ranked as the best clue.
      The scolding spread to new areas.: The text reports no scolding beyond the campus.
      Birds without bands joined in.: The text does not sort the birds by their bands.
    hint: Find the clue that the author ranks highest.
    why: The author calls the swelling mobs “the strongest hint” that word was getting around.
  - id: e4
    passage: g6-timbuktu
    type: selection
    ask: What can you infer from the way the trunks were obtained?
    right: The job was too big for local sellers.
    wrong:
      The volunteers feared being watched.: The text does not say that they hid their purchases.
      The job was too costly for the owners.: The text does not say who paid or how much.
      The volunteers had very little time.: The text does not say how quickly the trunks were gathered.
    hint: Notice where the later trunks came from, and why.
    why: The shops ran out and more trunks had to be made from oil drums, so the job was too big for local sellers.
  - id: e5
    passage: g6-vaccine
    type: selection
    ask: Why does the author find Balmis’s report about Zendal convincing?
    right: He had nothing to gain by it.
    wrong:
      Compliments from him were rare.: The text does not say how often he gave praise.
      He had watched her work up close.: The author does not rest the case on what he saw.
      He was trained to judge health.: He was a doctor, but the author gives a different reason.
    hint: Find why the author says that we can believe him.
    why: Praising her won him neither money nor fame, so he had no reason to make it up.
  - id: e6
    passage: g6-seedlings
    type: selection
    ask: What does the way the mother buys the exercise book suggest?
    right: She wants the village to notice.
    wrong:
      She had planned it for a long time.: Nothing shows how long she has had the idea.
      She wishes to learn to write too.: The book is for her child, and she is not shown using it.
      She means to repay her child’s work.: She does not link the gift to the child’s chores.
    hint: Notice when and how she asks for it.
    why: She waits until the shop is crowded and then asks loudly, which shows that she wants the village to notice.
  - id: e7
    passage: g6-keeper
    type: multi_selection
    ask: Which three details show that Ines comes to accept responsibility?
    right:
      - She erases “wet grass.”
      - She asks what Bettina saw.
      - She diagrams the goal.
    wrong:
      She calls the field a disgrace.: That remark shifts the blame.
      She buries her bottle in her bag.: Hiding it shows shame rather than acceptance.
    hint: Separate facing a mistake from hiding one.
    why: Drawing the goal, erasing her excuse, and seeking advice all show her owning the error.
  - id: e8
    passage: g6-pompeii
    type: selection
    ask: What does the author lead you to infer about the food counters?
    right: They sold food from far away.
    wrong:
      They competed for customers.: Their number is given, but no rivalry is shown.
      They were places to socialize.: The text does not show customers lingering or chatting.
      They were sometimes run by women.: The text does not say who ran them.
    hint: Look at the details about what was served.
    why: Even a cheap lunch might include sauce shipped from Spain.
  - id: e9
    passage: g6-orchard-frost
    type: pairing
    ask: Match each inference with its evidence.
    pairs:
      Aunt Ro works through pain.: One footstep is heavy and one is careful.
      Anselm starts to take charge.: He runs ahead to the thermometers.
      Low ground is the riskiest.: The centers in the hollow are black.
      Anselm wishes to stay.: He counts the blank squares twice.
    hint: Ask what each detail would prove by itself.
    why: The steps reveal injury, the running shows initiative, the black centers show damage, and the second count shows a wish for more days.
  - id: e10
    passage: g6-maathai
    type: selection
    ask: Besides keeping trees alive, what can you infer that the payment rule did?
    right: It taught growers to be patient.
    wrong:
      It made careful records necessary.: The text does not discuss keeping records.
      It favored hardy kinds of trees.: The text does not compare kinds of trees.
      It led growers to trade advice.: The text does not show growers advising one another.
    hint: Think about when the money arrived.
    why: The reward was months away, so earning meant learning to wait.
  - id: e11
    passage: g6-tide-poem
    type: selection
    ask: What does the music most likely bring back to the grandmother?
    right: her last night at home
    wrong:
      her sister’s wedding: The poem mentions no sister or wedding.
      her father’s playing: The poem does not say who played the fiddle.
      her first dance contest: The poem mentions no judges or prizes.
    hint: Look at what awaits the girl of sixteen.
    why: The girl dances with her ship due at dawn, so she is about to leave.
  - id: e12
    passage: g6-tardigrades
    type: selection
    ask: What does the author conclude from the space experiment?
    right: A short test says little about long trips.
    wrong:
      Surviving is not the same as staying healthy.: The author says nothing about the health of those that revived.
      A skill for Earth can work elsewhere.: The author draws no link between life in moss and life in orbit.
      News reports can leave out half the story.: The author does not discuss news of this experiment.
    hint: Read the author’s comment after the results.
    why: The author calls ten days a blink beside a journey between planets.
  - id: e13
    passage: g6-counter
    parts:
      - type: selection
        ask: What can you infer about the clerk at the end?
        right: He is embarrassed before his coworkers.
        wrong:
          He is still quite new to his job.: Nothing shows how long he has worked there.
          He has heard this complaint before.: He has to read the papers to discover the problem.
          He is reminded of his own mother.: Nothing in the story points to his family.
      - type: selection
        ask: Which detail best supports your answer to Part A?
        right: He glances at the nearby windows.
        wrong:
          He reaches for a training manual.: He reads only her sheets and the list.
          He opens a drawer full of letters.: He opens no drawer in the story.
          He touches a framed photograph.: No photograph appears at his window.
    hint: Watch what he does just before he apologizes.
    why: He sees that the clerks on either side have stopped typing to listen, and he turns pink.
  - id: e14
    passage: g6-frost-stage
    parts:
      - type: selection
        ask: What can you infer about why Anselm objects to leaving the hollow?
        right: He thinks that people should keep their word.
        wrong:
          He has grown fond of those particular trees.: He speaks of the fruit, but not of any liking for those trees.
          He thinks that his aunt gives up too easily.: He never says that there is a way to save everything.
          He fears that the loss will be his fault.: Aunt Ro takes the blame, and he claims none of it.
      - type: selection
        ask: Which detail best supports your answer to Part A?
        right: He brings up a handshake.
        wrong:
          He brings up a day that he spent there.: He recalls no earlier time in the hollow.
          He brings up a can that is still full.: The only can in the play is empty.
          He brings up his slow start that night.: He does not mention having stayed in bed.
    hint: Find his protest, and ask what he chooses to remind her of.
    why: Anselm protests that the peaches are promised and that she “shook hands on it.” What troubles him is breaking an agreement.
allow: [ Yusuf ]
