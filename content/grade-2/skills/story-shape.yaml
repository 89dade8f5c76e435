id: g2-story-shape
name: Follow a story’s problem and ending
strand: reading
chapter: Stories and Fables
order: 8
standards:
  - RL.2.5
  - RL.2.3
demo:
  - tell: The **beginning** shows who is in a story and what the problem is.
    show: Li’s ball rolled under the porch.
  - tell: In the **middle**, the character tries to fix it.
    show: She reached, but her arm was too short.
  - tell: The **ending** shows how things turn out.
    show: Li got a rake and pulled the ball out.
    reveal:
      How did Li solve it?: She used a rake.
assisted:
  - id: a1
    passage: g2-robot-whistle
    type: selection
    ask: What is Bolt’s problem?
    right: Pickle will not come to him.
    wrong:
      Pickle is afraid of him.: Pickle is having fun. Nothing shows that she is scared.
      Pickle will not play with him.: Bolt is doing a job. He does not ask her to play.
    hints:
      - Read page 1.
      - What does Pickle need to hear?
    why: Pickle comes only for a whistle, and Bolt has no lips.
  - id: a2
    passage: g2-cold-lemonade
    type: selection
    ask: What gives Odessa the idea that solves her problem?
    right: something a stranger does
    wrong:
      something her brother says: Felix has an idea, but she does not use it.
      something her neighbor says: Her neighbor helps after she has the idea.
    hints:
      - Find the place where Odessa runs home.
      - Read the sentence just before that.
    why: She sees a man blow on his cold fingers. That makes her think of a hot drink.
exercises:
  - id: e1
    passage: g2-crow-rope
    type: selection
    ask: What is Crow’s problem?
    right: The bucket is stuck.
    wrong:
      The bucket is too heavy.: Crow tugs hard, but the fable gives a different reason.
      The bucket has a leak.: The bucket holds enough water for everyone.
    hint: Read the end of the first paragraph.
    why: The bucket is stuck in the mud, so Crow cannot pull it up.
  - id: e2
    passage: g2-ninth-floor
    type: selection
    ask: At the beginning, which plants does Imani miss most?
    right: her sunflowers
    wrong:
      her beans: The story does not name beans.
      her peppers: The story does not name peppers.
    hint: Find “Most of all.”
    why: Most of all, she misses her sunflowers.
  - id: e3
    type: ordering
    ask: Put this story in order.
    order:
      - Jo’s kitten was missing.
      - Jo looked in every room.
      - At last, she found it in a boot.
    hint: A story starts with a problem. Then someone tries to fix it.
    why: The missing kitten is the problem, so it comes first. Jo looks in the middle, and she finds it at the end.
  - id: e4
    passage: g2-cold-lemonade
    type: selection
    ask: Who helps Odessa solve her problem?
    right: her neighbor
    wrong:
      her grandpa: No grandpa is in the story.
      her aunt: No aunt is in the story.
    hint: Who helps with the pot?
    why: The man next door helps her warm the lemonade. He is her neighbor.
  - id: e5
    passage: g2-pinata
    type: selection
    ask: What goes wrong at the party?
    right: Lalo will not take a swing.
    wrong:
      The donkey will not break.: No one tries to break it.
      The donkey falls too soon.: The donkey does not fall.
    hint: Why does Lalo cry?
    why: Lalo hugs the donkey and will not hit it.
  - id: e6
    passage: g2-robot-whistle
    type: ordering
    ask: Put Bolt’s tries in order.
    order:
      - He shouts a name.
      - He flashes his lights.
      - He takes out a screw.
    hint: Read pages 2 and 3. The try that works comes last.
    why: First Bolt shouts Pickle’s name, and next he flashes his lights. Last, he takes out a screw to whistle.
  - id: e7
    type: markdown_clickable_text
    ask: Tap the sentence that tells the problem.
    pick: '{Omar went out to paint.} {*His brush snapped in two.} {He used a sponge instead.}'
    wrong:
      Omar went: This starts the story. Nothing has gone wrong yet.
      He used: This tells how Omar fixes the problem.
    hint: What goes wrong?
    why: “His brush snapped in two” is the problem, because Omar needs a brush to paint.
  - id: e8
    passage: g2-pinata
    type: selection
    ask: Where does Inés cut to solve the problem?
    right: the donkey’s foot
    wrong:
      the donkey’s belly: She does not cut the belly.
      the donkey’s mouth: She does not cut the mouth.
    hint: Find the small door.
    why: She cuts a small door in its foot.
  - id: e9
    passage: g2-crow-rope
    type: selection
    ask: What does Crow do just after the mice leave?
    right: She kicks the well.
    wrong:
      She takes a rest.: She does not stop to rest.
      She looks for a stick.: No stick is in the fable.
    hint: Find where the mice leave.
    why: The mice leave, and Crow kicks the well.
  - id: e10
    passage: g2-second-race
    type: selection
    ask: What does Tortoise do about losing?
    right: He tells Hare he is sorry.
    wrong:
      He asks Hare for help.: He does not ask for help.
      He gives Hare his medal.: He does not give his medal away.
    hint: Read the last paragraph.
    why: He says he was wrong and asks her to forgive him.
  - id: e11
    passage: g2-ninth-floor
    type: table_with_dropdown
    ask: Where does each event belong?
    columns:
      - Event
      - Part
    choices:
      - beginning
      - end
      - middle
    rows:
      Imani frowns on a box.: beginning
      Imani follows prints.: middle
      Imani gets her seeds.: end
    hint: Find each one in the story.
    why: Imani frowns on a box at the beginning. She follows the prints in the middle and gets her seeds at the end.
  - id: e12
    type: selection
    ask: Which ending solves the problem?
    text: Raj could not see the parade. The crowd was too tall.
    right: Dad lifted him up high.
    wrong:
      Dad bought him a big flag.: A flag is fun, but Raj still cannot see.
      The band played louder.: Louder music helps Raj hear. It does not help him see.
    hint: Raj’s problem is that he cannot see. Which ending changes that?
    why: When Dad lifts him up high, Raj can see over the crowd.
  - id: e13
    passage: g2-pinata
    type: selection
    ask: What does the last sentence show?
    right: Lalo thanks his cousin.
    wrong:
      Lalo keeps the donkey.: That sentence is not about the donkey.
      Lalo shares the donkey.: He gives no one a turn with it.
    hint: What does Lalo do that night?
    why: Lalo draws Inés a card with a heart. That is his way of thanking his cousin.
  - id: e14
    passage: g2-cold-lemonade
    type: selection
    ask: How does the story end?
    right: Odessa plans her next sale.
    wrong:
      Odessa goes to the store.: The story ends before she shops.
      Odessa tastes her own drink.: She does not taste the drink.
    hint: Read the last line.
    why: She says they will sell cocoa next week.
