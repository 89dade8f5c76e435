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
    right: <billed-cap:cap>
    wrong:
      <running-shoe:shoe>: He throws that second.
      <baseball:ball>: Omar has no ball.
    hints:
      - Omar throws two things.
      - Listen to the start of page two.
    why: Omar throws his **cap** first, and then his shoe.
  - id: a2
    type: selection
    passage: g1-big-melon
    ask: What does Goat learn?
    right: It is good to share.
    wrong:
      It is good to be on time.: No one is early or late.
      It is good to tell the truth.: Goat does not tell a lie.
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
    right: They sing songs.
    wrong:
      They sip soup.: No one eats or drinks in this story.
      They go to sleep.: It is night, but they are all still awake.
    hint: Turn to the last page. What do they all do there?
    why: At the end, they all sit and **sing songs**.
  - id: e3
    type: ordering
    passage: g1-pip-gets-out
    ask: Put the things Pip finds in story order.
    order: [<musical-keyboard:piano>, <closed-book:book>, <hiking-boot:boot>]
    hint: Listen for the words “first” and “then.”
    why: Pip runs on a piano, nibbles a book, and sleeps in a boot.
  - id: e4
    type: selection
    passage: g1-wash-day
    ask: What does the baby do right after the singing?
    right: He cries louder.
    wrong:
      He giggles.: That comes later, after the dance.
      He falls asleep.: The baby stays awake.
    hint: Find where Theo makes the sock sing. Listen to the very next sentence.
    why: The sock sings, and the baby **cries louder**. He giggles only after it dances.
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
      New foods can be tasty.: Pip tries one new thing, and he says, “Yuck!”
      Small can be strong.: Pip does not lift or push anything.
    hint: Listen to the last thing Pip tells us.
    why: Pip gets lonely outside his cage and learns that **home is best**.
  - id: e7
    type: ordering
    passage: g1-june-swims
    ask: Put what June does in order.
    order: [She dips her toes., She tries to float., She blows bubbles., She swims.]
    hint: Follow the days of the week.
    why: June dips her toes, tries to float, blows bubbles, and then swims.
  - id: e8
    type: selection
    passage: g1-stuck-kite
    ask: What does Omar learn?
    right: It is okay to get help.
    wrong:
      It is okay to go slowly.: Going slowly is not what gets the kite down.
      It is okay to be scared.: Omar is upset, but he is not scared.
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
      Some jokes can hurt.: Grandpa’s joke only makes Mina laugh.
      Some jobs need two people.: No one helps Mina pull the tooth.
    hint: Think about what Grandpa says about the tooth.
    why: Mina cannot rush her tooth. **Some things take time.**
  - id: e11
    type: dynamic_selection
    passage: g1-big-melon
    ask: Finish the retelling.
    text: Goat finds a melon. Next, he ___. Last, it breaks and he eats some.
    right: carries it
    wrong:
      hides it: Goat hides nothing.
      sits on it: Goat does not sit down in this play.
    hint: Listen to what Goat says just before “Oof!”
    why: In the middle, Goat tries to **carry it** up the hill.
  - id: e12
    type: ordering
    passage: g1-dragon-hiccups
    ask: Put the story in order.
    order: [Dot burns her scarf., Dot hides., Fox comes., Dot lights the lamp.]
    hint: Turn the pages one at a time. Two of these things happen on page one.
    why: Dot burns her scarf and hides. Fox comes, and she lights his lamp.
  - id: e13
    type: selection
    passage: g1-wash-day
    ask: Which one retells the whole story?
    right: Theo washes clothes, helps a baby, and has fun.
    wrong:
      Theo washes clothes, helps a baby, and gets a treat.: No one gives Theo a treat.
      Theo washes clothes, loses a coin, and finds it.: No coin is lost. The coins go in the washer.
    hint: A good retelling has the beginning, middle and end.
    why: Theo goes to wash clothes, helps a baby, and has so much fun that he wants to stay.
  - id: e14
    passage: g1-june-swims
    parts:
      - type: selection
        ask: What is the lesson?
        right: Small steps add up.
        wrong:
          Friends make it fun.: June learns with a coach, not with friends.
          Wait for your turn.: No one has to wait for a turn in this story.
      - type: selection
        ask: Who does June teach this to?
        right: a small boy
        wrong:
          her coach: He is the one who teaches her.
          her big sister: No sister is in the story.
    hint: Listen to what Coach Ben says, and to what June says at the end.
    why: June learns that **small steps add up**, and she tells a **small boy** to start with his toes.
