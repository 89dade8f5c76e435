id: g2-character-views
name: See how characters think differently
strand: reading
chapter: Voices and Versions
order: 29
standards:
  - RL.2.6
demo:
  - tell: Two characters can feel differently about one thing.
    show: |-
      “Snow! Hooray!” said Kit.
      “Ugh, more shoveling,” said Dad.
  - tell: Their words show their **point of view**.
    show: Kit says **Hooray**. Dad says **Ugh**.
    reveal:
      Who likes the snow?: Kit does. Dad thinks of work.
  - tell: When you read aloud, give each one a voice that fits.
    show: |-
      Kit: bright and loud
      Dad: low and grumpy
assisted:
  - id: a1
    passage: g2-ninth-floor
    type: selection
    ask: How does Jules feel about the move?
    right: excited
    wrong:
      nervous: He shows no fear.
      lonely: He misses no one.
    hints:
      - Find what he shouts.
      - What does he do next?
    why: “We live in the sky!” shows he is excited.
  - id: a2
    passage: g2-cold-lemonade
    type: selection
    ask: Who wants to give up?
    right: Odessa’s brother
    wrong:
      Odessa’s grandpa: He helps her warm the lemonade.
      Odessa herself: She says, “Not yet.”
    hints:
      - Find the word “quit.”
      - See who says it.
    why: Her brother Felix says, “Let’s quit.”
exercises:
  - id: e1
    passage: g2-pinata
    type: selection
    ask: How does Lalo see the donkey?
    right: as a friend
    wrong:
      as something scary: He cries, but he hugs it.
      as a ride: He does not try to ride it.
    hint: Read what he cries.
    why: He calls it his friend.
  - id: e2
    passage: g2-pinata
    type: selection
    ask: What does Uncle Beto think?
    right: Breaking it is the fun part.
    wrong:
      Lalo should get to choose.: He says “But,” and argues with Lalo.
      It is too pretty to break.: He is the one who holds out the stick.
    hint: Read what he says.
    why: Uncle Beto says that breaking it is the best part.
  - id: e3
    type: markdown_clickable_text
    ask: Tap the words of someone who is afraid.
    pick: '{“Let’s ride it again!”} {*“Please get me down!”} {“Is it lunchtime?”}'
    wrong:
      “Let’s ride: This rider is having fun.
      “Is it: This rider is hungry.
    hint: Who wants the ride to stop?
    why: “Please get me down!” shows fear.
  - id: e4
    passage: g2-ninth-floor
    type: selection
    ask: Which voice fits Imani’s first words?
    right: low and sad
    wrong:
      quick and happy: She frowns as she says them.
      shaky and scared: She is not afraid. She misses her plants.
    hint: What is she doing just before she speaks?
    why: She frowns and misses her plants, so her voice is low and sad.
  - id: e5
    passage: g2-robot-whistle
    type: selection
    ask: What does Wen think of Bolt?
    right: He can find a way.
    wrong:
      He should ask for help.: Wen says he needs his own way.
      He needs more practice.: Wen does not tell him to practice.
    hint: Read Wen’s words.
    why: Wen says he just needs his own way.
  - id: e6
    passage: g2-ninth-floor
    type: text_drag_and_sort
    ask: Who would say it on moving day?
    groups:
      Imani:
        - I want my yard back.
        - I miss my plants.
      Jules:
        - This place is great!
        - I love being up high!
    hint: Who frowns?
    why: Imani misses home, and Jules loves the new one.
  - id: e7
    type: selection
    ask: How do they differ?
    text: “What a cute mouse!” said Eva. Ty jumped on a chair. “Take it away!”
    right: Eva likes it, but Ty fears it.
    wrong:
      Ty likes it, but Eva fears it.: Check who jumps.
      Eva likes it, but Ty is bored.: Bored people do not jump.
    hint: Look at words and actions.
    why: Eva calls it cute, and Ty jumps away.
  - id: e8
    passage: g2-crow-rope
    type: selection
    ask: Which voice fits Crow’s first words?
    right: sharp
    wrong:
      proud: She is not showing off. She snaps.
      weak: Her throat gets dry later on.
    hint: Find the word that tells how she speaks.
    why: Crow snaps, “Go away,” so her voice is sharp.
  - id: e9
    passage: g2-second-race
    type: selection
    ask: Before the race, what does Tortoise think of Hare?
    right: She has not changed.
    wrong:
      She will try to cheat.: He thinks she will nap.
      She is sure to win.: He is so sure of winning that he does not practice.
    hint: Read what he says.
    why: He thinks she will nap again.
  - id: e10
    passage: g2-pinata
    type: pairing
    ask: Match each person to a thought.
    pairs:
      Lalo: Keep him safe!
      Uncle Beto: Take a swing!
      Inés: I can please them both.
    hint: Think what each one does.
    why: Lalo protects, Beto wants a hit, and Inés finds a fix.
  - id: e11
    passage: g2-anansi-mango
    type: selection
    ask: Why does Parrot give Anansi a mango?
    right: She feels sorry for him.
    wrong:
      She wants to test his story.: She only sees the truth after he complains.
      She wants to stop his fussing.: He fusses about the mangoes after he gets one.
    hint: Read paragraph 2.
    why: She believes that he cannot see, so she feels sorry for him.
  - id: e12
    type: selection
    ask: Why do they feel differently?
    text: “Rain at last!” said the farmer. “There goes my game,” sighed her son.
    right: It helps her but spoils his plans.
    wrong:
      It helps him but spoils her plans.: Check who sighs.
      It wakes her but puts him to sleep.: No one sleeps.
    hint: What does a farm need?
    why: Her crops need rain, but it stops his game.
  - id: e13
    passage: g2-robot-whistle
    type: selection
    ask: On page 2, how do Bolt and Wen differ?
    right: Just Bolt thinks he is no good.
    wrong:
      Just Bolt thinks he can do the job.: Bolt calls himself useless.
      Just Wen thinks the pup is bad.: Wen says nothing about the pup.
    hint: Read what each one says.
    why: Bolt doubts himself, but Wen believes in him.
  - id: e14
    passage: g2-cold-lemonade
    parts:
      - type: selection
        ask: What does Odessa think when Felix first speaks?
        right: There is still a chance.
        wrong:
          It is all his fault.: She does not blame him.
          He has a good idea.: She does not do what he says.
      - type: selection
        ask: Which detail shows it?
        right: She says, “Not yet.”
        wrong:
          She gives him a dollar.: That is later, for washing cups.
          She sets up by the bus stop.: That is before he speaks.
    hint: Read her answer.
    why: “Not yet” shows she still has hope.
