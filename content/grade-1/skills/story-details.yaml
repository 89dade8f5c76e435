id: g1-story-details
name: Answer who, what and why
strand: reading
chapter: Story Friends
order: 6
standards: [RL.1.1, RL.1.10]
demo:
  - tell: Listen to this little story. Then we will ask about it.
    show: Ana was cold. She put on a scarf.
    picture: <girl> <scarf>
  - tell: A **who** question asks for a person. A **what** question asks for a thing or an action.
    show: '**Ana** was cold. She put on **a scarf**.'
    reveal:
      What did Ana put on?: A scarf.
  - tell: A **why** question asks for a reason. Go back to the story to find it.
    show: Ana **was cold**. She put on a scarf.
    reveal:
      Why did Ana put it on?: She was cold.
assisted:
  - id: a1
    type: selection
    passage: g1-wiggly-tooth
    ask: What does Mina bite to try to get her tooth out?
    right: <red-apple:apple>
    wrong:
      <carrot>: A carrot is hard, but it is not in the story.
      <pretzel>: A pretzel is crunchy, but Mina does not have one.
    hints:
      - This happens near the start.
      - Listen for the words “I bit.”
    why: Mina says, “I bit an **apple**.”
  - id: a2
    type: selection
    passage: g1-pip-gets-out
    ask: Who finds Pip?
    right: a man
    wrong:
      a boy: No boy is in the story.
      a girl: No girl is in the story.
    hints:
      - Pip is found after he falls asleep.
      - Listen for the words “picked up.”
    why: A **man** picks up the boot with Pip in it.
exercises:
  - id: e1
    type: selection
    passage: g1-dragon-hiccups
    ask: Who comes to Dot’s cave?
    right: <fox>
    wrong:
      <owl>: Owl is only on the last page, not at the cave.
      <rabbit>: No rabbit is in the story.
    hint: Listen to page two.
    why: The story says, “**Fox** came to the cave.”
  - id: e2
    type: selection
    passage: g1-pip-gets-out
    ask: What does Pip nibble?
    right: <closed-book:book>
    wrong:
      <pencil>: Pip does not find a pencil.
      <crayon>: There is no crayon in the story.
    hint: Listen to what comes just before “Yuck!”
    why: Pip nibbles a dusty **book**.
  - id: e3
    type: selection
    passage: g1-wiggly-tooth
    ask: What is Grandpa’s joke about?
    right: <duck>
    wrong:
      <pig>: Grandpa does not talk about a pig.
      <monkey>: There is no monkey in his joke.
    hint: Find the part where they sit and eat. Listen for the word “joke.”
    why: Grandpa tells a joke about a **duck**.
  - id: e4
    type: selection
    passage: g1-dragon-hiccups
    ask: What does Dot burn before she hides?
    right: <scarf>
    wrong:
      <bed>: Her bed does not burn.
      <womans-hat:hat>: Dot has no hat in the story.
    hint: Go to the first page. Listen to what comes after “Hic!”
    why: Dot hiccups and burns her **scarf**.
  - id: e5
    type: selection
    passage: g1-wash-day
    ask: What color is the sock that Theo makes sing?
    right: <red-circle:red>
    wrong:
      <blue-circle:blue>: Theo does not pick a blue sock.
      <green-circle:green>: Nothing in the story is green.
    hint: Listen for what he puts on his hand.
    why: Theo puts a **red** sock on his hand and makes it sing.
  - id: e6
    type: selection
    passage: g1-june-swims
    ask: What does June do on Tuesday?
    right: tries to float
    wrong:
      dips her toes: She does that on Monday.
      blows bubbles: She does that on Wednesday.
    hint: Listen for the word “Tuesday.”
    why: On Tuesday, June **tries to float**.
  - id: e7
    type: selection
    passage: g1-stuck-kite
    ask: Who flies the kite first after it comes down?
    right: Omar’s sister
    wrong:
      Omar: Omar gives someone else the first turn.
      Mrs. Lee: She gets the kite down, but she does not fly it.
    hint: Listen to the last page. What does Omar do when he is glad?
    why: Omar is so glad that he lets **his sister** fly it first.
  - id: e8
    type: multi_selection
    passage: g1-stuck-kite
    ask: Tap the three things that get stuck in the tree.
    right: [<kite>, <running-shoe:shoe>, <billed-cap:cap>]
    wrong:
      <soccer-ball:ball>: Omar does not throw a ball.
      <socks:sock>: His sock stays on his foot.
    hint: The last page tells what comes down.
    why: The **kite**, the **shoe** and the **cap** all get stuck.
  - id: e9
    type: dynamic_selection
    passage: g1-pip-gets-out
    ask: Where does Pip sleep? Finish the sentence.
    text: Pip falls asleep in a ___.
    right: boot
    wrong:
      glove: A glove would be cozy, but Pip does not find one.
      hat: There is no hat in the story.
    hint: Listen to the sentence that ends with “fell asleep.”
    why: Pip creeps into a fuzzy **boot** and falls asleep.
  - id: e10
    type: selection
    passage: g1-old-boots
    ask: Why does Sam stop wearing the boots?
    right: He got new ones.
    wrong:
      They have holes.: The poem says nothing about holes.
      They got too small.: The poem does not say that his feet grew.
    hint: Listen to the line that ends with “tall.”
    why: Sam **got new boots**, so he leaves the old ones by the door.
  - id: e11
    type: selection
    passage: g1-big-melon
    ask: Why does the melon break?
    right: It hits a rock.
    wrong:
      It hits a tree.: There is no tree in the play.
      It hits the shed.: Goat never gets it to the shed.
    hint: Listen to what comes just before “Crack!”
    why: The melon rolls down and **hits a rock**.
  - id: e12
    type: pairing
    passage: g1-wash-day
    ask: Match each person to what that person does.
    pairs:
      Theo: drops in the coins
      Dad: says it is time to go
      the mom: holds the towels
    hint: Listen again, and stop when you hear each person.
    why: Theo drops in the coins, the mom has the towels, and Dad says, “Time to go.”
  - id: e13
    type: selection
    passage: g1-dragon-hiccups
    ask: Why does the visitor need Dot?
    right: His lamp went out.
    wrong:
      His soup got cold.: There is no soup in the story.
      His wood will not light.: He does not talk about wood.
    hint: Listen to what he says at the cave.
    why: Fox’s **lamp went out**, and Dot can make fire.
  - id: e14
    passage: g1-wiggly-tooth
    parts:
      - type: selection
        ask: What is Mina doing when her tooth comes out?
        right: sneezing
        wrong:
          hopping: The tooth stays in when she hops.
          brushing: She does not brush in this story.
      - type: selection
        ask: Where does the tooth land?
        right: in her bowl
        wrong:
          in her cup: There is no cup in the story.
          on her plate: Mina does not have a plate.
    hint: Listen to the sentence with “plink.”
    why: Mina is **sneezing** when the tooth drops **in her bowl**.
