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
    right: Felix
    wrong:
      Odessa: She says, “Not yet.”
      Grandpa: He helps.
    hints:
      - Find the word “quit.”
      - See who says it.
    why: Felix says, “Let’s quit.”
exercises:
  - id: e1
    passage: g2-pinata
    type: selection
    ask: How does Lalo see the donkey?
    right: as a friend
    wrong:
      as a monster: He hugs it.
      as a game: He will not play.
    hint: Read what he cries.
    why: He calls it his friend.
  - id: e2
    passage: g2-pinata
    type: selection
    ask: What does Uncle Beto think?
    right: A piñata is for breaking.
    wrong:
      A piñata is for keeping.: That is Lalo’s view.
      A piñata is for older kids.: He offers the stick.
    hint: What does he call the best part?
    why: He likes breaking it best.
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
    ask: Which voice fits “Nothing can grow up here”?
    right: low and sad
    wrong:
      loud and proud: She is frowning.
      quick and silly: She is not joking.
    hint: What does she miss?
    why: She is sad about her plants.
  - id: e5
    passage: g2-robot-whistle
    type: selection
    ask: What does Wen think of Bolt?
    right: He can find a way.
    wrong:
      He needs a new job.: Wen does not say so.
      He should shout more.: Shouting failed.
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
    ask: Which voice fits Crow’s “Go away”?
    right: sharp
    wrong:
      sleepy: She is not tired yet.
      sweet: She is being rude.
    hint: Notice “snapped.”
    why: To snap is to speak sharply.
  - id: e9
    passage: g2-second-race
    type: selection
    ask: Before the race, what does Tortoise think of Hare?
    right: She has not changed.
    wrong:
      She has gotten faster.: He is not worried.
      She will stay home.: He expects her to race.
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
    right: She believes his story.
    wrong:
      She wants him to leave.: She feels sorry.
      She thinks he worked.: She knows he rested.
    hint: How does she feel about him?
    why: She thinks he cannot see.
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
      Just Wen thinks the pup is bad.: No one blames Pickle.
      Just Bolt wants to go home.: No one says that.
    hint: Compare “useless” and “fine.”
    why: Bolt doubts himself, but Wen believes in him.
  - id: e14
    passage: g2-cold-lemonade
    parts:
      - type: selection
        ask: What does Odessa think when Felix wants to stop?
        right: There is still a chance.
        wrong:
          It is time to go home.: She disagrees with him.
          The sun will come out.: She does not wait for sun.
      - type: selection
        ask: Which words show it?
        right: “Not yet”
        wrong:
          “Let’s quit”: Felix says that.
          “By noon”: That tells a time.
    hint: Read her answer.
    why: “Not yet” shows she still has hope.
