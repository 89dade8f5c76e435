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
    ask: Why do workers wear hard hats?
    right: Things can fall.
    wrong:
      The sun is hot.: The text does not talk about the sun.
      It may rain.: The text does not talk about rain.
    hints:
      - Go to the part called Lifting.
      - Listen for the word “because.”
    why: They wear hard hats “because **things can fall**.”
exercises:
  - id: e1
    type: selection
    passage: g1-school-garden
    ask: The writer says a garden would help an animal. Which one?
    right: <honeybee:bee>
    wrong:
      <bird>: The writer does not name birds.
      <rabbit>: The writer does not name rabbits.
    hint: Listen to the part that starts with “Also.”
    why: One reason is that a garden helps **bees**.
  - id: e2
    type: selection
    passage: g1-popcorn
    ask: What makes the water in a kernel turn to steam?
    right: <fire:heat>
    wrong:
      <wind-face:wind>: The text does not tell about wind.
      <salt>: Salt only changes the taste.
    hint: Find the part about the hard shell. Listen to the sentence that starts with “When.”
    why: '**Heat** does it. When the kernel gets hot, the water turns to steam.'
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
      It rides on a plane.: That comes after it is sorted.
      A friend reads it.: That happens at the very end of its trip.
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
    ask: Finish the sentence with the reason from the text.
    text: The father holds the egg up so it will not ___.
    right: freeze
    wrong:
      roll away: The text does not say that the egg might roll.
      crack: The text does not say that it might break.
    hint: Go to the part called Keeping Warm. Listen to what comes after “because.”
    why: He holds the egg on his feet, because the ice would **freeze** it.
  - id: e7
    type: selection
    passage: g1-school-garden
    ask: What is the writer’s main point?
    right: We need a school garden.
    wrong:
      We need a bigger gym.: The gym only tells where the spot is.
      We need more snack time.: Snacks are part of just one reason.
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
    ask: Why does the digger have tracks?
    right: so it will not sink
    wrong:
      so it can climb: The text does not tell about hills.
      so it can go fast: The text does not tell about speed.
    hint: Listen for the word “so” in the part called Digging.
    why: Tracks keep the digger from **sinking** in the mud.
  - id: e10
    type: selection
    passage: g1-popcorn
    ask: Why do some kernels not pop?
    right: They are too dry.
    wrong:
      They are too small.: The text does not talk about their size.
      They are too wet.: Water is what helps them pop.
    hint: Listen to the last two sentences.
    why: They are **too dry** to make enough steam.
  - id: e11
    type: pairing
    passage: g1-shadows
    ask: Match each fact to what it makes.
    pairs:
      The sun is low.: a long shadow
      The sun is high.: a short shadow
      Leaves block the sun.: cool shade
    hint: Find each fact in the text. Listen to what comes with “so” or “because.”
    why: Low sun makes long shadows, high sun makes short ones, and leaves make shade.
  - id: e12
    type: multi_selection
    passage: g1-school-garden
    ask: Tap the three reasons that the writer gives for a garden.
    right: [It gives food., It helps bees., It helps us learn.]
    wrong:
      It makes the yard pretty.: The writer does not talk about looks.
      It smells nice.: The writer does not talk about smells.
    hint: Each reason has its own part. Listen after “First,” “Also” and “Last.”
    why: A garden gives food, helps bees, and helps kids learn.
  - id: e13
    type: selection
    passage: g1-penguin-parents
    ask: How are the mother and father alike?
    right: Both help their baby.
    wrong:
      Both build a nest.: These penguins have no nest.
      Both warm the egg.: The mother is away at sea then.
    hint: Think about the job that each one does.
    why: The father warms the egg and the mother brings fish, so **both help**.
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
