id: g1-retell-lesson
name: Retell a story and find its lesson
strand: reading
chapter: Story Friends
order: 8
standards: [RL.1.2]
demo:
  - tell: Listen to this story.
    show: Pig rushed to build a boat. It sank. He built a new one slowly. It floated!
    picture: <pig> <sailboat>
  - tell: To **retell** it, say what happens first, next and last.
    show: |
      **First**, Pig rushes.
      **Next**, his boat sinks.
      **Last**, he works slowly, and his boat floats.
  - tell: The **lesson** is what the story teaches. Ask what the character learns.
    show: Pig rushed. The boat sank.
    reveal:
      What does Pig learn?: Take your time.
assisted:
  - id: a1
    type: selection
    passage: g1-stuck-kite
    ask: What does Omar throw first?
    right: <running-shoe:shoe>
    wrong:
      <billed-cap:cap>: He throws that second.
      <baseball:ball>: Omar has no ball.
    hints:
      - Omar throws two things.
      - Listen to the start of page two.
    why: Omar throws his **shoe** first, and then his cap.
  - id: a2
    type: selection
    passage: g1-big-melon
    ask: What does Goat learn?
    right: It is good to share.
    wrong:
      Get up early.: No one is early or late.
      Do not tell lies.: Goat does not tell a lie.
    hints:
      - At first, Goat wants the whole melon.
      - What does he do with it at the end?
    why: Goat gives Hen half and learns that **it is good to share**.
exercises:
  - id: e1
    type: ordering
    ask: Put the pictures in story order.
    text: Hen sat on her egg. One day it cracked open. Her chick grew into a big rooster.
    order: [<egg>, <hatching-chick>, <rooster>]
    hint: What does Hen sit on at the start?
    why: First comes the egg, next the chick, and last the rooster.
  - id: e2
    type: selection
    passage: g1-dragon-hiccups
    ask: What happens at the end?
    right: They sip soup.
    wrong:
      Dot hides in her cave.: That is near the start.
      It snows.: That is in the middle.
    hint: Turn to the last page. What do they all do there?
    why: At the end, they all **sip soup** by the fire.
  - id: e3
    type: ordering
    passage: g1-pip-gets-out
    ask: Put the things Pip finds in story order.
    order: [<musical-keyboard:piano>, <crayon>, <gloves:glove>]
    hint: Listen for the words “first” and “then.”
    why: Pip runs on the piano, nibbles a crayon, and sleeps in a glove.
  - id: e4
    type: selection
    passage: g1-wash-day
    ask: What happens right after the sock sings?
    right: The baby stops crying.
    wrong:
      Theo drops in coins.: Theo drops in the coins before the sock sings.
      Dad packs up.: They do not leave until later.
    hint: Find where Theo makes the sock sing. Listen to the very next sentence.
    why: The sock sings, and **the baby stops crying**.
  - id: e5
    type: ordering
    passage: g1-wiggly-tooth
    ask: Put the story in order.
    order: [Mina bites an apple., Mina hops., Grandpa tells a joke.]
    hint: Listen from the start. What does Mina try first to get her tooth out?
    why: Mina bites, then hops. Later, Grandpa tells his joke.
  - id: e6
    type: selection
    passage: g1-pip-gets-out
    ask: What does Pip learn?
    right: Home is best.
    wrong:
      Share your food.: Pip shares no food.
      Be on time.: Pip is not late for anything.
    hint: Listen to the last thing Pip tells us.
    why: Pip gets lonely outside his cage and learns that **home is best**.
  - id: e7
    type: ordering
    passage: g1-june-swims
    ask: Put what June does in order.
    order: [She dips her toes., She blows bubbles., She tries to float., She swims.]
    hint: Follow the days of the week.
    why: June dips her toes, blows bubbles, tries to float, and then swims.
  - id: e8
    type: selection
    passage: g1-stuck-kite
    ask: What does Omar learn?
    right: It is okay to get help.
    wrong:
      It is good to clean up your toys.: Omar does not leave a mess.
      It pays to save money.: No one buys anything.
    hint: He says “No” to Mrs. Lee, and then he changes his mind.
    why: Omar gets his things back only when he lets Mrs. Lee help. He learns that **it is okay to get help**.
  - id: e9
    type: pairing
    passage: g1-old-boots
    ask: Match each part to what happens.
    pairs:
      Beginning: No one wears the boots.
      Middle: Kate pulls them on.
      End: They squish in the muck.
    hint: Where are the boots when the poem starts?
    why: The boots wait by the door, Kate puts them on, and out they go.
  - id: e10
    type: selection
    passage: g1-wiggly-tooth
    ask: What is the lesson of this story?
    right: Some things take time.
    wrong:
      Brush every day.: That is wise, but no one brushes in this story.
      Tell the truth.: No one tells a lie.
    hint: Think about what Grandpa says about the tooth.
    why: Mina cannot rush her tooth. **Some things take time.**
  - id: e11
    type: dynamic_selection
    passage: g1-big-melon
    ask: Finish the retelling.
    text: Goat finds a melon. Next, he ___. Last, he gives Hen half.
    right: rolls it uphill
    wrong:
      hides it: Goat hides nothing.
      eats a bit: No one eats until the end.
    hint: Listen to what Goat says just before “Oof!”
    why: In the middle, Goat tries to **roll it up the hill**.
  - id: e12
    type: ordering
    passage: g1-dragon-hiccups
    ask: Put the story in order.
    order: [Dot burns her hat., Dot hides., Rabbit comes., Dot lights the wood.]
    hint: Turn the pages one at a time. Two of these things happen on page one.
    why: Dot burns her hat and hides. Rabbit comes, and she lights his wood.
  - id: e13
    type: selection
    passage: g1-wash-day
    ask: Which one retells the whole story?
    right: Theo goes to wash clothes, helps a baby, and has fun.
    wrong:
      Theo goes to wash clothes, loses a sock, and hunts for it.: The sock is never lost.
      Theo drops in coins, and the washer hums.: That is only the start.
    hint: A good retelling has the beginning, middle and end.
    why: Theo goes to wash clothes, helps a baby, and has so much fun that he wants to stay.
  - id: e14
    passage: g1-june-swims
    parts:
      - type: selection
        ask: What is the lesson?
        right: Small steps add up.
        wrong:
          Winning is not everything.: There is no race to win in this story.
          Wait for your turn.: No one has to wait for a turn in this story.
      - type: selection
        ask: Who does June teach this to?
        right: a small boy
        wrong:
          her coach: He is the one who teaches her.
          her big sister: No sister is in the story.
    hint: Listen to what Coach Ben says, and to what June says at the end.
    why: June learns that **small steps add up**, and she tells a **small boy** to start with his toes.
