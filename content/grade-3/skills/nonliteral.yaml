id: g3-nonliteral
name: Tell literal from nonliteral meanings
strand: language
chapter: What Words Mean
order: 25
standards: [L.3.5.a]
demo:
- tell: '**Literal** words mean exactly what they say.'
  show: The baby **took steps** across the rug.
- tell: '**Nonliteral** words mean something else.'
  show: Our town **took steps** to clean the lake.
  reveal:
    Did the town walk?: No. It did things to solve a problem.
- tell: If the exact meaning makes no sense, use the other words to find one that does.
  show: I studied hard, so the quiz was **a piece of cake**.
  reveal:
    What was the quiz like?: It was easy. “Studied hard” is the clue.
assisted:
- id: a1
  type: selection
  text: These boxes are heavy. Can you **give me a hand**?
  ask: What does the speaker want?
  right: some help with carrying
  wrong:
    a round of clapping: That would not move the boxes.
    a handshake: That would not solve the problem.
  hints: [What is the speaker’s problem?, What could a friend do about it?]
  why: To give someone a hand is to help.
- id: a2
  type: selection
  ask: Which sentence is literal?
  right: The ice on the pond melted.
  wrong:
    Her smile melted my heart.: A heart does not really melt.
    My worries melted away.: Worries are not made of ice.
  hints: [Picture each one really happening., Which thing can truly turn to liquid?]
  why: Ice really does melt.
exercises:
- id: e1
  type: selection
  text: It is ten o’clock, and I am yawning. Time to **hit the hay**.
  ask: What will the speaker do?
  right: go to bed
  wrong:
    feed the horses: There is no real hay.
    get some exercise: Yawning points to something else.
  hint: Notice the yawning.
  why: “Hit the hay” means go to bed.
- id: e2
  type: text_drag_and_sort
  ask: Sort the sentences.
  groups:
    Literal: [The crow flew away., I dropped my fork.]
    Nonliteral: [The summer flew by., I dropped a hint.]
  hint: Could you take a photo of it happening?
  why: Crows really fly, and forks really drop. Summers and hints do not.
- id: e3
  type: selection
  text: Tell me your news. I am **all ears**.
  ask: What do the bold words mean?
  right: ready to listen closely
  wrong:
    hurt by the noise: Nothing is too loud.
    too busy to talk: The speaker asks for the news.
  hint: What are ears for?
  why: Someone who is all ears is eager to listen.
- id: e4
  type: clickable_text
  ask: Choose the word that is not meant literally.
  pick: The {red} {leaves} {*danced} across the {yard}.
  wrong:
    red: Leaves can really be red.
    leaves: These are real leaves.
    yard: This is a real place.
  hint: What can leaves not really do?
  why: “Danced” means that the wind moved them about.
- id: e5
  type: pairing
  ask: Match each saying with its meaning.
  pairs:
    hold your horses: wait a moment
    zip your lip: stay quiet
    hit the books: study hard
    hang in there: keep trying
  hint: Picture each one, and think about when people say it.
  why: Each saying paints a picture of its meaning.
- id: e6
  type: selection
  text: The party was a secret until Max **spilled the beans**.
  ask: What did Max do?
  right: He told someone about the party.
  wrong:
    He dropped the party food.: That would not end a secret.
    He forgot to come.: That would not end a secret either.
  hint: What stopped being true after Max did this?
  why: To spill the beans is to tell a secret.
- id: e7
  type: dynamic_selection
  ask: Which saying fits?
  text: Ria has a cough and a fever. She is ___.
  right: under the weather
  wrong:
    over the moon: This means very happy.
    on the ball: This means quick and alert.
  hint: You need a saying that means “sick.”
  why: “Under the weather” means not feeling well.
- id: e8
  type: markdown_clickable_text
  ask: Choose the nonliteral sentence.
  pick: '{We got home from camp on Sunday.} {*I had a mountain of laundry.} {It filled the washer three times.}'
  wrong:
    We got: This means just what it says.
    It filled: This could really happen.
  hint: Which one makes something sound bigger than it could be?
  why: The “mountain” is really a big pile.
- id: e9
  type: selection
  text: Jon was going to try the high dive, but he **got cold feet** and climbed down.
  ask: What happened to Jon?
  right: He became too scared to do it.
  wrong:
    He found the water too chilly.: He never got in the water.
    He hurt his toes.: The words are not about real feet.
  hint: Why might someone climb down from a high board?
  why: To get cold feet is to lose your nerve.
- id: e10
  type: table_with_dropdown
  ask: How is the bold word used?
  columns: [Sentence, Use]
  choices: [literal, nonliteral]
  rows:
    The lamp is **bright**.: literal
    What a **bright** idea!: nonliteral
    She gave me an **icy** look.: nonliteral
    The steps are **icy**.: literal
  hint: Is there real light or real ice?
  why: Lamps give light and steps freeze. A bright idea is smart, and an icy look is unfriendly.
- id: e11
  type: selection
  ask: In which sentence is **in the same boat** nonliteral?
  right: We both lost our homework, so we are in the same boat.
  wrong:
    We rowed across the lake in the same boat.: They are really rowing.
    Dad and I sat in the same boat and fished.: They are really sitting in one.
  hint: Find the sentence with no real boat.
  why: There, it means having the same problem.
- id: e12
  type: text_drag_drop
  ask: Put each saying where it fits.
  fill: I told a joke to {*break the ice} with the new girl. We played until dark, and then we had to {*call it a day}.
  wrong:
    lose my head: This means to panic.
  hint: One saying is about starting, and one is about stopping.
  why: To break the ice is to get people talking. To call it a day is to stop.
- id: e13
  type: selection
  text: Mom said, “Keep an eye on the soup.” Little Eddie looked worried and covered his eyes.
  ask: What is Eddie’s mistake?
  right: He took the words literally.
  wrong:
    He thought the soup was already done.: That would not make him cover his eyes.
    He did not hear her.: He reacts to what she says.
  hint: What does Eddie think he has to do?
  why: Mom means “watch the soup,” but Eddie thinks she means a real eye.
- id: e14
  type: selection
  text: Lu joined band, soccer and chess club in one week. She **bit off more than she could chew**.
  ask: What does this tell you about Lu?
  right: She took on too many things at once.
  wrong:
    She had to eat in a big hurry.: The saying is not about food here.
    She bragged about her skills.: She does not say anything.
  hint: Think about how a mouthful can be like a busy week.
  why: The saying means trying to do more than you can handle.
allow: [nonliteral, Nonliteral]
