id: g4-story-inferences
name: Make inferences from story details
strand: reading
chapter: Inside a Story
order: 7
standards: [ RL.4.1, RL.4.3 ]
demo:
  - tell: Authors do not tell you everything. An **inference** is something you figure out from clues.
    show: Omar read the team list twice. Then he zipped his new cleats into his bag and took the long way home.
  - tell: Collect the clues. Notice what the character does, says and thinks.
    show: Omar read the team list **twice**. He **put away** his cleats. He took the **long way** home.
  - tell: Add what you know. People read a list again when they cannot find something, and they walk slowly with bad news.
    show: Clues + what I know = inference
    reveal:
      What happened to Omar?: He did not make the team, and he is not ready to tell anyone.
assisted:
  - id: a1
    type: selection
    passage: g4-the-spare-key
    ask: Why does Noor first water the cactus?
    right: She thinks it looks thirsty.
    wrong:
      She hopes to make it bloom.: Noor never thinks about flowers.
      She wants to be fair to both plants.: Noor never compares what the two plants get.
    hints:
      - Look at what Noor notices about the cactus.
      - What is its soil like?
    why: Its soil is as dry as a cracker, so she gives it a drink.
  - id: a2
    type: selection
    passage: g4-checkpoint
    ask: Why does the narrator say nothing but “Straw?” when Ruth arrives?
    right: The narrator is too cold.
    wrong:
      The narrator is too shy.: The narrator marches right up, ready to talk.
      The narrator sees that Ruth is worried.: Ruth has shown no sign of worry yet.
    hints:
      - Read the words just before “Straw?”
      - What makes lips go numb?
    why: It is thirty below, and the narrator’s lips are numb.
