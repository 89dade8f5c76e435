id: g3-compare-stories
name: Compare stories about the same characters
strand: reading
chapter: Read Side by Side
order: 29
standards: [RL.3.9]
demo:
- tell: Stories in a series share characters. You can compare their settings, plots and themes.
  show: |
    **Story 1:** At the beach, Pip loses his pail. He asks a crab for help and finds it.
    **Story 2:** In the city, Pip loses his way. He asks a pigeon for help and gets home.
- tell: The **setting** is where and when. The **plot** is what happens.
  show: Pip loses a pail at the beach. Pip loses his way in the city.
  reveal:
    How are the plots alike?: Pip loses something and asks for help.
- tell: The **theme** is the lesson. If you say “both,” check that it is true of each story.
  reveal:
    What theme do both share?: It is smart to ask for help.
assisted:
- id: a1
  type: selection
  passage: [g3-the-missing-mittens, g3-the-midnight-bell]
  ask: How are the two mysteries alike?
  right: An animal turns out to be the cause.
  wrong:
    A trap helps to find the answer.: Ida sets a trap in just one story.
    A grown-up gives an important clue.: Just Uncle Ray does that, in one story.
  hints: [Find who took the mittens., Now find who rang the bell.]
  why: A cat took the mittens, and a goat rang the bell.
- id: a2
  type: selection
  passage: [g3-tiger-and-persimmon, g3-tiger-goes-fishing]
  ask: What is Tiger like in both tales?
  right: easy to fool
  wrong:
    easy to scare: He is scared in just one tale.
    quick to give up: He sits by the river all night.
  hints:
    - Find what Tiger believes in each tale.
    - Is it true?
  why: He believes that a fruit is a beast and that his tail can catch fish.
exercises:
- id: e1
  type: selection
  passage: [g3-the-missing-mittens, g3-the-backward-sign]
  ask: What does Ida do in both stories?
  right: She counts something.
  wrong:
    She draws something.: She draws in just the mitten story.
    She questions a grown-up.: She questions no grown-up in either story.
  hint: See what she does after she opens her notebook.
  why: She counts the toes of a track in one story and cups in the other.
- id: e2
  type: selection
  passage: [g3-the-missing-mittens, g3-the-midnight-bell]
  ask: How are the settings different?
  right: One is in winter, and one is in summer.
  wrong:
    One is in winter, and one is in the fall.: Look for the name of a season in the bell story.
    One is on a farm, and one is at a beach.: Neither story takes place at a beach.
  hint: Look for clues about the time of year.
  why: The mitten case has snow, and the bell case starts on a summer night.
- id: e3
  type: selection
  passage: [g3-tiger-and-persimmon, g3-tiger-goes-fishing]
  ask: How do both tales begin?
  right: Tiger boasts about himself.
  wrong:
    Tiger catches a smaller animal.: That happens in just one tale.
    Tiger goes down to a village.: That happens in just one tale.
  hint: Read each first paragraph.
  why: He says “Everyone fears me” in one tale and “I am the king” in the other.
- id: e4
  type: text_drag_and_sort
  passage: [g3-the-missing-mittens, g3-the-midnight-bell]
  ask: Sort the events.
  groups:
    Missing Mittens: [Teo gives something away.]
    Midnight Bell: [Ida sets a trap.]
    Both: [The cousins follow tracks., Teo makes a wild guess.]
  hint: Check each event in both stories before you place it.
  why: Both have tracks and a wild guess. The mitten gift and the flour trap happen once each.
- id: e5
  type: selection
  passage: [g3-the-midnight-bell, g3-the-backward-sign]
  ask: What does Teo do near the start of both stories?
  right: He makes a wild guess.
  wrong:
    He finds the first clue.: He speaks before he has any clues.
    He asks for help.: He does not ask anyone for help.
  hint: Read his first words in each.
  why: He blames pirates in one and liars in the other, with no proof.
