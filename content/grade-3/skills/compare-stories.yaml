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
    Something has been stolen.: Nothing goes missing at the farm.
    A neighbor is to blame.: No neighbor appears.
  hints: [Find who took the mittens., Now find who rang the bell.]
  why: A cat took the mittens, and a goat rang the bell.
- id: a2
  type: selection
  passage: [g3-tiger-and-persimmon, g3-tiger-goes-fishing]
  ask: What is Tiger like in both tales?
  right: proud
  wrong:
    clever: He is fooled both times.
    fearless: He runs away in one tale.
  hints: [Read the first thing he says in each tale., What do those words show about him?]
  why: He brags that everyone fears him and that he is king.
exercises:
- id: e1
  type: selection
  passage: [g3-the-missing-mittens, g3-the-backward-sign]
  ask: What does Ida use in both stories?
  right: a notebook
  wrong:
    a flashlight: Teo uses that, in one story.
    a hammer: That is in just one story.
  hint: See what she does as each case begins.
  why: She opens her green notebook in both stories.
- id: e2
  type: selection
  passage: [g3-the-missing-mittens, g3-the-midnight-bell]
  ask: How are the settings different?
  right: One is in winter, and one is in summer.
  wrong:
    One is at school, and one is on a farm.: Neither story is at school.
    One is by the sea, and one is in the mountains.: Neither story takes place in the mountains.
  hint: Look for clues about the time of year.
  why: The mitten case has snow, and the bell case starts on a summer night.
- id: e3
  type: selection
  passage: [g3-tiger-and-persimmon, g3-tiger-goes-fishing]
  ask: What does Tiger want at the start of both tales?
  right: a meal
  wrong:
    a friend: He tries to befriend no one.
    a warm bed: He is not looking for rest.
  hint: Read each first paragraph.
  why: He is hungry in one tale and wants supper in the other.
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
  right: He guesses with no clues.
  wrong:
    He asks a grown-up a question.: Ida is the one who asks.
    He runs after his cap.: His cap is in just one story.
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
  right: going into a place that is dark
  wrong:
    getting close to animals: Animals do not bother her.
    waiting for clues: She is the patient one.
  hint: Find where she stops or steps back.
  why: She backs away from the dark shed and stops at the black yard.
- id: e8
  type: selection
  passage: [g3-the-midnight-bell, g3-the-backward-sign]
  ask: How is the plot of “The Empty Stand” different?
  right: Ida’s way of working does not solve it.
  wrong:
    The cousins give up before it is solved.: They do solve it.
    A grown-up finds the answer for the cousins.: Mrs. Chen does not find it.
  hint: Who finds the key clue in each story?
  why: Ida’s flour trap solves the bell case, but at the stand she is stuck.
- id: e9
  type: selection
  passage: [g3-tiger-and-persimmon, g3-tiger-goes-fishing]
  ask: Tiger is fooled in both tales. What is different?
  right: He is tricked on purpose in just one.
  wrong:
    He works out the trick by himself in just one.: He never sees through anything in time.
    He is fooled at night in just one.: Both happen at night.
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
  right: Being too proud can make you foolish.
  wrong:
    Wanting too much can trap you.: This fits just the fishing tale.
    Stealing leads to trouble.: Just one tale has a thief.
  hint: What does Tiger do when he hears of something new?
  why: Both times he is too proud to admit what he does not know.
- id: e12
  type: selection
  passage: [g3-the-missing-mittens, g3-the-midnight-bell]
  ask: Which theme fits both stories?
  right: Partners can have different strengths.
  wrong:
    Giving up something you love feels good.: This fits just the mitten story.
    Your first guess is often the best.: The first guesses are wrong.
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
  right: Ida writes in one and lets Teo write in the other.
  wrong:
    Teo gets a reward in one and gets scolded in the other.: No one scolds him at the end.
    The case is closed in one and left open in the other.: Both cases get solved.
  hint: Read the last paragraph of each.
  why: Ida writes “Case closed” herself in one, but she hands Teo the pencil in the other.
