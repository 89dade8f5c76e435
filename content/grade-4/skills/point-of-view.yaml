id: g4-point-of-view
name: Compare first- and third-person narrators
strand: reading
chapter: Inside a Story
order: 9
standards: [ RL.4.6 ]
demo:
  - tell: The **narrator** tells the story. A **first-person** narrator is a character and says *I*, *me* and *we*.
    show: '**I** hid the gift behind **my** back. Had Dad seen it?'
  - tell: A **third-person** narrator stands outside the story and may know what several characters think.
    show: '**Lila** hid the gift behind **her** back. Dad had seen it, but **he** decided to pretend.'
  - tell: Be careful! Any character can say *I* out loud. Check the words outside the quotation marks.
    show: “I have nothing here,” said Lila, and she blushed.
    reveal:
      First person or third?: Third. The narrator says **Lila** and **she**.
assisted:
  - id: a1
    type: clickable_text
    ask: Choose the word that shows a first-person narrator.
    pick: The goat trotted over and ate {*my} permission slip.
    hints:
      - A first-person narrator is inside the story.
      - Which word tells who owns the slip?
    why: The word **my** shows that the narrator is a character.
  - id: a2
    type: selection
    passage: g4-the-spare-key
    ask: Who tells this story?
    right: an outside narrator
    wrong:
      Noor, the plant sitter: The narrator calls Noor “she.”
      Mr. Haddad: He says “I” only inside quotation marks.
    hints:
      - Skip everything in quotation marks.
      - Does the narrator ever say “I”?
    why: The narrator uses names, “he” and “she,” so this is third person.
