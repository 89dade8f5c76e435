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
    right: He cannot whistle.
    wrong:
      He cannot run fast.: Speed is not the trouble.
      He is scared of dogs.: He shows no fear.
    hints:
      - Read page 1.
      - What makes Pickle come?
    why: Bolt has no lips for whistling.
  - id: a2
    passage: g2-cold-lemonade
    type: selection
    ask: What is Odessa’s problem?
    right: No one stops to buy.
    wrong:
      She runs out of cups.: She has cups.
      Her sign blows away.: She still has it.
    hints:
      - Read the beginning.
      - What do people do?
    why: People hurry past in the cold.
exercises:
  - id: e1
    passage: g2-crow-rope
    type: selection
    ask: What is Crow’s problem?
    right: The bucket is heavy.
    wrong:
      The bucket has a hole.: It holds water.
      The rope is short.: She can reach it.
    hint: What happens when she tugs?
    why: It is too heavy to lift.
  - id: e2
    passage: g2-ninth-floor
    type: selection
    ask: What does the beginning tell us?
    right: Imani has a new home.
    wrong:
      Imani has a new friend.: She meets someone later.
      Imani finds a garden.: That is near the end.
    hint: Read the first lines.
    why: It opens with the move.
  - id: e3
    type: ordering
    ask: Put this story in order.
    order:
      - Jo’s kitten was missing.
      - Jo looked in every room.
      - At last, she found it in a boot.
    hint: Start with the problem.
    why: The kitten is lost, hunted for and found.
  - id: e4
    passage: g2-cold-lemonade
    type: selection
    ask: How does Odessa solve her problem?
    right: She heats the drink.
    wrong:
      She lowers the price.: The price never changes.
      She moves the stand.: It stays put.
    hint: What does Grandpa help with?
    why: Hot lemonade sells on a cold day.
  - id: e5
    passage: g2-pinata
    type: selection
    ask: What goes wrong at the party?
    right: Lalo will not hit the donkey.
    wrong:
      Lalo cannot reach the donkey.: He hugs it.
      The donkey has no candy.: Candy pours out.
    hint: Why does Lalo cry?
    why: He does not want his friend hit.
  - id: e6
    passage: g2-robot-whistle
    type: ordering
    ask: Put Bolt’s tries in order.
    order:
      - He shouts a name.
      - He flashes his lights.
      - He takes out a screw.
    hint: The try that works is last.
    why: He shouts, flashes and then makes a whistle.
  - id: e7
    type: markdown_clickable_text
    ask: Tap the sentence that tells the problem.
    pick: '{Omar went out to paint.} {*His brush snapped in two.} {He used a sponge instead.}'
    wrong:
      Omar went: Nothing is wrong yet.
      He used: This is the fix.
    hint: What goes wrong?
    why: The broken brush is the problem.
  - id: e8
    passage: g2-pinata
    type: selection
    ask: How does Inés meet the challenge?
    right: She cuts a little door.
    wrong:
      She makes a new piñata.: There is just one.
      She hides the stick.: Her uncle has it.
    hint: Read what she does after thinking.
    why: A door lets the candy out.
  - id: e9
    passage: g2-crow-rope
    type: selection
    ask: What does Crow do first when she cannot lift the bucket?
    right: She keeps pulling alone.
    wrong:
      She calls for some help.: She sends help away.
      She looks for a pond.: She stays at the well.
    hint: What does she do all morning?
    why: She pulls alone all day.
  - id: e10
    passage: g2-second-race
    type: selection
    ask: What does Tortoise do about losing?
    right: He asks to train with Hare.
    wrong:
      He asks for a third race.: He asks something else.
      He says that Hare cheated.: He does not blame her.
    hint: Read the last paragraph.
    why: He asks to practice with her.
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
    why: She is sad, follows a clue and then gets to plant.
  - id: e12
    type: selection
    ask: Which ending solves the problem?
    text: Raj could not see the parade. The crowd was too tall.
    right: Dad lifted him up high.
    wrong:
      Dad bought him a big flag.: He still cannot see.
      The band played louder.: That helps him hear.
    hint: Raj needs to see.
    why: Up high, he can see over the crowd.
  - id: e13
    passage: g2-pinata
    type: selection
    ask: What does the last sentence show?
    right: The donkey was saved.
    wrong:
      The donkey was broken.: No one hit it.
      The donkey was lost.: We know where it is.
    hint: Where is the donkey that night?
    why: It is safe beside the bed.
  - id: e14
    passage: g2-cold-lemonade
    type: selection
    ask: How does the ending answer the beginning?
    right: She earns the money she needed.
    wrong:
      She gets the sunshine she wanted.: The sun never comes out.
      She finds the toy she had lost.: Nothing was lost.
    hint: Compare the numbers.
    why: She needed six dollars and made seven.
