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
    right: Listen to your friends.
    wrong:
      Clean up after yourself.: No one cleans up in this play.
      Wait for your turn.: No one has to take turns.
    hints:
      - Hen says that the melon is too heavy. What does Goat do?
      - What does Goat say he will do next time?
    why: Hen was right about the heavy melon. Goat learns to **listen to his friends**.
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
    right: Small ones can be brave.
    wrong:
      New foods can be tasty.: Pip tries one new thing, and he says, “Yuck!”
      It is best to stay at home.: Pip wants to go out again.
    hint: Think about the cat. Then listen to what Pip knows at the end.
    why: Little Pip stands up to a cat. He learns that **small ones can be brave**.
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
    right: Stop and think first.
    wrong:
      Keep on trying.: When Omar keeps throwing, more things get stuck.
      Always tell the truth.: No one gets in trouble for a lie.
    hint: Listen to what Omar says he will do next time.
    why: Throwing things only makes it worse. Omar learns to **stop and think first**.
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
    right: It helps to keep trying.
    wrong:
      It helps to sit and wait.: Mina does not just wait. She wiggles her tooth some more.
      It helps to work as a team.: No one helps Mina pull the tooth.
    hint: Think about what Grandpa tells Mina when she is grumpy.
    why: Mina does not give up, and her tooth gets loose. **It helps to keep trying.**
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
    right: Theo washes clothes, helps a baby, and asks to eat.
    wrong:
      Theo washes clothes, helps a baby, and asks to stay.: Theo is ready to go at the end.
      Theo washes clothes, helps a baby, and takes a nap.: Theo stays awake the whole time.
    hint: A good retelling has the beginning, middle and end.
    why: First Theo washes clothes. Next he helps a baby. Last he asks for lunch.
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
