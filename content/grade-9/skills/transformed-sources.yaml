id: g9-transformed-sources
name: See how writers transform ancient sources
strand: reading
chapter: Epic, Myth and Tragedy
order: 9
standards:
  - RL.9-10.9
  - RL.9-10.7
demo:
  - tell: Writers transform a source by changing the **viewpoint**, filling a **gap**, or moving the **emphasis**. First establish what the source says.
    show: 'Source: Orpheus looks back and loses his wife to the underworld.'
  - tell: Then name the change and its effect.
    show: 'Retelling: “I called his name on purpose. I had grown used to the quiet.”'
    reveal:
      What has changed?: The silent wife now speaks and chooses, so his mistake becomes her decision.
  - tell: An artwork must select one instant. Ask what it enlarges and what it cannot show.
    show: A carving shows only two hands, an inch apart.
    reveal:
      What is stressed, and what is lost?: It stresses how near they came but omits any motive.
assisted:
  - id: a1
    passage: g9-odysseus
    type: selection
    ask: What is the chief change this version makes to Homer’s episode?
    right: A follower tells what the hero once told.
    wrong:
      The hero’s famous trick is credited to his crew.: The captain keeps the credit.
      The monster is shown to have been wronged.: The narrator shows him no sympathy.
      The hero’s boast is given a noble motive.: The motive is vanity.
    hints:
      - Read the introduction.
      - Compare the two speakers.
    why: A rower replaces Odysseus as narrator.
  - id: a2
    passage: g9-black-sail
    type: selection
    ask: What gap in the myth does the scene fill?
    right: Why the sail was left unchanged
    wrong:
      Why the king despaired so quickly: The scene does not explore his mind.
      How the king met his death: The myth already tells this.
      How the hero won the people’s pardon: No pardon is asked or given.
    hints:
      - The introduction says what the myth omits.
      - Link it to the Pilot’s story.
    why: 'The scene invents a reason: Theseus was busy rehearsing.'
