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
    right: by the bus stop
    wrong:
      by the school: No school is named.
      in the park: No park is named.
    hints:
      - Where asks for a place.
      - Read the second sentence.
    why: She sets it up by the bus stop.
  - id: a2
    passage: g2-pinata
    type: selection
    ask: Who makes the piñata?
    right: Inés
    wrong:
      Lalo: It is made for him.
      Beto: He holds the stick.
    hints:
      - Who asks for a person.
      - Read the start.
    why: Inés makes it for her cousin.
exercises:
  - id: e1
    passage: g2-robot-whistle
    type: selection
    ask: Look at the picture on page 3. What gives Bolt his idea?
    right: a kettle
    wrong:
      a train: No train is on that page.
      a bird: The ducks do not give him the idea.
    hint: Match the picture to a word on that page.
    why: The picture and words show a kettle.
  - id: e2
    passage: g2-ninth-floor
    type: selection
    ask: When does Imani move?
    right: in March
    wrong:
      in August: The story names another month.
      in May: May is not in the story.
    hint: Look for a month.
    why: The first sentence says March.
  - id: e3
    passage: g2-cold-lemonade
    type: selection
    ask: What does Odessa want to buy?
    right: a jump rope
    wrong:
      a soccer ball: The story has no ball.
      a paint set: The story has no paints.
    hint: Find what the six dollars are for.
    why: She needs money for a jump rope.
  - id: e4
    picture: <tent> <crescent-moon>
    type: selection
    ask: Use the pictures. Where is Ana?
    text: Ana zipped the door and lay down.
    right: at a campsite
    wrong:
      in her bedroom: Bedroom doors do not zip.
      on a night train: No train is shown.
    hint: What has a door that zips?
    why: The tent shows she is camping.
  - id: e5
    passage: g2-pinata
    type: selection
    ask: How long does the piñata take to make?
    right: five days
    wrong:
      four days: Four is the number of legs.
      two weeks: It takes less time.
    hint: Find the word “finish.”
    why: It takes her five days.
  - id: e6
    passage: g2-anansi-drum
    type: selection
    ask: Look at the picture on page 2. Who plans the feast?
    right: Elephant
    wrong:
      Monkey: Monkey plays music.
      Anansi: Anansi is resting.
    hint: Turn one page.
    why: Elephant is shown, and plans the feast.
  - id: e7
    passage: g2-robot-whistle
    type: pairing
    ask: Match each question to its answer.
    pairs:
      Who is the puppy?: Pickle
      Who is the robot?: Bolt
      Who cheers up the robot?: Wen
    hint: Find each name on pages 1 and 2.
    why: Bolt walks Pickle, and Wen is his kind friend.
  - id: e8
    type: markdown_clickable_text
    ask: Tap the words that tell **when**.
    pick: '{My sister} {fed the goats} {*before school}.'
    wrong:
      My sister: This tells who.
      fed the: This tells what.
    hint: Look for a time.
    why: “Before school” tells the time.
  - id: e9
    passage: g2-ninth-floor
    type: selection
    ask: How does Imani find the garden?
    right: She follows footprints.
    wrong:
      She follows a bee.: The story has no bee.
      She follows a neighbor.: She meets Mr. Sato after she gets there.
    hint: What does she see in the hall?
    why: Muddy prints lead to the roof.
  - id: e10
    picture: <birthday-cake> <dog>
    type: selection
    ask: Use the pictures. Why did Dad gasp?
    text: Dad saw crumbs and a wagging tail. He gasped.
    right: The dog ate the cake.
    wrong:
      The cat ate the bread.: No cat is shown.
      The dog ate the pizza.: No pizza is shown.
    hint: What left the crumbs?
    why: The pictures show a dog and a cake.
  - id: e11
    passage: g2-cold-lemonade
    type: selection
    ask: Why does Felix get a dollar?
    right: He washed the cups.
    wrong:
      He painted the sign.: Odessa fixes the sign.
      He got the honey.: We are not told that.
    hint: Read the end.
    why: He is paid for washing cups.
  - id: e12
    passage: g2-anansi-drum
    type: selection
    ask: Why does Anansi go under the table?
    right: to steal some yams
    wrong:
      to hide from a job: The digging is done by then.
      to get near the drum: The drum starts after he is there.
    hint: Read page 3.
    why: He creeps under the table to steal some yams.
  - id: e13
    passage: g2-robot-whistle
    type: selection
    ask: Why does Bolt keep the screw in his pocket?
    right: to leave a hole open
    wrong:
      to have a spare one: It is not a spare. It came out of his elbow.
      to make a rattling noise: He calls Pickle with air, not a rattle.
    hint: What happened when he took it out?
    why: With the screw out, he can push air through the hole and whistle.
  - id: e14
    passage: g2-ninth-floor
    parts:
      - type: selection
        ask: How does Imani feel at the end?
        right: hopeful
        wrong:
          homesick: That was earlier.
          puzzled: That was when she saw the mud.
      - type: selection
        ask: Which detail shows this?
        right: She runs for her seeds.
        wrong:
          She sits down on a box.: That comes first.
          She wonders about the mud.: That is in the middle.
    hint: Read the last line.
    why: She runs for seeds because she hopes to grow beans again.