exercises:
  - id: e1
    type: text_drag_and_sort
    ask: Sort the story openings.
    groups:
      First person: [ Our tent leaked all night., Nobody warned me about the bees. ]
      Third person: [ Their raft drifted off., Jonah lost his tooth at noon. ]
    hint: Is the teller part of what happens?
    why: “Our” and “me” put the teller in the story. “Their” and “his” do not.
  - id: e2
    type: selection
    passage: g4-eighteen-pleats
    ask: Who is the narrator?
    right: the cook’s oldest grandchild
    wrong:
      the cook’s youngest grandchild: The babies are younger than Wen.
      the cook’s only grandchild: Nai Nai has other grandchildren.
    hint: What does the narrator say about the rest of the family?
    why: Nai Nai’s other grandchildren are still babies, so Wen is the oldest.
  - id: e3
    type: fill_in_the_blank
    ask: Finish changing the sentence to first person.
    text: Rosa grabbed her helmet and ran.
    fill: I grabbed {=my} helmet and ran.
    hint: Pretend you are Rosa, and the helmet is yours.
    why: In first person, “her helmet” becomes “**my** helmet.”
  - id: e4
    type: selection
    passage: g4-checkpoint
    ask: From whose point of view is the story told?
    right: a pilot’s child
    wrong:
      the vet’s child: The vet speaks but is never called Mom or Dad.
      the cook’s child: No cook appears in the story.
    hint: What does the narrator’s mom do?
    why: The narrator says that Mom flew supplies to the checkpoint.
  - id: e5
    type: selection
    ask: Which sentence has a third-person narrator?
    right: “I smell smoke,” Kofi told his aunt.
    wrong:
      “He smells smoke,” I told the neighbors.: Outside the quotation, the narrator says “I.”
      Kofi and his aunt waved to us.: “Us” includes the narrator.
    hint: Ignore the words in quotation marks.
    why: In “Kofi told his aunt,” the narrator is outside the story.
  - id: e6
    type: markdown_clickable_text
    ask: Choose the sentence that proves this is first person.
    pick: '{The bus groaned up the hill.} {“I think we’re lost,” said the driver.} {*Beside me, Ana opened a map.}'
    wrong:
      The bus: Either kind of narrator could say this.
      “I think: Those are the driver’s spoken words.
    hint: Find where the teller appears in the scene.
    why: “Beside me” puts the narrator on the bus.
  - id: e7
    type: selection
    passage: g4-double-dutch
    ask: What do you know only because the speaker shares private thoughts?
    right: The speaker hopes to please a parent.
    wrong:
      The speaker fears letting the team down.: The speaker is nervous but never thinks about the team.
      The speaker once tripped in a contest.: That is no secret. Everyone in the bleachers saw it.
    hint: Find the word “secret” in the second stanza.
    why: The speaker’s secret wish is to make Dad proud. Nobody watching could know that.
  - id: e8
    type: selection
    passage: g4-checkpoint
    ask: What is the narrator unable to tell us?
    right: what Ruth writes on a card
    wrong:
      what Ruth whispers to Pepper: The narrator hears the whisper and tells us the words.
      what the vet thinks of the leg: The vet says it aloud, so the narrator can tell us.
    hint: A narrator in the story knows only what he or she sees and hears.
    why: Ruth folds the card and passes it to the vet, so the narrator never sees the words.
  - id: e9
    type: selection
    passage:
      - g4-the-spare-key
      - g4-the-salt-mill
    ask: Compare the narrators. Which statement is true?
    right: Neither story is told by one of its characters.
    wrong:
      Only “The Spare Key” is told by a character.: We learn Noor’s thoughts, but the narrator calls her “she.”
      Only the tale from Norway is told by a character.: Its narrator speaks to “you” at the end but takes no part in the events.
      Both stories are told by one of their characters.: Look for “I” outside the quotation marks. Can you find it?
    hint: Check the pronouns outside the quotation marks in each story.
    why: Both narrators stand outside the story and use “he” and “she,” so both are third person.
  - id: e10
    type: text_drag_drop
    ask: Retell this from Eli’s point of view.
    text: Eli and Mae missed the train, so Dad drove them.
    fill: Mae and {*I} missed the train, so Dad drove {*us}.
    wrong:
      he: Eli would not call himself “he.”
      them: That leaves Eli out of the car.
    hint: Eli is one of the two riders.
    why: Eli calls himself **I** and calls the pair **us**.
  - id: e11
    type: selection
    passage: g4-hercules
    ask: Which sentence could come from the cousin’s own telling?
    right: I watched it all from a tree.
    wrong:
      I heard the news from a servant.: He was close enough to see it for himself.
      I rode up just as he finished.: He had been there all day.
    hint: Where is the cousin during the work?
    why: The cousin hid in an oak all day.
  - id: e12
    type: pairing
    passage: g4-the-salt-mill
    ask: Match each new line with the narrator who would say it.
    pairs:
      I woke to find my mill gone.: the woodcutter
      I should have listened longer.: the captain
      Rain no longer drips on my bed.: the widow
      We rowed for our lives.: a sailor
    hint: Recall what happens to each person.
    why: The woodcutter is robbed, the captain spies, the widow gets a roof, and the sailors row.
  - id: e13
    type: selection
    passage: g4-eighteen-pleats
    ask: If Nai Nai told the story, what could she tell that Wen cannot?
    right: what she said on the phone
    wrong:
      where she went one morning: The story tells of no morning when she goes out.
      what she wrote in her notebook: Wen creeps close enough to read the notebook.
    hint: Find something that Wen never learns.
    why: Nai Nai shuts the door during the call, so Wen hears only a name.
  - id: e14
    passage: [ g4-checkpoint, g4-the-spare-key ]
    parts:
      - type: selection
        ask: How is the telling of the two stories alike?
        right: Both share a young person’s thoughts.
        wrong:
          Both are told by a character in the story.: One narrator never says “I.”
          Both share an adult’s private thoughts.: We only see and hear the adults.
      - type: selection
        ask: Which line from “The Spare Key” supports your answer?
        right: Surely one little drink could not hurt.
        wrong:
          He studied the plant for a long moment.: This is an action seen from outside.
          On Thursday the cactus leaned to one side.: This describes the plant.
    hint: Even an outside narrator can look into one mind.
    why: One story is first person and one is third, but both give a child’s thoughts, such as Noor’s excuse.
allow: [ Kofi ]
