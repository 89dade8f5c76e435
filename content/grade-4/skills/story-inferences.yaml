id: g4-story-inferences
name: Make inferences from story details
strand: reading
chapter: Inside a Story
order: 7
standards: [RL.4.1, RL.4.3]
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
    right: She feels sorry for it.
    wrong:
      She forgets what she was told.: She tells herself that one drink could not hurt, so she remembers.
      She hopes to make it bloom.: Flowers are never mentioned.
    hints:
      - Reread the second paragraph.
      - Notice how the cactus looks to Noor.
    why: The cactus looks “dusty and forgotten,” so she gives it a drink out of pity.
  - id: a2
    type: selection
    passage: g4-checkpoint
    ask: Why does the narrator say nothing but “Straw?” when Ruth arrives?
    right: The narrator is a nervous fan of hers.
    wrong:
      The narrator can see that her dog is hurt.: Ruth checks the dog only afterward.
      The narrator is too cold to say more.: It is cold, but the words around “Straw?” point to another cause.
    hints:
      - Read the sentences just before “Straw?”
      - Whose picture would you tape inside a locker?
    why: The narrator keeps Ruth’s picture and has practiced a speech, so nerves are the cause.
exercises:
  - id: e1
    type: selection
    passage: g4-checkpoint
    ask: Which best describes the setting when Ruth arrives?
    right: a freezing night near a river
    wrong:
      a freezing night in a mountain pass: The story mentions no mountains.
      a snowy dawn near a river: It is two in the morning and dark.
    hint: Look for a time, a temperature and a place.
    why: Teams come “off the river,” it is thirty below, and it is two in the morning.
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
    ask: Why does Noor count her coins?
    right: She plans to hide what she has done.
    wrong:
      She plans to buy a cure for the plant.: Look at what she carries to the cash register.
      She plans to hand Mr. Haddad the money.: She takes the money to a store.
      She plans to say sorry with a surprise gift.: A gift would not need to be “just the same size.”
    hint: Read what she looks at in the store right after counting.
    why: She finds a cactus “of just the same size,” which shows she hopes to replace the ruined one without anyone noticing.
  - id: e4
    type: selection
    passage: g4-eighteen-pleats
    ask: Why does Wen throw down the rolling pin?
    right: Wen thinks the dumplings are being thrown out.
    wrong:
      Wen is tired of being scolded by Nai Nai.: The uncle gets scolded. To Wen she says only “Hm.”
      Wen thinks the customers are laughing at the dumplings.: No customer ever gets Wen’s dumplings.
    hint: Reread the paragraph just before Wen shouts.
    why: Wen is sure the dumplings go in the trash and shouts, “Why should I bother?”
  - id: e5
    type: dynamic_selection
    passage: g4-on-the-air
    ask: Which word completes the inference?
    text: At the end of Scene 1, Marisol feels ___.
    right: embarrassed
    wrong:
      furious: She hides her face instead of blaming Theo.
      relieved: She would not hide her face if she felt better.
    hint: What has the whole school just heard?
    why: Her secret went out on the air, and she hides her face in embarrassment.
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
    right: He wants a job that will win no praise.
    wrong:
      He wants a job that will put Hercules in danger.: He has already tried a lion and a serpent.
      He wants to do a favor for King Augeas.: No favor is mentioned.
    hint: What happened after the earlier tasks?
    why: The jealous cousin picks a job with “no glory in it” so that Hercules will not be admired.
  - id: e8
    type: selection
    passage: g4-eighteen-pleats
    ask: What does Nai Nai mean by “June was a difficult month”?
    right: The early dumplings were hard to enjoy.
    wrong:
      She found it hard to teach a beginner.: She is answering a question about eating.
      The shop lost money on wasted dumplings.: The story says nothing about money.
    hint: Look at Wen’s question and the first line of the notebook.
    why: In June the dumplings “all leaked,” and she ate them anyway.
  - id: e9
    type: text_drag_and_sort
    passage: g4-eighteen-pleats
    ask: Sort the ideas.
    groups:
      The story says it: [Wen misses supper., Nai Nai writes in a notebook.]
      I must infer it: [Nai Nai loves Wen., Wen feels hopeful again.]
    hint: Try to put your finger on a sentence that states each idea.
    why: The missed supper and the notebook are stated. The love and hope are shown only through actions.
  - id: e10
    type: selection
    passage: g4-midas
    ask: What can you tell about the god from the first page?
    right: He doubts that the wish is wise.
    wrong:
      He is testing Midas in disguise.: The traveler is the god’s friend, not the god himself.
      He wants to punish Midas for being greedy.: He offers the wish in thanks.
    hint: Think about why he asks Midas a question.
    why: He offers Midas a night to think it over, a sign that he sees trouble in the wish.
  - id: e11
    type: multi_selection
    passage: g4-checkpoint
    ask: Choose the three details that show Ruth cares about Pepper.
    right: [She bends his leg gently., She unsnaps his harness., She mentions his ears.]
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
          He doubts her story.: He never questions what she tells him.
          He thinks she is too young.: He says nothing about her age.
      - type: selection
        ask: Which detail best supports your answer to Part A?
        right: He tells her to keep the key.
        wrong:
          He studies the plant for a while.: This shows him thinking about the plant, not about Noor.
          He slices the top off the cactus.: This is how he tries to save the plant.
    hint: Think about what he is planning for June.
    why: He lets Noor keep the key for his next trip, which shows that he still trusts her.
  - id: e13
    type: selection
    passage: g4-the-salt-mill
    ask: What do the words that the captain cannot think of show about him?
    right: He is never content with what he has.
    wrong:
      He never admits that he is wrong.: The words that stop the mill are not an apology.
      He forgets things when he is frightened.: He never heard the words, so he cannot forget them.
      He is too proud to ask anyone for help.: The words that stop the mill do not ask for help.
    hint: Find the words that stop the mill.
    why: The words are “Enough, and thank you,” which a greedy, ungrateful man would never say.
  - id: e14
    type: selection
    passage: g4-checkpoint
    ask: Why does the narrator say there is “no room” in the locker?
    right: Ruth is still the narrator’s hero.
    wrong:
      Pepper’s picture now fills the space.: The story mentions no picture of Pepper.
      The narrator is too upset to think about racing.: The narrator listens to the finish with Pepper and shows no anger.
    hint: Reread the second paragraph, and think about what the narrator saw that night.
    why: Ruth’s picture is there, and her choice matters more to the narrator than winning.
