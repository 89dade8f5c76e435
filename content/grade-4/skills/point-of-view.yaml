id: g4-point-of-view
name: Compare first- and third-person narrators
strand: reading
chapter: Inside a Story
order: 9
standards: [RL.4.6]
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
      First person: [Our tent leaked all night., Nobody warned me about the bees.]
      Third person: [Their raft drifted off., Jonah lost his tooth at noon.]
    hint: Is the teller part of what happens?
    why: “Our” and “me” put the teller in the story. “Their” and “his” do not.
  - id: e2
    type: selection
    passage: g4-eighteen-pleats
    ask: Who is the narrator?
    right: the cook’s grandchild
    wrong:
      the owner of the shop: Nai Nai is called “she.”
      someone outside the story: The narrator says “I.”
    hint: Read the second sentence.
    why: The narrator says “my grandmother,” so Wen is telling it.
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
    right: a helper’s
    wrong:
      a racer’s: The narrator stays behind when the race goes on.
      a vet’s: The narrator listens to the vet.
      a reporter’s: The narrator has another job.
    hint: The first sentence gives a clue.
    why: The narrator is a helper who brings straw to the teams.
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
    right: An old mistake still troubles the speaker.
    wrong:
      The speaker is afraid of letting Tasha down.: The speaker never thinks this.
      The speaker badly wants to take first place.: The speaker never wishes for a prize.
    hint: What could someone in the bleachers not see or hear?
    why: “I hear it still” reveals a memory inside the speaker’s head.
  - id: e8
    type: selection
    passage: g4-checkpoint
    ask: What is the narrator unable to tell us?
    right: what Ruth thinks as she checks the leg
    wrong:
      what the vet thinks about the leg: The vet says it aloud, and the narrator reports it.
      what place Ruth takes in the race: The narrator hears it on the radio.
    hint: For each choice, see whether the narrator has a way to find out.
    why: The narrator admits, “Her face told me nothing.”
  - id: e9
    type: selection
    passage: [g4-midas, g4-eighteen-pleats]
    ask: How do the narrators differ?
    right: Only the dumpling story is told by a character.
    wrong:
      Only the story about gold is told by a character.: No one in that story says “I” outside the quotation marks.
      Both stories are told by one of their characters.: One of the narrators never takes part.
      Neither story is told by one of its characters.: One of the narrators says “I.”
    hint: Check the pronouns in each first paragraph.
    why: Wen says “I,” while an outside narrator tells about Midas.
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
    right: I picked a job that would win him no praise.
    wrong:
      I picked the job because my stables were filthy.: The stables belong to King Augeas.
      I had to admit that he had won fairly.: The cousin says that it does not count.
    hint: What does the cousin do and want?
    why: The cousin sets the task, hoping that it will bring no glory.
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
    ask: If Nai Nai told the story, what would readers most likely learn sooner?
    right: what happens to Wen’s dumplings
    wrong:
      why she wants Wen to take over the shop: The story never says that she wants this.
      who taught her to fold dumplings: The story never tells this at all.
    hint: What does she know all along?
    why: Nai Nai knows all along that she eats the dumplings and keeps notes, so readers would probably know too.
  - id: e14
    passage: [g4-checkpoint, g4-the-spare-key]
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
allow: [Kofi]
