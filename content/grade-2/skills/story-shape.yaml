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
    right: He cannot call a puppy back.
    wrong:
      He cannot join in a song.: No one in the story asks him to sing.
      He cannot start a game.: He has a job, not a game.
    hints:
      - Read page 1.
      - What is his new job?
    why: Pickle comes only for a whistle, and Bolt has no lips.
  - id: a2
    passage: g2-cold-lemonade
    type: selection
    ask: What is Odessa’s problem?
    right: No one stops to buy.
    wrong:
      Her ice is melting fast.: It is a cold day.
      Her sign blows away.: It is windy, but she still has her sign.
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
      The rope is too short.: The rope reaches the bucket.
      The rope is in knots.: The story tells of no knots.
    hint: What happens when she tugs?
    why: It is too heavy to lift.
  - id: e2
    passage: g2-ninth-floor
    type: selection
    ask: What does the beginning tell us?
    right: Imani misses her old yard.
    wrong:
      Imani misses her best friend.: The story does not tell about a friend.
      Imani is afraid to be up high.: She is sad, not afraid.
    hint: Read the first three paragraphs.
    why: The beginning sets up the problem. Imani has moved, and she misses her yard.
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
    right: She changes the drink.
    wrong:
      She changes the price.: The story does not tell the price.
      She changes her spot.: She goes inside, but she does not move the stand.
    hint: What does Grandpa help with?
    why: She warms the lemonade and stirs in honey.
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
      She makes a second piñata.: She uses the same donkey.
      She shakes the candy out.: Lalo pulls a ribbon to get the candy.
    hint: Read what she does after thinking.
    why: A door lets the candy out.
  - id: e9
    passage: g2-crow-rope
    type: selection
    ask: What does Crow do first when she cannot lift the bucket?
    right: She sends helpers away.
    wrong:
      She waves helpers over.: She does that at sunset.
      She drops in some stones.: There are no stones in this fable.
    hint: Read what she says to the mice.
    why: She tells the mice to go away, and she keeps pulling alone.
  - id: e10
    passage: g2-second-race
    type: selection
    ask: What does Tortoise do about losing?
    right: He asks to train with Hare.
    wrong:
      He gives his medal to Hare.: The story does not say he gives it away.
      He throws a party for Hare.: There is no party.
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
    right: Lalo got to keep the donkey.
    wrong:
      Lalo got to thank his cousin.: The last sentence does not tell about Inés.
      Lalo learned to share his candy.: The last sentence does not tell about candy.
    hint: Read the last sentence. Who is in it?
    why: The donkey is beside Lalo’s bed, so it was saved.
  - id: e14
    passage: g2-cold-lemonade
    type: selection
    ask: How does the ending answer the beginning?
    right: She earns more than she needed.
    wrong:
      She earns just what she needed.: She needs six dollars. Count what she has at noon.
      She gives away all that she earned.: She gives away just one dollar.
    hint: Compare the numbers.
    why: She needed six dollars, and she ends up with seven.
