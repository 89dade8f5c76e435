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
    a round of clapping: Clapping would not move the heavy boxes.
    a handshake: A handshake would not make the boxes any lighter.
  hints: [What is the speaker’s problem?, What could a friend do about it?]
  why: To give someone a hand is to help. The speaker wants help carrying the heavy boxes.
- id: a2
  type: selection
  ask: Which sentence is literal?
  right: The ice on the pond melted.
  wrong:
    Her smile melted my heart.: A heart does not really melt. This means that the smile made me feel loving.
    My worries melted away.: Worries cannot really melt. This means that I stopped worrying.
  hints: [Picture each one really happening., Which thing can truly turn to liquid?]
  why: “The ice on the pond melted” is literal, because ice really does turn to water.
exercises:
- id: e1
  type: selection
  text: It is ten o’clock, and I am yawning. Time to **hit the hay**.
  ask: What will the speaker do?
  right: go to bed
  wrong:
    feed the horses: There is no real hay, and there are no horses here.
    get some exercise: Someone who is yawning at ten o’clock is too tired to exercise.
  hint: Notice the time and the yawning. What do people do then?
  why: “Hit the hay” means go to bed. The late hour and the yawning are the clues.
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
    hurt by the noise: Nothing is too loud. The speaker wants to hear more.
    too busy to talk: A busy person would not say, “Tell me your news.”
  hint: What are ears for?
  why: Someone who is “all ears” is ready to listen closely. The clue is “Tell me your news.”
- id: e4
  type: clickable_text
  ask: Choose the word that is not meant literally.
  pick: The {red} {leaves} {*danced} across the {yard}.
  wrong:
    red: Leaves can really be red.
    leaves: The leaves are real leaves, so this word means just what it says.
    yard: The yard is a real place, so this word means just what it says.
  hint: What can leaves not really do?
  why: Leaves cannot really dance. “Danced” means that the wind moved them about.
- id: e5
  type: pairing
  ask: Match each saying with its meaning.
  pairs:
    hold your horses: wait a moment
    zip your lip: stay quiet
    hit the books: study hard
    hang in there: keep trying
  hint: Picture each one, and think about when people say it.
  why: Holding your horses makes you wait, and a zipped lip stays quiet. To hit the books is to study hard, and to hang in there is to keep trying.
- id: e6
  type: selection
  text: The party was a secret until Max **spilled the beans**.
  ask: What did Max do?
  right: He told someone about the party.
  wrong:
    He dropped the party food.: There are no real beans, and dropping food would not give away a secret.
    He forgot to come.: Forgetting to come would not give away a secret.
  hint: What stopped being true after Max did this?
  why: To spill the beans is to tell a secret. The party stopped being a secret because Max told someone.
- id: e7
  type: dynamic_selection
  ask: Which saying fits?
  text: Ria has a cough and a fever. She is ___.
  right: under the weather
  wrong:
    over the moon: “Over the moon” means very happy, and nobody is happy about a fever.
    on the ball: “On the ball” means quick and alert, which is hard to be with a fever.
  hint: A cough and a fever mean that Ria is sick. Which saying do people use for that?
  why: “Under the weather” means not feeling well.
- id: e8
  type: markdown_clickable_text
  ask: Choose the nonliteral sentence.
  pick: '{We got home from camp on Sunday.} {*I had a mountain of laundry.} {It filled the washer three times.}'
  wrong:
    We got: People really do get home from camp, so this means just what it says.
    It filled: Laundry really could fill a washer three times.
  hint: Which one makes something sound bigger than it could be?
  why: “I had a mountain of laundry” is nonliteral. The “mountain” is really just a big pile.
- id: e9
  type: selection
  text: Jon was going to try the high dive, but he **got cold feet** and climbed down.
  ask: What happened to Jon?
  right: He became too scared to do it.
  wrong:
    He found the water too chilly.: He never got in the water.
    He hurt his toes.: The words are not about real feet.
  hint: Why might someone climb down from a high board?
  why: To get cold feet is to become too scared to do something. That is why Jon climbed down.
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
    We rowed across the lake in the same boat.: They are rowing a real boat, so the words are literal.
    Dad and I sat in the same boat and fished.: They are fishing from a real boat, so the words are literal.
  hint: Find the sentence with no real boat.
  why: The two who lost their homework are not in a real boat. There, “in the same boat” means having the same problem.
- id: e12
  type: text_drag_drop
  ask: Put each saying where it fits.
  fill: I told a joke to {*break the ice} with the new girl. We played until dark, and then we had to {*call it a day}.
  wrong:
    lose my head: To “lose my head” is to panic, and nobody panics here.
  hint: One saying is about starting, and one is about stopping.
  why: To break the ice is to get people talking. To call it a day is to stop.
- id: e13
  type: selection
  text: Mom said, “Keep an eye on the soup.” Little Eddie looked worried and covered his eyes.
  ask: What is Eddie’s mistake?
  right: He took the words literally.
  wrong:
    He thought the soup was already done.: That would not make him cover his eyes.
    He did not hear her.: Eddie looks worried as soon as she speaks, so he did hear her.
  hint: What does Eddie think he has to do?
  why: Mom means “watch the soup,” but Eddie thinks she means a real eye.
- id: e14
  type: selection
  text: Lu joined band, soccer and chess club in one week. She **bit off more than she could chew**.
  ask: What does this tell you about Lu?
  right: She took on too many things at once.
  wrong:
    She had to eat in a big hurry.: The sentence is about clubs and teams, not real food.
    She bragged about her skills.: Lu joins things, but she does not brag about them.
  hint: Think about how a mouthful can be like a busy week.
  why: To bite off more than you can chew is to try more than you can handle. Lu joined too many things at once.
allow: [nonliteral, Nonliteral]
