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
    ask: What mistake does Tortoise make?
    right: He skips practice.
    wrong:
      He naps in the race.: He stays awake and looks for Hare.
      He starts out too fast.: The story does not say he hurries.
    hints:
      - Read paragraph 2.
      - What does he do in the shade?
    why: He polishes his medal and does not train.
  - id: a2
    passage: g2-crow-rope
    type: selection
    ask: What is the moral?
    right: Sharing beats having nothing.
    wrong:
      Little by little does the trick.: Crow pulls all day, and it does not work.
      Brains can do more than muscle.: No one has a clever trick. They just pull together.
    hints:
      - When does the bucket come up?
      - Who gets to drink?
    why: Crow gets a drink only when she lets the mice help and share.
exercises:
  - id: e1
    passage: g2-anansi-mango
    type: selection
    ask: What does Anansi lie about?
    right: his eyes
    wrong:
      his legs: He runs just fine.
      his belly: He never says it hurts.
    hint: Read his first words.
    why: He says he cannot see.
  - id: e2
    passage: g2-crow-rope
    type: selection
    ask: How does Crow act at first?
    right: greedy
    wrong:
      boastful: She does not brag about herself.
      clever: She has no trick. She just tugs.
    hint: What does she tell the mice?
    why: She wants all the water.
  - id: e3
    passage: g2-second-race
    type: selection
    ask: What did Hare learn from the first race?
    right: to get ready ahead
    wrong:
      to be a good sport: The story shows her training, not cheering.
      to stop bragging: Tortoise is the one who brags here.
    hint: What does she do each day?
    why: Hare runs each morning and goes to bed early.
  - id: e4
    passage: g2-crow-rope
    type: ordering
    ask: Retell the fable in order.
    order:
      - Crow finds a bucket.
      - Crow sends the mice away.
      - They all pull the rope.
      - Everyone drinks.
    hint: Crow is rude before she is wise.
    why: She finds water, refuses help, takes help and shares.
  - id: e5
    type: selection
    ask: What is the moral?
    text: Squirrel put off fixing her roof. “Tomorrow,” she said each day. Then rain soaked her bed.
    right: Do not put off a job.
    wrong:
      Do not rush your work.: She never starts.
      Be kind to your guests.: No one visits.
    hint: Why did her bed get wet?
    why: Waiting too long caused the trouble.
  - id: e6
    type: markdown_clickable_text
    ask: Tap the moral.
    pick: '{Hen dropped one seed in her jar each day.} {By winter it was full.} {*Little bits add up.}'
    wrong:
      Hen dropped: This is an event.
      By winter: This is how it turns out.
    hint: A moral is true for anyone.
    why: “Little bits add up” is the lesson.
  - id: e7
    passage: g2-second-race
    type: selection
    ask: What is the moral?
    right: One win is no reason to stop trying.
    wrong:
      A friend is worth more than a prize.: No one gives up a prize for a friend.
      Do not try to be what you are not.: Tortoise does not try to act like Hare.
    hint: Why does Tortoise lose?
    why: He stopped trying after he won.
  - id: e8
    passage: g2-anansi-drum
    type: ordering
    ask: Retell the tale in order.
    order:
      - Anansi says he hurts.
      - Elephant plans a feast.
      - Anansi dances.
      - Anansi digs a well.
    hint: Turn the pages one by one.
    why: He lies, is left out, dances and has to dig.
  - id: e9
    passage: g2-anansi-mango
    type: selection
    ask: What lesson does this tale teach?
    right: A lie will be found out.
    wrong:
      Grab for more, and you may drop it all.: Anansi does not grab for more or drop anything.
      Kindness is always paid back.: Parrot is kind, but Anansi just complains.
    hint: Why does everyone stare?
    why: Anansi says he cannot see, but then he spots a tiny mark.
  - id: e10
    type: selection
    ask: What does Frog learn?
    text: Frog left his pond to find a better one. One was too cold. One was too muddy. He hopped home and smiled.
    right: Be glad of what you have.
    wrong:
      Make friends where you go.: He meets no one.
      Keep your home clean.: He cleans nothing.
    hint: Where is he happy?
    why: His own pond was best after all.
  - id: e11
    type: pairing
    ask: Match each fable to its moral.
    pairs:
      Pig leaps and lands in thorns.: Look first.
      Ant tries ten times and wins.: Never give up.
      Cat is rude and ends up alone.: Be kind.
    hint: What would you tell each animal?
    why: Pig should look, Ant keeps trying, and Cat should be kind.
  - id: e12
    passage: g2-anansi-drum
    type: selection
    ask: What does the ending teach?
    right: Dodging work can lead to more work.
    wrong:
      Those who share a job share the joy.: At the end, Anansi works all alone.
      Saying sorry can win back your friends.: Anansi never says he is sorry.
    hint: What does Anansi do the next day?
    why: He skips digging one well, so he has to dig another all by himself.
  - id: e13
    passage: g2-robot-whistle
    type: selection
    ask: What lesson does Bolt learn?
    right: Find a way that works for you.
    wrong:
      Keep practicing, and you will get it.: Bolt does not practice. He tries something new.
      A true friend likes you as you are.: Wen is kind, but that is not what brings Pickle back.
    hint: Read what Wen says.
    why: He whistles in his own way.
  - id: e14
    passage: g2-crow-rope
    type: selection
    ask: Who needs the lesson of this fable?
    right: a boy who hogs the blocks
    wrong:
      a girl who quits a hard puzzle: Crow does not quit. She pulls all day.
      a boy who brags about his grades: Crow does not brag.
    hint: Who acts like Crow?
    why: Like Crow, he wants it all.
