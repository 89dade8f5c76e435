id: g2-fables
name: Find the moral of a fable
strand: reading
chapter: Stories and Fables
order: 9
standards:
  - RL.2.2
demo:
  - tell: A fable is a short tale with a lesson. The lesson is the **moral**.
    show: Fox laughed at Duck’s flat feet.
  - tell: Watch what happens after a character makes a mistake.
    show: Fox fell in the pond. Duck’s flat feet paddled him to shore.
  - tell: Turn that into a lesson for anyone.
    show: Fox was sorry he had laughed.
    reveal:
      What is the moral?: Do not make fun of others.
assisted:
  - id: a1
    passage: g2-second-race
    type: selection
    ask: What mistake does Tortoise make on race day?
    right: He does not start on time.
    wrong:
      He stops to take a nap.: He lies in the shade before race day, not in the race.
      He stops to brag to friends.: He brags all year, but he does not stop to talk in the race.
    hints:
      - Find the words “On race day.”
      - Read the rest of that sentence.
    why: Tortoise is so sure he will win that he starts late.
  - id: a2
    passage: g2-crow-rope
    type: selection
    ask: What moral do Crow’s last words teach?
    right: Small friends can be strong.
    wrong:
      Do not wait to get help.: Crow’s last words are not about waiting.
      Good things are best shared.: Crow’s last words are not about sharing.
    hints:
      - When does the bucket come up?
      - What surprises Crow about the mice?
    why: Crow learns that tiny paws have a lot of power.
exercises:
  - id: e1
    passage: g2-anansi-mango
    type: selection
    ask: What does Anansi lie about?
    right: his eyes
    wrong:
      his legs: He does not moan about his legs in this tale.
      his belly: Anansi never says that his belly hurts.
    hint: Read what Anansi moans at the start. Is it true?
    why: Anansi lies about his eyes. He says he cannot see, but then he spots a tiny mark on his mango.
  - id: e2
    passage: g2-crow-rope
    type: selection
    ask: What does Crow lose for a while because of her mistake?
    right: her voice
    wrong:
      her rope: The rope stays tied to the bucket.
      her way: She stays at the well all day.
    hint: Crow works alone all day. Read what happens by sunset.
    why: She will not take help, so her throat gets too dry to caw.
  - id: e3
    passage: g2-second-race
    type: selection
    ask: What did Hare learn from the first race?
    right: to get sleep at night
    wrong:
      to keep a steady speed: The fable does not tell about her speed.
      to eat a good meal: The fable does not tell what she eats.
    hint: What does Hare change?
    why: She stayed up late before, but now she goes to bed early.
  - id: e4
    passage: g2-crow-rope
    type: ordering
    ask: Retell the fable in order.
    order:
      - Crow finds a bucket.
      - Crow sends the mice away.
      - They all pull the rope.
      - Everyone drinks.
    hint: Find each event in the fable. Start at the top and read down.
    why: Crow finds the bucket and sends the mice away. Later they all pull together, and then everyone drinks.
  - id: e5
    type: selection
    ask: What is the moral?
    text: Squirrel put off fixing her roof. “Tomorrow,” she said each day. Then rain soaked her bed.
    right: Do not put off a job.
    wrong:
      Do not rush your work.: Squirrel does not rush. She never even starts.
      Be kind to your guests.: No guests come to see Squirrel.
    hint: Why did her bed get wet?
    why: Squirrel kept waiting to fix her roof, so her bed got wet. The moral is not to put off a job.
  - id: e6
    type: markdown_clickable_text
    ask: Tap the moral.
    pick: '{Hen dropped one seed in her jar each day.} {By winter it was full.} {*Little bits add up.}'
    wrong:
      Hen dropped: This tells what Hen did. It is not a lesson.
      By winter: This tells what happened to the jar. It is not a lesson.
    hint: A moral is a lesson for anyone. Which sentence is not just about Hen?
    why: “Little bits add up” is the moral. It is true for anyone, not just for Hen.
  - id: e7
    passage: g2-second-race
    type: selection
    ask: What is the moral?
    right: Practice, even if you are good.
    wrong:
      Play fair, even if you may lose.: No one cheats in this race.
      Help others, even if it slows you.: No one stops to help in this race.
    hint: Why does Tortoise lose?
    why: Tortoise is so sure he will win that he does not practice, and he loses.
  - id: e8
    passage: g2-anansi-drum
    type: ordering
    ask: Retell the tale in order.
    order:
      - Anansi says he hurts.
      - Monkey plans a feast.
      - Anansi dances.
      - Anansi digs a well.
    hint: Turn the pages one by one.
    why: First Anansi says his legs hurt, so Monkey plans a feast without him. Then he dances, and at last he has to dig.
  - id: e9
    passage: g2-anansi-mango
    type: selection
    ask: What does Parrot say Anansi should learn?
    right: Lies do not last long.
    wrong:
      Be thankful for a gift.: She does not ask for thanks.
      Work before you eat.: She does not talk about work.
    hint: Read what Parrot says.
    why: Parrot says, “A lie soon falls apart.” That means lies do not last long.
  - id: e10
    type: selection
    ask: What does Frog learn?
    text: Frog left his pond to find a better one. One was too cold. One was too muddy. He hopped home and smiled.
    right: Be glad of what you have.
    wrong:
      Make friends where you go.: Frog does not meet anyone on his trip.
      Keep your home clean.: One pond is muddy, but Frog does not clean anything.
    hint: Where is Frog when he smiles? Think about why.
    why: Frog finds that his own pond was best after all. He learns to be glad of what he has.
  - id: e11
    type: pairing
    ask: Match each fable to its moral.
    pairs:
      Pig leaps and lands in thorns.: Look first.
      Ant tries ten times and wins.: Never give up.
      Cat is rude and ends up alone.: Be kind.
    hint: What would you tell each animal?
    why: Pig should have looked before leaping. Ant wins by never giving up, and Cat would have friends by being kind.
  - id: e12
    passage: g2-anansi-drum
    type: selection
    ask: What does the ending teach?
    right: Skipping a job can cost you.
    wrong:
      Showing off can cost you.: Anansi dances because of the drum, not to show off.
      Grabbing too much can cost you.: Anansi does not take any food from the feast.
    hint: What must Anansi do at the end? Think about why.
    why: He skips his share of one well, so he must dig a whole new one.
  - id: e13
    passage: g2-robot-whistle
    type: selection
    ask: What lesson do Bolt’s last words teach?
    right: Listen to your friends.
    wrong:
      Find your own way.: Bolt does not say he did it alone. He thanks Wen.
      Stop and think first.: Bolt does not say he was too quick.
    hint: What is Bolt glad about?
    why: Bolt says, “I am glad I listened, Wen.” He learns that it helps to listen to a friend.
  - id: e14
    passage: g2-crow-rope
    type: selection
    ask: Who is most like Crow at first?
    right: a boy who says his sister is too loud to help
    wrong:
      a boy who says his sister is too little to help: Crow does not send them off for their size.
      a boy who says his sister is too slow to help: Crow does not call them slow.
    hint: Why does Crow say the mice cannot help?
    why: Crow says the mice squeak too much to help.
