id: g2-purpose-reasons
name: Find the author’s purpose and reasons
strand: reading
chapter: Fact Finders
order: 18
standards:
  - RI.2.6
  - RI.2.8
demo:
  - tell: Authors write for a **purpose**. They may explain, describe or try to change your mind.
    show: Everyone should wear a helmet.
  - tell: The author’s **point** is what they want you to believe. **Reasons** tell why.
    show: Wear a helmet. **It protects your head.**
  - tell: Ask “why?” to find a reason.
    show: Drink water. It helps you stay cool.
    reveal:
      What is the reason?: It helps you stay cool.
assisted:
  - id: a1
    passage: g2-crayons
    type: selection
    ask: Why did the author write this?
    right: to explain how something is made
    wrong:
      to tell which colors are the best: No color is picked.
      to teach you to draw: No one draws.
    hints:
      - Read the headings.
      - They are steps.
    why: It explains the steps of making crayons.
  - id: a2
    passage: g2-let-dogs-work
    type: selection
    ask: What does the author want you to do?
    right: leave working dogs alone
    wrong:
      give working dogs a snack: Snacks cause trouble.
      help train a puppy: No puppy is named.
    hints:
      - Read paragraph 1.
      - Find “I think.”
    why: The author says to leave guide dogs alone.
exercises:
  - id: e1
    type: selection
    ask: What is the purpose?
    text: Come to our book sale! You will love it!
    right: to get you to come
    wrong:
      to teach you to read: There is no lesson.
      to tell a tale: There is no story.
    hint: Look at the first word.
    why: It urges you to come.
  - id: e2
    type: markdown_clickable_text
    ask: Tap the reason.
    pick: '{We should walk to school.} {*Walking makes us strong.} {My school is brick.}'
    wrong:
      We should: This is the point.
      My school: This does not tell why.
    hint: Ask why we should walk.
    why: Getting strong is a reason to walk.
  - id: e3
    passage: g2-snow
    type: selection
    ask: Which question does the author answer?
    right: How do snowflakes form?
    wrong:
      Where does it snow the most?: No places are named.
      Why is snow white?: Color is not explained.
    hint: Think about the first two paragraphs.
    why: The text explains how flakes form.
  - id: e4
    passage: g2-let-dogs-work
    type: selection
    ask: Why is petting a problem?
    right: The dog may miss a danger.
    wrong:
      The dog may nip at a hand.: Juno never bites.
      The dog may get dirty.: Dirt is not named.
    hint: What happened to the aunt?
    why: Juno missed a step when patted.
  - id: e5
    passage: g2-wright-brothers
    type: selection
    ask: What is the author’s purpose?
    right: to tell how two men learned to fly
    wrong:
      to teach you how to build a glider: There are no directions.
      to describe a town: The town is one detail.
    hint: What is every paragraph about?
    why: It tells how the brothers came to fly.
  - id: e6
    type: selection
    ask: Which reason supports the point?
    text: Our class should get a fish.
    right: Fish are easy to care for.
    wrong:
      Fish tanks cost a lot to buy.: That is a reason not to.
      Some fish live at sea.: That does not tell why.
    hint: Which would make a teacher say yes?
    why: Easy care is a reason to get one.
  - id: e7
    passage: g2-desert-night
    type: selection
    ask: What does the author want to describe?
    right: how animals live in a hot place
    wrong:
      how people travel in a hot place: No people appear.
      how deserts are made: That is never told.
    hint: Who is the text about?
    why: It describes two desert animals.
  - id: e8
    passage: g2-let-dogs-work
    type: selection
    ask: Why should you not give treats?
    right: The dog starts hunting for more.
    wrong:
      The dog may get a stomachache.: The author does not say so.
      The dog will not eat its dinner.: Dinner is not named.
    hint: Read paragraph 3.
    why: It looks for snacks and not at the path.
  - id: e9
    type: text_drag_and_sort
    ask: Sort the reasons.
    groups:
      Plant more trees:
        - They give shade.
        - Birds nest in them.
      Ride more bikes:
        - They need no gas.
        - Pedaling is exercise.
    hint: Which point does it help?
    why: Trees give shade and nests. Bikes save gas and work your legs.
  - id: e10
    passage: g2-desert-night
    type: selection
    ask: The author says deserts look empty by day. What reason is given?
    right: The sand is too hot.
    wrong:
      The light is too bright.: Light is not named.
      The wind is strong.: Wind is not named.
    hint: Read the next sentence.
    why: Hot sand keeps small feet away.
  - id: e11
    passage: g2-snow
    type: selection
    ask: What reason is given for flakes looking different?
    right: Each takes its own path.
    wrong:
      Each lands at its own time.: Landing is not the cause.
      Each has its own color.: No colors are named.
    hint: Read before “That is why.”
    why: Each takes its own path through the cloud.
  - id: e12
    type: markdown_clickable_text
    ask: Tap the author’s main point.
    pick: '{Litter can hurt ducks.} {It also looks bad.} {*We must keep our pond clean.}'
    wrong:
      Litter can: This is a reason.
      It also: This is another reason.
    hint: Which one do the others support?
    why: Both reasons support keeping the pond clean.
  - id: e13
    passage: g2-let-dogs-work
    type: selection
    ask: Why does the author tell about hugs at home?
    right: to show that Juno gets love
    wrong:
      to show that Juno is spoiled: The author is not complaining.
      to show that Juno is shy: Hugs do not show that.
    hint: Read the sentence before.
    why: You need not feel sorry, because Juno is loved.
  - id: e14
    passage: g2-guide-dogs
    type: selection
    ask: Which detail shows that guide dogs keep people safe?
    right: They will not go if a car is coming.
    wrong:
      They live with a family for one year.: That is about growing up.
      They play when they get home.: That is about rest.
    hint: Think about danger.
    why: Refusing to go keeps the partner from a car.