exercises:
  - id: e1
    passage: g9-gilgamesh
    type: text_drag_and_sort
    ask: Use the introduction to sort these elements.
    groups:
      Credited to the epic:
        - A friend’s death
        - A thieving snake
      Supplied by the retelling:
        - A shared onion
        - A print in the clay
    hint: The italic note summarizes the source.
    why: The death and theft are inherited; the humble encounter is imagined.
  - id: e2
    passage: g9-odysseus
    type: selection
    ask: Why does the writer give Lykon a name and a habit?
    right: To make one of the dead matter as an individual
    wrong:
      To show who warned the captain first: The men begged together.
      To give the narrator a motive for revenge: The narrator seeks none.
      To show that the crew had its own cunning: Lykon’s habit is a kindness.
    hint: What did Lykon do in bad weather?
    why: One of six casualties becomes a considerate friend.
  - id: e3
    passage: g9-quixote
    type: selection
    ask: How, according to the essay, does Cervantes first transform the romances?
    right: He hands their ideals to a shabby old man.
    wrong:
      He tells their adventures through a servant’s eyes.: Sancho is not said to narrate.
      He lets their characters read about themselves.: That comes in the second part.
      He makes their villains more likable than their heroes.: No villains are made likable.
    hint: Compare the two kinds of armor.
    why: Cardboard and a skinny horse parody heroic equipment.
  - id: e4
    passage: g9-black-sail
    figure: harbor-vase
    type: selection
    ask: What does the design share with the drama?
    right: The hero is facing away from what matters.
    wrong:
      The hero is raising his arms in triumph.: The raised arms belong to the figure on the cliff.
      The mothers are waiting on the shore.: Only one figure is on land.
      The Pilot is pleading with his master.: Only one figure is on the ship.
    hint: Look at the direction of the figure on deck.
    why: In both, Theseus fails to look where he should.
  - id: e5
    passage: g9-black-sail
    figure: harbor-vase
    type: selection
    ask: What does the design show that the drama keeps offstage?
    right: The father’s last moments of watching
    wrong:
      The father’s fall into the sea: The figure is still standing.
      The Pilot’s attempts to give a warning: Only one figure is on the ship.
      The mothers’ first sight of the sail: Only one figure is on land.
    hint: Identify the smallest figure.
    why: The design shows Aegeus alive on the cliff; the play only reports him.
  - id: e6
    passage: g9-basho
    type: selection
    ask: How does the second haiku rework Basho’s response to the battlefield?
    right: The grass itself becomes the army.
    wrong:
      The tourists become the new invaders.: The army comes up through a crack.
      The pavement succeeds in burying the past.: Something breaks through it.
      The parked cars become ranks of soldiers.: No cars appear in the haiku.
    hint: What comes through the crack?
    why: Basho’s grass returns, now invading a parking lot.
  - id: e7
    passage: g9-ramayana
    type: selection
    ask: What does this painting emphasize that the passage’s ending does not?
    text: In an imagined painting, Hanuman fills the sky above Lanka, his shadow covering the towers while tiny guards scatter.
    right: His power to terrify
    wrong:
      His concern for Sita: That is what the passage’s ending stresses.
      His devotion to Rama: Nothing in the painting points to Rama.
      His skill at changing size: The passage’s ending shows this too.
    hint: Compare his size in each.
    why: The painting displays the might that the passage has him conceal.
  - id: e8
    passage: g9-antigone
    type: multi_selection
    ask: Which three elements does the introduction identify as inherited?
    right:
      - Antigone’s forbidden burial of her brother
      - A prophet’s warning
      - The king’s late change of heart
    wrong:
      The half-woven wedding cloak: This appears in the new scene only.
      The shadow on the step: This is the new scene’s clock.
    hint: Use just the italic note.
    why: The crime, the warning, and the late relenting come from Sophocles.
  - id: e9
    passage: g9-sundiata
    type: selection
    ask: Why does the griot reshape the epic by leaving out the battles?
    right: Two of his listeners need a different lesson.
    wrong:
      His foreign guest would take them for legend.: He keeps the uprooted tree, which the guest does doubt.
      The village has lately suffered a war of its own.: No recent war is mentioned.
      He thinks that they dishonor the hero.: He calls Kirina a victory and finds no shame in it.
    hint: Who is in the courtyard?
    why: He fits the tale to two quarreling brothers.
  - id: e10
    passage: g9-gilgamesh
    type: selection
    ask: What does the passage offer that this carving cannot?
    text: An imagined stone carving shows a crowned Gilgamesh, twice the height of his workers, pointing at a finished wall.
    right: The king’s admission that his image is false
    wrong:
      The king’s grief as he weeps over his friend’s body: The passage has no such scene.
      The king’s wish to have the wall noticed: The carving shows this too.
      The king’s apology to the men he overworked: He makes no apology.
    hint: Rule out whatever the carving conveys.
    why: Only the story goes behind the official image to his fear.
  - id: e11
    type: pairing
    ask: Match each retelling with its main method.
    pairs:
      Penelope’s maid describes the homecoming.: Changing the viewpoint
      Troy becomes a besieged space station.: Changing the setting
      Icarus lands safely in Sicily.: Changing the outcome
      A poem explains a year that the myth skips.: Filling a gap
    hint: Ask whether the teller, place, or events differ.
    why: 'Each alters one feature: who tells, where, how it ends, or what was omitted.'
  - id: e12
    passage: g9-odysseus
    type: selection
    ask: What does the last sentence suggest about the epic tradition?
    right: It remembers heroes by blurring those around them.
    wrong:
      It grants even humble men a share of lasting fame.: He will be a plural noun, with no name.
      It turns quarrels into friendships after the fact.: His complaint is about being nameless.
      It depends on witnesses whom it never thanks.: The captain will tell the story himself.
    hint: Contrast one plural noun with the captain’s shouted name.
    why: The rower will survive only as an anonymous “companion.”
  - id: e13
    passage: g9-antigone
    type: selection
    ask: In the source, Creon relents too late. What does the new scene add to that idea?
    right: His repentance is spoiled by his original fault of character.
    wrong:
      His repentance could never have come in time.: The warm hand suggests that it could.
      His repentance springs from love of his son.: He thinks that his son is merely sulking.
      His repentance is forced on him by the people.: The Chorus only hints.
    hint: Read his final speech.
    why: “The same man” sealed the cave and dawdled, so lateness grows from character.
  - id: e14
    passage:
      - g9-gilgamesh
      - g9-odysseus
    type: selection
    ask: What strategy do both retellings use?
    right: They set a hero beside an ordinary worker.
    wrong:
      They let a servant narrate the hero’s story.: Only the rower narrates.
      They show a hero cured of his pride.: Odysseus is not cured.
      They give natural causes for the old marvels.: The marvels remain.
    hint: Consider the bricklayer and the rower.
    why: A laborer in each shows what heroic fame overlooks.
allow: [retellings]
