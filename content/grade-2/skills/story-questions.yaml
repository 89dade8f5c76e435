id: g2-story-questions
name: Find answers in words and pictures
strand: reading
chapter: Stories and Fables
order: 7
standards:
  - RL.2.1
  - RL.2.7
  - RL.2.10
demo:
  - tell: Good readers ask who, what, where, when, why and how.
    show: Sam hid in the shed because it was raining.
  - tell: A **where** question asks for a place. Look back for one.
    show: Where did Sam hide? **In the shed.**
  - tell: A **why** question asks for a reason. Pictures can give clues, too.
    show: Sam hid in the shed because it was raining.
    reveal:
      Why did Sam hide?: It was raining.
assisted:
  - id: a1
    passage: g2-cold-lemonade
    type: selection
    ask: Where is the stand?
    right: by the bank
    wrong:
      by the pond: There is no pond in this story.
      by the school: There is no school in this story.
    hints:
      - Where asks for a place.
      - Read the second sentence.
    why: The second sentence says Odessa set up her stand by the bank.
  - id: a2
    passage: g2-pinata
    type: selection
    ask: Who helps Inés make the piñata?
    right: her sister
    wrong:
      her dad: Her dad is not in the story.
      her grandma: Her grandma is not in the story.
    hints:
      - Who asks for a person.
      - Read the second sentence.
    why: Her sister helps paste the newspaper.
exercises:
  - id: e1
    passage: g2-robot-whistle
    type: selection
    ask: Look at the picture on page 3. What gives Bolt his idea?
    right: a train
    wrong:
      a kettle: A kettle can whistle, but it is not on that page.
      a bird: The ducks are on page 2. They do not give him the idea.
    hint: Match the picture to a word on that page.
    why: The picture shows a train, and the words say that Bolt thought about one.
  - id: e2
    passage: g2-ninth-floor
    type: selection
    ask: When does Imani move?
    right: in March
    wrong:
      in May: That month starts the same way. Look at the word again.
      in April: The story names a different month.
    hint: Read the first sentence.
    why: The first sentence says that they moved in March.
  - id: e3
    passage: g2-cold-lemonade
    type: selection
    ask: What does Odessa want to buy?
    right: a book
    wrong:
      a kite: The day is windy, but no kite is in the story.
      a ball: Felix names the park, but no ball is in the story.
    hint: Read the first sentence.
    why: She needs six dollars for a book.
  - id: e4
    picture: <tent> <crescent-moon>
    type: selection
    ask: Use the pictures. Where is Ana?
    text: Ana zipped the door and lay down.
    right: at a campsite
    wrong:
      in her bedroom: A bedroom door does not have a zipper.
      on a night train: It is night, but the pictures do not show a train.
    hint: Look at both pictures. Which one has a door that zips?
    why: Ana is at a campsite. The picture shows a tent, and a tent door zips.
  - id: e5
    passage: g2-pinata
    type: selection
    ask: How long does the piñata take to make?
    right: five days
    wrong:
      three days: It takes longer than three days.
      four days: It takes longer than four days.
    hint: Read the end of paragraph 1.
    why: It takes her five days to finish.
  - id: e6
    passage: g2-anansi-drum
    type: selection
    ask: Look at the picture on page 2. Who plans the feast?
    right: Monkey
    wrong:
      Elephant: Elephant plays the drum on page 3.
      Lizard: Lizard helps dig, but is not in the picture.
    hint: Turn to page 2. Match the picture to a name there.
    why: The picture shows Monkey, and the words say that Monkey planned a feast.
  - id: e7
    passage: g2-robot-whistle
    type: pairing
    ask: Match each question to its answer.
    pairs:
      Who is the puppy?: Pickle
      Who is the robot?: Bolt
      Who gives the robot a tip?: Wen
    hint: Find each name on pages 1 and 2.
    why: Bolt walks Pickle, and Wen tells him to make a new sound.
  - id: e8
    type: markdown_clickable_text
    ask: Tap the words that tell **when**.
    pick: '{My sister} {fed the goats} {*before school}.'
    wrong:
      My sister: These words tell who did it, not when.
      fed the: These words tell what she did, not when.
    hint: Look for a time.
    why: “Before school” names a time, so it tells when.
  - id: e9
    passage: g2-ninth-floor
    type: selection
    ask: Who helps Imani find the garden?
    right: her mom
    wrong:
      her dad: Her dad is not in the story.
      her brother: Jules does not go up with her.
    hint: Who follows the prints with her?
    why: She gets Mom, and they follow the prints.
  - id: e10
    picture: <birthday-cake> <dog>
    type: selection
    ask: Use the pictures. Why did Dad gasp?
    text: Dad saw crumbs and a wagging tail. He gasped.
    right: The dog ate the cake.
    wrong:
      The cat ate the bread.: The pictures do not show a cat or bread.
      The dog ate the pizza.: Look at the food in the picture. It is not pizza.
    hint: Look at both pictures. What has a tail, and what leaves crumbs?
    why: The dog ate the cake. The wagging tail is the dog’s, and the crumbs are from the cake.
  - id: e11
    passage: g2-cold-lemonade
    type: selection
    ask: Why does Felix get a dollar?
    right: He washed the cups.
    wrong:
      He held the sign.: He does not hold the sign.
      He poured the drinks.: He does not pour the drinks.
    hint: Read the last paragraph.
    why: She pays him for washing the cups.
  - id: e12
    passage: g2-anansi-drum
    type: selection
    ask: Why does Anansi go under the table?
    right: to play a trick
    wrong:
      to steal some yams: He does not try to take food.
      to hear the talk: He is not there to listen.
    hint: Read page 3.
    why: Anansi creeps under the table to tie some tails together. That is a trick.
  - id: e13
    passage: g2-robot-whistle
    type: selection
    ask: Why does Bolt keep the screw?
    right: to use on wet days
    wrong:
      to bring him luck: The story does not say that the screw is lucky.
      to remember the day: It is a happy day, but he has a job for the screw.
    hint: Read the last sentence of the story.
    why: He keeps it to plug the hole in his elbow when it rains.
  - id: e14
    passage: g2-ninth-floor
    parts:
      - type: selection
        ask: How does Imani feel in the hall?
        right: curious
        wrong:
          homesick: She misses her yard the day before, while she sits on a box.
          cheerful: She does not smile until she is on the roof.
      - type: selection
        ask: Which detail shows this?
        right: She follows some prints.
        wrong:
          She thinks of her old yard.: That happens at the start of the story.
          She smiles and runs.: That happens at the end of the story.
    hint: Find the word “hall.” Read what comes next.
    why: She wonders about the mud and follows the prints, so she is curious.
