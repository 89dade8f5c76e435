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
    right: to explain how workers make crayons
    wrong:
      to teach you to make crayons at home: The steps use workers and a machine.
      to tell how the first crayons were made: The text does not tell about long ago.
    hints:
      - Read the headings.
      - Who does each step?
    why: It explains each step that workers and machines take.
  - id: a2
    passage: g2-let-dogs-work
    type: selection
    ask: What does the author want you to do when you see a guide dog?
    right: greet the person, not the dog
    wrong:
      ask first, and then pet the dog: The author says to leave working dogs alone.
      step aside, and do not speak: The author wants you to say hello.
    hints:
      - Read the last paragraph.
      - Find “So when you see.”
    why: The author says to say hello to the person and let the dog work.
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
    right: How can you study a flake?
    wrong:
      How fast does a flake fall?: The text does not tell how fast.
      Why does a flake look white?: The text does not tell about its color.
    hint: Look for the answer to each question.
    why: The last paragraph tells how to catch a flake and look at it.
  - id: e4
    passage: g2-let-dogs-work
    type: selection
    ask: What does the author tell to show that petting is a problem?
    right: Juno once missed a step.
    wrong:
      Juno once walked into a street.: The author does not tell about a street.
      Juno once followed a stranger.: A man patted her, but she did not follow him.
    hint: Read paragraph 2.
    why: A man patted Juno, she missed a step, and the aunt almost fell.
  - id: e5
    passage: g2-wright-brothers
    type: selection
    ask: What is the author’s purpose?
    right: to tell how two men learned to fly
    wrong:
      to explain what keeps a plane up: The text does not explain that.
      to describe one short flight in full: Only the last paragraph is about flying the plane.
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
    right: how animals get by in a hot place
    wrong:
      how animals stay warm on cold nights: The text is about heat, not cold.
      how plants bloom when the sun sets: The text does not tell about flowers.
    hint: What is true in every paragraph?
    why: The text tells how two animals eat and keep cool in the desert.
  - id: e8
    passage: g2-let-dogs-work
    type: selection
    ask: What reason does the author give for not giving treats?
    right: The dog starts looking for more.
    wrong:
      The dog may get too sick to work.: The author does not tell about getting sick.
      The dog stops obeying its owner.: The author says it stops watching the path.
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
    ask: The author says deserts can look empty by day. What reason is given?
    right: The ground is too hot.
    wrong:
      Hawks can spot animals then.: The text does not tell about hawks.
      Animals match the color of sand.: The text does not tell about their color.
    hint: Read the next sentence.
    why: The sand is too hot for small feet.
  - id: e11
    passage: g2-snow
    type: selection
    ask: What reason is given for flakes looking different?
    right: Each takes its own path.
    wrong:
      Each starts on its own speck.: That is not the reason the author gives.
      Each melts a bit as it falls.: The text does not say that.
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
    ask: Why does the author tell about Juno at home?
    right: so you will not feel sad for her
    wrong:
      to show that she is always at work: At home she gets hugs.
      to show how she learned her job: The author does not tell about training.
    hint: Read the start of the last paragraph.
    why: Juno gets hugs at home, so you need not feel sorry for her.
  - id: e14
    passage: g2-guide-dogs
    type: selection
    ask: Which detail does the author give to show that guide dogs keep people safe?
    right: They will not go if a car is coming.
    wrong:
      They stop for branches that hang low.: The text does not tell about branches.
      They can find the way out of a store.: Pups visit stores just to get used to them.
    hint: Check each detail in the text.
    why: The dog learns not to obey if a car is coming.
