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
    ask: What does Jules like best about his new home?
    right: his room
    wrong:
      the elevator: He lives high up, but he does not talk about an elevator.
      the view: He lives high up, but he does not talk about what he can see.
    hints:
      - Find what he shouts.
      - What place has a bed and a door?
    why: He says that his own bed and his own door are the best part.
  - id: a2
    passage: g2-cold-lemonade
    type: selection
    ask: What does Felix want to do?
    right: try a new spot
    wrong:
      quit for good: Felix still wants to sell. He just thinks nobody will buy here.
      try another day: He does not ask to wait.
    hints:
      - Find Felix’s name.
      - Read what he says.
    why: Felix says, “Let’s move to the park.” He wants to try a new spot.
exercises:
  - id: e1
    passage: g2-pinata
    type: selection
    ask: How does Lalo see the donkey?
    right: as a baby
    wrong:
      as a best friend: He hugs it, but he does not call it his friend.
      as a work of art: He does not talk about how it looks.
    hint: Read what Lalo cries.
    why: Lalo says the donkey was only born this week, so he sees it as a baby.
  - id: e2
    passage: g2-pinata
    type: selection
    ask: What does Uncle Beto think?
    right: The guests have waited too long.
    wrong:
      Breaking it is fun.: He does not talk about fun.
      Breaking it is lucky.: He does not talk about luck.
    hint: Read what Uncle Beto says.
    why: He says the children have been in line for an hour.
  - id: e3
    type: markdown_clickable_text
    ask: Tap the words of someone who is afraid.
    pick: '{“Let’s ride it again!”} {*“Please get me down!”} {“Is it lunchtime?”}'
    wrong:
      “Let’s ride: This rider wants another turn, so the ride must be fun.
      “Is it: This rider is thinking about food, not about being scared.
    hint: Who wants the ride to stop?
    why: “Please get me down!” shows fear, because this rider wants to get off.
  - id: e4
    passage: g2-ninth-floor
    type: selection
    ask: Which voice fits Imani’s first words?
    right: loud and cross
    wrong:
      soft and sad: She does miss her yard. But look at how she says the words.
      shaky and scared: She is high up, but nothing shows that she is afraid.
    hint: What is she doing just before she speaks?
    why: She stamps her foot and yells, so her voice is loud and cross.
  - id: e5
    passage: g2-robot-whistle
    type: selection
    ask: What does Wen think of Bolt?
    right: He is brave.
    wrong:
      He is clever.: Wen does not say he is smart.
      He is kind.: Wen does not say he is nice to others.
    hint: Read what Wen says.
    why: Wen says he is never scared to try things.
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
        - I love my new room!
    hint: Read the start of the story. Who is happy about the move, and who is not?
    why: Imani frowns because she misses her yard and her sunflowers. Jules shouts with joy about his own room.
  - id: e7
    type: selection
    ask: How do they differ?
    text: “What a cute mouse!” said Eva. Ty jumped on a chair. “Take it away!”
    right: Eva likes it, but Ty fears it.
    wrong:
      Ty likes it, but Eva fears it.: Ty says, “Take it away!” He would not say that if he liked it.
      Eva likes it, but Ty is bored.: A bored person would not jump on a chair and shout.
    hint: Look at what Eva says. Then look at what Ty does.
    why: Eva calls the mouse cute, so she likes it. Ty jumps on a chair, so he fears it.
  - id: e8
    passage: g2-crow-rope
    type: selection
    ask: Which voice fits Crow’s first words?
    right: smooth and proud
    wrong:
      sharp and angry: Look at her face as she speaks. She is not frowning.
      weak and tired: She does not get tired until sunset.
    hint: What does she do just before she speaks?
    why: She smiles, sticks her beak in the air and calls herself a fine bird. She sounds proud.
  - id: e9
    passage: g2-second-race
    type: selection
    ask: Before the race, what does Tortoise think of Hare?
    right: She will not show up.
    wrong:
      She will take a nap.: He does not talk about a nap.
      She will get lost.: He does not say she will lose her way.
    hint: Read what Tortoise says first.
    why: He says she will be too scared to come.
  - id: e10
    passage: g2-pinata
    type: pairing
    ask: Match each person to a thought.
    pairs:
      Lalo: Keep him safe!
      Uncle Beto: Take a swing!
      Inés: I can please them both.
    hint: Read what each person says or does at the party.
    why: Lalo hugs the donkey to keep it safe, and Uncle Beto wants him to hit it. Inés finds a way to please them both.
  - id: e11
    passage: g2-anansi-mango
    type: selection
    ask: Why does Parrot give Anansi a mango?
    right: She wants him to hush.
    wrong:
      She feels sorry for him.: She is thinking of her own ears.
      She wants to test him.: She does not plan a test.
    hint: What happens just before she gives it?
    why: Anansi whines until Parrot’s ears hurt. She gives him a mango so he will hush.
  - id: e12
    type: selection
    ask: Why do they feel differently?
    text: “Rain at last!” said the farmer. “There goes my game,” sighed her son.
    right: It helps her but spoils his plans.
    wrong:
      It helps him but spoils her plans.: The son sighs about his game, so the rain does not help him.
      It wakes her but puts him to sleep.: No one wakes up or falls asleep here.
    hint: Think what rain does for a farm. Then think what it does to a game.
    why: Rain helps the farmer’s crops grow, but it stops her son’s game.
  - id: e13
    passage: g2-robot-whistle
    type: selection
    ask: On page 2, how do Bolt and Wen differ?
    right: Just Wen is cross with Pickle.
    wrong:
      Just Bolt is ready to give up.: Bolt sighs, but he is still asking what he can try.
      Just Bolt is afraid for Pickle.: Bolt does not think that Pickle is in danger.
    hint: Read what each one says about the puppy.
    why: Wen calls Pickle a bad pup. Bolt says that she is just playing.
  - id: e14
    passage: g2-cold-lemonade
    parts:
      - type: selection
        ask: What does Odessa think when Felix first speaks?
        right: They should stay a while.
        wrong:
          They should change the drink.: She gets that idea later, after she watches a man.
          They should share the money.: They have no money to share yet.
      - type: selection
        ask: Which detail shows it?
        right: She says, “Not yet.”
        wrong:
          She stirs in some honey.: She does that later, after she gets her own idea.
          She gives Felix a dollar.: That is later, for washing cups.
    hint: Read what Odessa says right after Felix speaks.
    why: Felix wants to move to the park. “Not yet” shows that she wants to stay a while.
