id: g3-compare-stories
name: Compare stories about the same characters
strand: reading
chapter: Read Side by Side
order: 29
standards: [ RL.3.9 ]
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
    passage: [ g3-the-missing-mittens, g3-the-midnight-bell ]
    ask: How are the two mysteries alike?
    right: Ida blames the wrong thing at first.
    wrong:
      A trap helps to find the answer.: Ida sets a trap in just one story.
      A grown-up gives an important clue.: Just Uncle Ray does that, in one story.
    hints:
      - Check each choice in the mitten story.
      - Now check it in the bell story. It must fit both.
    why: Ida blames a squirrel in one story and the wind in the other. She is wrong both times.
  - id: a2
    type: selection
    passage: [ g3-tiger-and-persimmon, g3-tiger-goes-fishing ]
    ask: Besides being easy to fool, what is Tiger like in both tales?
    right: clumsy
    wrong:
      lazy: He works hard for his supper, even staying up all night.
      fussy: He never turns down a food or complains about small things.
    hints:
      - Look at how Tiger moves.
      - Find something that happens in both tales.
    why: He falls over a jar in one tale and over his own paws in the other.
exercises:
  - id: e1
    type: selection
    passage: [ g3-the-missing-mittens, g3-the-backward-sign ]
    ask: What does Ida do in both stories?
    right: She draws something.
    wrong:
      She counts something.: She counts in only one story.
      She measures something.: She does not measure in either story.
    hint: Look at how Ida works on each case.
    why: She draws a track in one story and sketches the stand in the other.
  - id: e2
    type: selection
    passage: [ g3-the-missing-mittens, g3-the-midnight-bell ]
    ask: How are the settings of the two mysteries alike?
    right: Both are near a pond.
    wrong:
      Both are on a hill.: Neither story mentions a hill.
      Both are next to woods.: Neither story mentions woods.
    hint: Look at where the tracks lead in each story.
    why: The shed is beside a pond, and the hoofprints lead past a pond.
  - id: e3
    type: selection
    passage: [ g3-tiger-and-persimmon, g3-tiger-goes-fishing ]
    ask: What does Tiger brag about in both tales?
    right: his stripes
    wrong:
      his claws: Claws are scary, but he never talks about them.
      his roar: He does roar once, but he never brags about it.
    hint: Read Tiger’s first words in each tale.
    why: He says that everyone fears his stripes and that they make him king.
  - id: e4
    type: text_drag_and_sort
    passage: [ g3-the-missing-mittens, g3-the-midnight-bell ]
    ask: Sort the events.
    groups:
      Missing Mittens: [ Teo gives something away. ]
      Midnight Bell: [ Ida sets a trap. ]
      Both: [ The cousins follow tracks., Teo makes a wild guess. ]
    hint: Check each event in both stories before you place it.
    why: Both have tracks and a wild guess. The mitten gift and the flour trap happen once each.
  - id: e5
    type: selection
    passage: [ g3-the-midnight-bell, g3-the-backward-sign ]
    ask: Besides making a wild guess, what does Teo do in both stories?
    right: He whistles.
    wrong:
      He trips.: Teo falls over a bucket, but only in the bell story.
      He chases an animal.: Teo races after a beagle, but only in the lemonade story.
    hint: Read what Teo does just before each wild guess.
    why: In both stories, Teo whistles and then makes his guess.
  - id: e6
    type: table_with_dropdown
    passage: [ g3-tiger-and-persimmon, g3-tiger-goes-fishing ]
    ask: In which tale does each thing happen?
    columns: [ Event, Tale ]
    choices: [ Persimmon, Fishing, both ]
    rows:
      Tiger runs away.: Persimmon
      Tiger cannot move.: Fishing
      Tiger gets no food.: both
    hint: Look at how each tale ends.
    why: He flees the persimmon, gets stuck while fishing, and stays hungry both times.
  - id: e7
    type: selection
    passage: [ g3-the-missing-mittens, g3-the-midnight-bell ]
    ask: What is hard for Ida in both stories?
    right: saying that she was wrong
    wrong:
      going into the dark: The dark bothers her in only one story.
      getting close to animals: She never backs away from an animal.
    hint: Read the end of each story.
    why: She needs three tries to admit one mistake, and she mumbles about the other.
  - id: e8
    type: selection
    passage: [ g3-the-midnight-bell, g3-the-backward-sign ]
    ask: How is the plot of “The Empty Stand” different?
    right: Ida runs out of ideas.
    wrong:
      Teo’s first guess turns out to be right.: Teo guesses wrong in both stories.
      A person turns out to be playing a trick.: No one moved the sign on purpose.
    hint: Follow what each cousin tries in each story.
    why: Ida’s flour trap solves the bell case, but at the stand she is stuck.
  - id: e9
    type: selection
    passage: [ g3-tiger-and-persimmon, g3-tiger-goes-fishing ]
    ask: Tiger is fooled in both tales. What happens in just one of them?
    right: He blames himself.
    wrong:
      He promises to get even.: Tiger makes no such promise in either tale.
      He begs for help.: Tiger does not ask for help in either tale.
    hint: Read the end of each tale. What does Tiger know by then?
    why: After fishing, he asks, “Why did I want more?” In the other tale, he never sees that he made a mistake.
  - id: e10
    type: pairing
    passage: [ g3-the-missing-mittens, g3-the-backward-sign ]
    ask: Match each detail from “Missing Mittens” with the one that plays the same part in “Empty Stand.”
    pairs:
      Mittens vanish.: No customers come.
      Teo blames the mail carrier.: Teo blames lies.
      A cat is found in the shed.: A loose sign is found.
    hint: Look for the problem, the wrong guess and the answer.
    why: The vanished mittens and the missing customers are the problems. The mail carrier and the lies are Teo’s wrong guesses, and the cat and the sign are the answers.
  - id: e11
    type: selection
    passage: [ g3-tiger-and-persimmon, g3-tiger-goes-fishing ]
    ask: Which theme fits both tales?
    right: Admit it when you do not know.
    wrong:
      Stop when you have enough.: Tiger keeps asking for more in just the fishing tale.
      Watch out when someone praises you.: No one praises Tiger in the persimmon tale.
    hint: What does Tiger do when he hears of something new?
    why: Both times he is too proud to admit what he does not know.
  - id: e12
    type: selection
    passage: [ g3-the-missing-mittens, g3-the-midnight-bell ]
    ask: Which theme fits both stories?
    right: Those who cause trouble may mean no harm.
    wrong:
      A friend can help you face a fear.: Teo helps Ida with a fear in just the bell story.
      Being kind may mean giving something up.: Teo gives something up in just the mitten story.
    hint: Check each theme in both stories. Think about how each case is solved.
    why: The cat only wants a bed for her kittens, and the goat only wants salt. Neither one means any harm.
  - id: e13
    passage: [ g3-the-missing-mittens, g3-the-backward-sign ]
    parts:
      - type: selection
        ask: How has Teo changed by “The Empty Stand”?
        right: He can give himself good advice.
        wrong:
          He can make a sensible first guess.: Teo still guesses wildly that someone is spreading lies.
          He can wait without getting bored.: The story says that Teo was tired of standing still.
      - type: selection
        ask: Which part of “The Empty Stand” shows this?
        right: what he does at the corner
        wrong:
          what he says about the lemons: This is much like what he says about the mail carrier, so it shows no change.
          what he does when a dog goes by: He dashes off, just as he does in the mitten story.
    hint: Who stops Teo from running in each story?
    why: Ida has to tell him “Look first” in one story. In the other, he tells himself at the corner.
  - id: e14
    type: selection
    passage: [ g3-the-missing-mittens, g3-the-backward-sign ]
    ask: How is the ending of “The Empty Stand” different from the other ending?
    right: The cousins get a reward.
    wrong:
      Ida admits a mistake.: Ida does that at the end of the mitten story instead.
      Teo gives someone a gift.: Teo does that at the end of the mitten story instead.
    hint: In each story, read what happens after the answer is found.
    why: Mrs. Chen pours the cousins two free cups. No one rewards them in the mitten story.