exercises:
  - id: e1
    type: selection
    passage: g4-checkpoint
    ask: Which best describes the setting when Ruth arrives?
    right: a windy night by a school
    wrong:
      a clear night by a cabin: There is no cabin in the story.
      a snowy night by a store: There is no store in the story.
    hint: Look for clues about the weather and the building.
    why: Gusts rattle the classroom windows, and it is two in the morning.
  - id: e2
    type: markdown_clickable_text
    ask: Choose the sentence that shows Bea is afraid.
    pick: '{Bea climbed to the high diving board.} {Her brother waved from the water.} {*She gripped the rail until her knuckles turned white.}'
    wrong:
      Bea climbed: A fearless diver would do this too.
      Her brother: This tells about someone else.
    hint: Think about what a body does when it is scared.
    why: Gripping the rail that hard shows fear without naming it.
  - id: e3
    type: selection
    passage: g4-the-spare-key
    ask: Why does Noor count her coins twice?
    right: Her shaking hands make her lose count.
    wrong:
      She hopes that she has too little.: Nothing shows that she wants to come up short.
      She hates to spend what she has saved.: Nothing shows that she minds spending the money.
    hint: What happens to the coins in her fingers?
    why: The coins rattle in her fingers and spill, so she must start again.
  - id: e4
    type: selection
    passage: g4-eighteen-pleats
    ask: What makes Wen angry enough to throw down the rolling pin?
    right: being laughed at
    wrong:
      feeling jealous of another worker: Wen never wishes to be like another worker.
      missing out on summer fun: Wen never mentions missing any fun.
    hint: What happens just before Wen’s face burns?
    why: Wen’s uncle holds up a dumpling and hoots at it.
  - id: e5
    type: dynamic_selection
    passage: g4-on-the-air
    ask: Which words complete the inference?
    text: Until Monday morning, Theo thinks that Marisol is ___.
    right: happy on her own
    wrong:
      very popular: He is surprised, but not because he thought she had many friends.
      a little stuck-up: Nothing he says shows that he thinks badly of her.
    hint: Read what Theo says right after Marisol tells her secret.
    why: Theo says, “I thought you liked being by yourself,” so he had no idea that she was lonely.
  - id: e6
    type: pairing
    passage: g4-hercules
    ask: Match each detail with what it shows.
    pairs:
      He snaps three shovels.: great strength
      He moves the cattle first.: care for animals
      He puts the rivers to work.: cleverness
    hint: Ask what kind of person would do each thing.
    why: Broken shovels show strength, saving the cattle shows care, and using the rivers shows cleverness.
  - id: e7
    type: selection
    passage: g4-hercules
    ask: Why does the cousin choose this task?
    right: He hopes to win a bet.
    wrong:
      He wants the crowds to stay away from Hercules.: The job is smelly, but the myth does not tell about crowds.
      He owes King Augeas a favor.: The cousin has a deal with someone, but it is not said to be the king.
    hint: Read the end of the first paragraph. What could the cousin gain?
    why: He gets ten horses if Hercules fails, so he picks a job that seems impossible.
  - id: e8
    type: selection
    passage: g4-eighteen-pleats
    ask: What does Nai Nai mean by “June was a difficult month”?
    right: The early dumplings were hard to chew.
    wrong:
      The early dumplings were too salty.: Nothing in the story points to salt.
      The early dumplings were hard to pick up.: She gives no sign of trouble with her chopsticks.
    hint: Notice what Nai Nai does as she speaks.
    why: She rubs her jaw, as if remembering a lot of chewing.
  - id: e9
    type: text_drag_and_sort
    passage: g4-eighteen-pleats
    ask: Sort the ideas.
    groups:
      The story says it: [ Wen misses supper., Nai Nai writes in a notebook. ]
      I must infer it: [ Nai Nai loves Wen., Wen feels hopeful again. ]
    hint: Try to put your finger on a sentence that states each idea.
    why: The missed supper and the notebook are stated. The love and hope are shown only through actions.
  - id: e10
    type: selection
    passage: g4-midas
    ask: What can you tell about the god from the first page?
    right: He finds the wish funny.
    wrong:
      He feels sorry for Midas.: He wipes his eyes, but not because he is sad.
      He has heard this wish before.: He never speaks of anyone else’s wish.
    hint: What does the god do when he hears the wish?
    why: He shakes with giggles before he grants it.
  - id: e11
    type: multi_selection
    passage: g4-checkpoint
    ask: Choose the three details that show Ruth cares about Pepper.
    right: [ She bends his leg gently., She unsnaps his harness., She mentions his ears. ]
    wrong:
      She is forty minutes ahead.: This shows speed, not care.
      She arrives with a headlamp.: That just helps her see.
    hint: Find things she does for the dog’s sake.
    why: She checks him gently, takes him out of the race and explains how to comfort him.
  - id: e12
    passage: g4-the-spare-key
    parts:
      - type: selection
        ask: How does Mr. Haddad feel about Noor at the end?
        right: He still trusts her.
        wrong:
          He is hiding his disappointment.: He is quiet at first, but nothing he says or does shows hidden hurt.
          He wants her to fix the damage.: He works on the plant himself and asks nothing of her.
      - type: selection
        ask: Which detail best supports your answer to Part A?
        right: He tells her to keep the key.
        wrong:
          He studies the plant for a while.: This shows him thinking about the plant, not about Noor.
          He slices the top off the cactus.: This is how he tries to save the plant.
    hint: Notice what he says when Noor holds out the key.
    why: He lets Noor keep the key, which shows that he still trusts her.
  - id: e13
    type: selection
    passage: g4-the-salt-mill
    ask: What does the captain do on the sinking ship that shows what he is like?
    right: He blames others.
    wrong:
      He clings to his riches.: He does not try to save any riches.
      He pretends that all is well.: He bellows and roars, so he is not acting as if all is well.
    hint: Think about what he roars at the sailors.
    why: He started the mill himself, yet he says it is the sailors’ fault.
  - id: e14
    type: selection
    passage: g4-checkpoint
    ask: What can you infer about Pepper from the last paragraph?
    right: He feels at ease with the narrator.
    wrong:
      He is still longing to be on the trail.: He howls to go earlier, but look at what he is doing now.
      His leg has healed faster than expected.: The last paragraph gives no clue about his leg.
    hint: Notice where Pepper is and what he is doing.
    why: Pepper is snoring across the narrator’s boots. A dog sleeps like that on someone he trusts.
