id: g1-reasons
name: Find reasons and connect facts
strand: reading
chapter: Finding Facts
order: 17
standards: [RI.1.8, RI.1.3]
demo:
  - tell: A writer often makes a **point**. It is what the writer wants you to think.
    show: You should wear a helmet.
    picture: <person-biking>
  - tell: A **reason** tells why. Listen for words like **because** and **so**.
    show: Wear a helmet **because it keeps your head safe**.
    reveal:
      What is the reason?: It keeps your head safe.
  - tell: Facts link up, too. One thing can make the next thing happen.
    show: Rain falls, **so** the road gets slippery.
    reveal:
      What makes the road slippery?: The rain.
assisted:
  - id: a1
    type: selection
    ask: Why does the writer like bikes?
    text: Bikes are great because they need no gas.
    picture: <bicycle>
    right: They use no gas.
    wrong:
      They go very fast.: The writer does not talk about speed.
      They are fun.: That may be true, but the writer does not say it.
    hints:
      - Listen for the word “because.”
      - The reason comes right after it.
    why: The writer’s reason is that bikes **need no gas**.
  - id: a2
    type: selection
    passage: g1-big-machines
    ask: Why do the workers stop?
    right: It is dark.
    wrong:
      It is windy.: The text does not talk about wind.
      It is lunchtime.: The text does not talk about lunch.
    hints:
      - Go to the part called Lifting.
      - Listen for the word “because.”
    why: The workers stop “because **it is dark**.”
exercises:
  - id: e1
    type: selection
    passage: g1-school-garden
    ask: The writer wants to help an animal. Which one?
    right: <bird>
    wrong:
      <honeybee:bee>: Gardens can help bees, but the writer does not name them.
      <butterfly>: The writer does not name butterflies.
    hint: Listen to the part that starts with “Also.”
    why: One reason is that a garden helps **birds**.
  - id: e2
    type: selection
    passage: g1-popcorn
    ask: In this text, what makes the corn get dry?
    right: <wind-face:wind>
    wrong:
      <sun>: The sun can dry things, but the text does not name it.
      <fire>: The farmers do not use a fire.
    hint: Listen to the sentence that starts with “Farmers.”
    why: Farmers let the **wind** dry the ears of corn.
  - id: e3
    type: selection
    ask: Why does the writer say fish are good pets?
    text: Fish are good pets. They are so quiet that they never wake you up.
    picture: <tropical-fish>
    right: They make no noise.
    wrong:
      They are pretty.: The writer does not talk about colors.
      They eat little.: The writer does not talk about food.
    hint: The reason is in the second sentence.
    why: The writer says that fish are quiet. That means **they make no noise**.
  - id: e4
    type: selection
    passage: g1-how-mail-travels
    ask: What happens just before the letter is sorted?
    right: A truck takes it.
    wrong:
      It goes in a bin.: The machine puts it there as it sorts, not before.
      It gets a stamp.: That happens earlier, before it goes in the mailbox.
    hint: Listen for the word “Next.”
    why: A **truck** takes the letter to be sorted.
  - id: e5
    type: markdown_clickable_text
    ask: Tap the reason to wash your hands.
    pick: '{You should wash your hands.} {*Soap gets rid of germs.} {Our sink is white.}'
    wrong:
      You should: This is the point. It does not tell why.
      Our sink: The color of a sink is not a reason to wash.
    hint: Which sentence tells why washing is good?
    why: We wash because **soap gets rid of germs**.
  - id: e6
    type: dynamic_selection
    passage: g1-penguin-parents
    ask: Which one does the text give a reason for?
    text: The text tells why ___.
    right: the father holds the egg
    wrong:
      there is just one egg: The text says there is one egg, but it does not tell why.
      there is no nest: The text says there is no nest, but it does not tell why.
    hint: Listen for the word “because.” What is that sentence about?
    why: The text tells why **the father holds the egg** on his feet. The ice would freeze it.
  - id: e7
    type: selection
    passage: g1-school-garden
    ask: What is the writer’s main point?
    right: We need a garden.
    wrong:
      We need more time outside.: The writer does not ask for more time.
      We need better snacks.: Snacks are part of just one reason.
    hint: The writer tells the main point in the first sentence. Listen to it again.
    why: Every reason tells why the school should have a **garden**.
  - id: e8
    type: ordering
    passage: g1-tadpoles
    ask: Put the steps in order.
    order: [It hatches., Back legs grow., Front legs grow., The tail is gone.]
    hint: Listen for “soon,” “next” and “then.”
    why: A tadpole hatches, grows back legs, grows front legs, and loses its tail.
  - id: e9
    type: selection
    passage: g1-big-machines
    ask: Why does this digger go slowly?
    right: The hill is steep.
    wrong:
      The mud is deep.: The text names mud, but it gives a different reason for going slowly.
      The load is heavy.: The text does not say that its load is heavy.
    hint: Listen for the word “because” in the part called Digging.
    why: It goes slowly “because **the hill is steep**.”
  - id: e10
    type: selection
    passage: g1-popcorn
    ask: Some kernels do not pop. What reason does this text give?
    right: They have a crack.
    wrong:
      They are too dry.: That can happen, but this text gives a different reason.
      They are too cold.: The text does not say that any kernels stay cold.
    hint: Listen to the last two sentences.
    why: They **have a crack**, so the steam leaks out.
  - id: e11
    type: pairing
    passage: g1-shadows
    ask: Match each fact to what it makes.
    pairs:
      The sun is low.: a long shadow
      The sun is high.: a short shadow
      A tent blocks the sun.: cool shade
    hint: Find each fact in the text. Listen to what comes with “so” or “because.”
    why: Low sun makes long shadows, high sun makes short ones, and a tent makes shade.
  - id: e12
    type: multi_selection
    passage: g1-school-garden
    ask: Tap the three reasons that the writer gives for a garden.
    right: [It gives food., It helps birds., It helps us learn.]
    wrong:
      It makes the yard pretty.: The writer does not talk about looks.
      It smells nice.: The writer does not talk about smells.
    hint: Each reason has its own part. Listen after “First,” “Also” and “Last.”
    why: A garden gives food, helps birds, and helps kids learn.
  - id: e13
    type: selection
    passage: g1-penguin-parents
    ask: In this text, how are the mother and father alike?
    right: Both go off to eat.
    wrong:
      Both huddle with others.: The text says that only about the fathers.
      Both warm the egg.: The mother is away at sea then.
    hint: Listen to the end of the first part, and the end of the last part.
    why: They take turns, but **both go off to eat**. The mother goes first, and the father goes later.
  - id: e14
    passage: g1-school-garden
    parts:
      - type: selection
        ask: What do some kids say about a garden?
        right: There is no room.
        wrong:
          It is too much work.: No one in the text talks about work.
          It costs a lot.: No one in the text talks about money.
      - type: selection
        ask: What does the writer say back?
        right: A spot by the gym is empty.
        wrong:
          Our teachers can help dig.: The writer does not name teachers.
          Seeds are cheap.: The writer does not give a price.
    hint: Listen to the last part, and wait for the word “But.”
    why: Some kids say there is **no room**, but the writer knows an **empty spot**.
