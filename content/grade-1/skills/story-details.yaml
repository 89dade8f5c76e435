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
    ask: What does Mina bite to get her tooth out?
    right: <red-apple:apple>
    wrong:
      <carrot>: A carrot is hard, but it is not in the story.
      <cookie>: Mina never has a cookie.
    hints:
      - This happens near the start.
      - Listen for the words “I bit.”
    why: Mina says, “I bit an **apple**.”
  - id: a2
    type: selection
    passage: g1-pip-gets-out
    ask: Who finds Pip?
    right: a girl
    wrong:
      a boy: No boy is in the story.
      a teacher: No teacher picks up the glove.
    hints:
      - Pip is found in the morning.
      - Listen for who picks up the glove.
    why: A **girl** named Rosa picks up the glove with Pip in it.
exercises:
  - id: e1
    type: selection
    passage: g1-dragon-hiccups
    ask: Who comes to Dot’s cave?
    right: <rabbit>
    wrong:
      <fox>: No fox is in the story.
      <mouse>: A mouse does not visit Dot.
    hint: Listen to the page where it snows.
    why: The story says, “**Rabbit** came to the cave.”
  - id: e2
    type: selection
    passage: g1-pip-gets-out
    ask: What does Pip nibble?
    right: <crayon>
    wrong:
      <pencil>: Pip does not find a pencil.
      <closed-book:book>: Pip does not chew a book.
    hint: Listen to what comes just before “Yuck!”
    why: Pip nibbles a waxy **crayon**.
  - id: e3
    type: selection
    passage: g1-wiggly-tooth
    ask: What is Grandpa’s joke about?
    right: <duck>
    wrong:
      <pig>: Grandpa does not talk about a pig.
      <monkey>: There is no monkey in his joke.
    hint: Find the part where they eat pancakes. Listen for the word “joke.”
    why: Grandpa tells a joke about a **duck**.
  - id: e4
    type: selection
    passage: g1-dragon-hiccups
    ask: What does Dot burn before she hides?
    right: <womans-hat:hat>
    wrong:
      <bed>: Her bed does not burn.
      <scarf>: Dot has no scarf in the story.
    hint: Go to the first page. Listen to what comes after “Hic!”
    why: Dot hiccups and burns her **hat**.
  - id: e5
    type: selection
    passage: g1-wash-day
    ask: What does Theo make sing?
    right: <socks:sock>
    wrong:
      <teddy-bear>: There is no toy bear in the story.
      <gloves:glove>: A glove goes on a hand, but Theo does not use one.
    hint: Listen for what he puts on his hand.
    why: Theo puts a **sock** on his hand and makes it sing.
  - id: e6
    type: selection
    passage: g1-june-swims
    ask: What does June do on Tuesday?
    right: blows bubbles
    wrong:
      dips toes: She does that on Monday.
      tries to float: She does that on Wednesday.
    hint: Listen for the word “Tuesday.”
    why: On Tuesday, June **blows bubbles**.
  - id: e7
    type: selection
    passage: g1-stuck-kite
    ask: Who flies the kite first after it comes down?
    right: Mrs. Lee
    wrong:
      Omar: Omar gives someone else the first turn.
      Omar’s dad: His dad is not in the story.
    hint: Listen to the very last sentence.
    why: Omar is so glad that he lets **Mrs. Lee** fly it first.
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
    right: glove
    wrong:
      piano: Pip only runs over the piano.
      lunchbox: Pip does not find a lunchbox.
    hint: Listen to the sentence that ends with “fell asleep.”
    why: Pip creeps into a fuzzy **glove** and falls asleep.
  - id: e10
    type: selection
    passage: g1-old-boots
    ask: Why does Sam stop wearing the boots?
    right: His feet got too big.
    wrong:
      They have holes.: The poem says nothing about holes.
      He lost them.: They are right by the door.
    hint: Listen to the line that ends with “small.”
    why: Sam’s **feet got big**, and the boots stayed small.
  - id: e11
    type: selection
    passage: g1-big-melon
    ask: Why does the melon break?
    right: It hits a rock.
    wrong:
      Goat kicks it hard.: Goat rolls it. He does not kick it.
      Hen pecks it.: Hen only calls, “Look out!”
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
    ask: Why does Rabbit need Dot?
    right: His wood will not light.
    wrong:
      His friends are lost.: His friends are cold, but they are not lost.
      His home fell down.: Nothing happens to his home.
    hint: Listen to what Rabbit says at the cave.
    why: Rabbit’s **wood will not light**, and Dot can make fire.
  - id: e14
    passage: g1-wiggly-tooth
    parts:
      - type: selection
        ask: What is Mina doing when her tooth comes out?
        right: laughing
        wrong:
          hopping: The tooth stays in when she hops.
          brushing: She does not brush in this story.
      - type: selection
        ask: Where does the tooth land?
        right: on her plate
        wrong:
          in her cup: There is no cup in the story.
          on the rug: It goes “plink,” and a rug is soft.
    hint: Listen to the sentence with “plink.”
    why: Mina is **laughing** when the tooth drops **on her plate**.