- id: e6
  type: table_with_dropdown
  passage: [g3-tiger-and-persimmon, g3-tiger-goes-fishing]
  ask: In which tale does each thing happen?
  columns: [Event, Tale]
  choices: [Persimmon, Fishing, both]
  rows:
    Tiger runs away.: Persimmon
    Tiger cannot move.: Fishing
    Tiger gets no food.: both
  hint: Look at how each tale ends.
  why: He flees the persimmon, gets stuck while fishing, and stays hungry both times.
- id: e7
  type: selection
  passage: [g3-the-missing-mittens, g3-the-midnight-bell]
  ask: What is hard for Ida in both stories?
  right: going into the dark
  wrong:
    going near animals: Animals do not scare her.
    letting Teo help her: She takes his help in both stories.
  hint: Find where she stops or steps back.
  why: She backs away from the dark shed and stops at the black yard.
- id: e8
  type: selection
  passage: [g3-the-midnight-bell, g3-the-backward-sign]
  ask: How is the plot of “The Empty Stand” different?
  right: Teo finds the answer instead of Ida.
  wrong:
    Ida finds the answer instead of Teo.: Ida says that she is stuck.
    A person turns out to be playing a trick.: No one moved the sign on purpose.
  hint: Who finds the key clue in each story?
  why: Ida’s flour trap solves the bell case, but at the stand she is stuck.
- id: e9
  type: selection
  passage: [g3-tiger-and-persimmon, g3-tiger-goes-fishing]
  ask: Tiger is fooled in both tales. What is different?
  right: He is tricked on purpose in just one.
  wrong:
    He gets his supper in just one.: He gets no supper in either tale.
    He is fooled in cold weather in just one.: One tale is in winter, and one is on the coldest evening.
  hint: Does the mother know that Tiger is listening?
  why: Rabbit plans her trick, but the mother fools him by accident.
- id: e10
  type: pairing
  passage: [g3-the-missing-mittens, g3-the-backward-sign]
  ask: Match each detail from “Missing Mittens” with the one that plays the same part in “Empty Stand.”
  pairs:
    Mittens vanish.: No customers come.
    Teo blames the mail carrier.: Teo blames lies.
    A cat is found in the shed.: A loose sign is found.
  hint: Look for the problem, the wrong guess and the answer.
  why: Each story has a problem, a wrong guess from Teo and a discovery.
- id: e11
  type: selection
  passage: [g3-tiger-and-persimmon, g3-tiger-goes-fishing]
  ask: Which theme fits both tales?
  right: It is wise to admit what you do not know.
  wrong:
    It is wise to stop when you have enough.: This fits just the fishing tale.
    It is wise to face the things you fear.: Tiger is afraid in just one tale.
  hint: What does Tiger do when he hears of something new?
  why: Both times he is too proud to admit what he does not know.
- id: e12
  type: selection
  passage: [g3-the-missing-mittens, g3-the-midnight-bell]
  ask: Which theme fits both stories?
  right: Partners can have different strengths.
  wrong:
    Giving up something you love can feel good.: This fits just the mitten story.
    Grown-ups can learn a lot from children.: No grown-up is shown learning a lesson.
  hint: Think about what each cousin does well.
  why: In both, Ida’s careful thinking and Teo’s bravery work together.
- id: e13
  passage: [g3-the-missing-mittens, g3-the-backward-sign]
  parts:
  - type: selection
    ask: How has Teo changed by “The Empty Stand”?
    right: He can stop himself from rushing.
    wrong:
      He has quit making any wild guesses.: He still makes one.
      He enjoys standing still.: He gets tired of it.
  - type: selection
    ask: Which words in both stories help show this?
    right: “Look first”
    wrong:
      “green notebook”: The notebook is Ida’s.
      “said Teo”: This just tells who speaks.
  hint: Who stops Teo from running in each story?
  why: Ida has to tell him “Look first” in one story. In the other, he tells himself.
- id: e14
  type: selection
  passage: [g3-the-missing-mittens, g3-the-backward-sign]
  ask: How are the endings different?
  right: Ida does the writing in just one.
  wrong:
    Ida finds the answer alone in just one.: Teo helps in both stories.
    The cousins help someone in just one.: They help the cats in one and Mrs. Chen in the other.
  hint: Read the last paragraph of each.
  why: Ida writes “Case closed” herself in one, but she hands Teo the pencil in the other.
