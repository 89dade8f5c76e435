id: g1-word-groups
name: Sort words and solve riddles
strand: language
chapter: Bigger Words
order: 12
standards: [L.1.5.a, L.1.5.b, L.1.5.c]
demo:
  - tell: Things that are alike make a **group**. These are all birds.
    picture: <duck> <owl> <parrot>
  - tell: To tell what a word means, name its group. Then tell what is special about it.
    show: A duck is a **bird** that **quacks**.
    picture: <duck>
  - tell: A riddle works the same way. The answer must fit both clues.
    show: I am a bird. I hoot.
    reveal:
      What am I?: An owl.
assisted:
  - id: a1
    type: selection
    ask: Solve the riddle.
    text: I am a fruit. I am yellow.
    right: <banana>
    wrong:
      <strawberry>: That is a fruit, but it is red.
      <taxi>: That is yellow, but it is not a fruit.
    hints:
      - First find the fruits.
      - Now check their colors.
    why: A **banana** is a yellow fruit.
  - id: a2
    type: multi_media_drag_drop
    ask: Sort the pictures.
    groups:
      Clothes: [<coat>, <socks>]
      Food: [<pizza>, <carrot>]
    hints:
      - Pick one picture.
      - Do you wear it, or do you eat it?
    why: You wear a coat and socks. You eat pizza and carrots.
exercises:
  - id: e1
    type: selection
    ask: Which one goes in this group?
    picture: <drum> <guitar> <violin>
    right: <trumpet>
    wrong:
      <hammer>: A hammer is loud, but it is a tool.
      <soccer-ball:ball>: You play with a ball, but it makes no music.
    hint: What do you do with a drum, a guitar and a violin?
    why: A **trumpet** is for making music, too.
  - id: e2
    type: selection
    ask: Solve the riddle.
    text: I am a big cat. I have stripes.
    right: <tiger>
    wrong:
      <zebra>: A zebra has stripes, but it is not a cat.
      <lion>: A lion is a big cat with no stripes.
    hint: Find the big cats first. Then look for stripes.
    why: A **tiger** is a big cat with stripes.
  - id: e3
    type: selection
    ask: Which place is cozy?
    right: <bed:a warm bed>
    wrong:
      <snow-capped-mountain:a snowy mountain>: That place is cold and windy.
      <motorway:a busy road>: That place is loud and not safe.
    hint: Where would you like to curl up?
    why: A **warm bed** is soft and snug, so it is cozy.
  - id: e4
    type: multi_media_drag_drop
    ask: Sort the pictures.
    groups:
      Tools: [<wrench>, <carpentry-saw:saw>]
      Toys: [<yo-yo>, <teddy-bear>]
    hint: Is it for work or for play?
    why: A wrench and a saw are tools. A yo-yo and a teddy bear are toys.
  - id: e5
    type: selection
    ask: What is this group called?
    picture: <ant> <honeybee> <lady-beetle>
    right: insects
    wrong:
      reptiles: Reptiles are animals like snakes and lizards.
      birds: Birds have feathers, and these animals do not.
    hint: Count the legs on each one. What do we call small animals with six legs?
    why: Ants, bees and ladybugs all have six legs. They are **insects**.
  - id: e6
    type: selection
    ask: Solve the riddle.
    text: I am a bird. I swim, but I cannot fly.
    right: <penguin>
    wrong:
      <swan>: A swan swims, but it can fly, too.
      <dolphin>: A dolphin swims, but it is not a bird.
    hint: Find the birds first. Then ask which one cannot fly.
    why: A **penguin** is a bird that swims and cannot fly.
  - id: e7
    type: selection
    ask: Which word does not belong with the others?
    right: round
    wrong:
      purple: Purple is a color, and so is one other word.
      green: Green is a color, and so is one other word.
    hint: Two of them could be names of crayons.
    why: '**Round** is a shape word. The others are colors.'
  - id: e8
    type: multi_selection
    ask: Tap three things that are sharp.
    right: [<scissors>, <cactus>, <sewing-needle:needle>]
    wrong:
      <sponge>: A sponge is soft.
      <balloon>: A balloon is smooth and round.
    hint: Which ones could poke or cut?
    why: Scissors, a cactus and a needle are all **sharp**.
  - id: e9
    type: dynamic_selection
    ask: Which group word fits?
    text: A rose is a ___ with thorns.
    picture: <rose>
    right: flower
    wrong:
      vegetable: A rose is not like a carrot or a bean.
      tool: You do not fix things with a rose.
    hint: Tulips and daisies are in the same group.
    why: A rose is a **flower** with thorns.
  - id: e10
    type: pairing
    ask: Match each clue to its picture.
    pairs:
      a ride with wings: <airplane>
      a ride on tracks: <locomotive:train>
      a ride with pedals: <bicycle:bike>
    hint: They are all rides. What is special about each?
    why: A plane has wings, a train runs on tracks, and a bike has pedals.
  - id: e11
    type: clickable_text
    ask: Tap the word that names the whole group.
    pick: '{Milk} and {juice} are {*drinks}.'
    wrong:
      Milk: That is just one thing in the group.
      juice: Juice is in the group, but milk is not juice.
    hint: Which word tells about both of the others?
    why: '**Drinks** is the name of the group.'
  - id: e12
    type: text_drag_and_sort
    ask: Sort the words into three groups.
    groups:
      Body: [elbow, chin]
      Weather: [fog, wind]
      Family: [aunt, brother]
    hint: Start with the ones you can point to on yourself.
    why: Elbow and chin are body parts, fog and wind are weather, and an aunt and a brother are family.
  - id: e13
    type: selection
    ask: Which one best tells what a boot is?
    right: a tall shoe
    wrong:
      a brown thing: Many things are brown, and some boots are not.
      a warm hat: A hat goes on your head, so a boot is not in that group.
    hint: Name the group, and then what is special.
    why: A boot is in the **shoe** group, and it is **tall**.
  - id: e14
    type: text_drag_drop
    ask: Tell what a calf is. Fill both gaps.
    fill: A calf is a farm {*animal} that says {*moo}.
    wrong:
      plant: A calf does not grow from a seed.
      oink: That is what a pig says.
    hint: A calf’s mother gives us milk.
    why: A calf is a farm **animal** that says **moo**.
