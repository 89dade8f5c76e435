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
      The giant becomes an innocent victim.: He is still a monster.
      The escape fails because of the crew.: The crew rows quietly.
      The hero’s cleverness is exposed as a lie.: The narrator confirms it.
    hints:
      - Read the introduction.
      - Compare the two speakers.
    why: A rower replaces Odysseus as narrator.
  - id: a2
    passage: g9-black-sail
    type: selection
    ask: What gap in the myth does the scene fill?
    right: Why the sail was not changed
    wrong:
      How the Minotaur was defeated: The fight is barely mentioned.
      Why the children went to Crete: That is not explained.
      How the king met his death: The myth tells that.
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
    right: To make a minor loss in the epic personal
    wrong:
      To show who first thought of the escape: The captain devised it.
      To give the hero a rival for command: Lykon is a rower.
      To explain why the crew entered the cave at all: His habit concerns the bench.
    hint: What did Lykon do in bad weather?
    why: One of six casualties becomes a considerate friend.
  - id: e3
    passage: g9-quixote
    type: selection
    ask: How, according to the essay, does Cervantes first transform the romances?
    right: He gives their ideals to a shabby, aging man.
    wrong:
      He retells them from a giant’s viewpoint.: The giants are imaginary.
      He moves their knights to ancient Greece.: Greek heroes are only a comparison.
      He replaces their happy endings with battles.: The essay says no such thing.
    hint: Compare the two kinds of armor.
    why: Cardboard and a skinny horse parody heroic equipment.
  - id: e4
    passage: g9-black-sail
    figure: harbor-vase
    type: selection
    ask: What does the design share with the drama?
    right: The hero is facing away from what matters.
    wrong:
      The mothers are waiting at the harbor.: No crowd is pictured.
      The Pilot is pleading with his master.: Only one person is aboard.
      The hero is removing his victory garland.: No garland is pictured.
    hint: Look at the direction of the figure on deck.
    why: In both, Theseus fails to look where he should.
  - id: e5
    passage: g9-black-sail
    figure: harbor-vase
    type: selection
    ask: What does the design show that the drama keeps offstage?
    right: The father’s last moments of watching
    wrong:
      The struggle inside the labyrinth: No maze is pictured.
      The fishermen’s recovery of the body: There is just one ship.
      The opening of the wooden chest: No chest is pictured.
    hint: Identify the smallest figure.
    why: The design shows Aegeus alive on the cliff; the play only reports him.
  - id: e6
    passage: g9-basho
    type: selection
    ask: How does the second haiku rework Basho’s response to the battlefield?
    right: The grass itself becomes the enduring army.
    wrong:
      The soldiers’ ghosts drive away the tourists.: No ghosts appear.
      The pavement has wiped out all trace of nature.: Something grows through it.
      The old defeat turns into a national victory.: No nation triumphs.
    hint: What comes through the crack?
    why: Basho’s grass returns, now invading a parking lot.
  - id: e7
    passage: g9-ramayana
    type: selection
    ask: What does this painting emphasize that the passage’s ending does not?
    text: In an imagined painting, Hanuman fills the sky above Lanka, his shadow covering the towers while tiny guards scatter.
    right: His power to terrify
    wrong:
      His concern for Sita: She is not in the painting.
      His talent for disguise: He is in full view.
      His weariness on arrival: Nothing suggests fatigue.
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
    right: His listeners need a lesson in peacemaking.
    wrong:
      His father never taught him those parts.: He says any child knows them.
      His visitor has already written them down.: The notebook is put away.
      He doubts that they really took place.: He states them as fact.
    hint: Who is in the courtyard?
    why: He fits the tale to two quarreling brothers.
  - id: e10
    passage: g9-gilgamesh
    type: selection
    ask: What does the passage offer that this carving cannot?
    text: An imagined stone carving shows a crowned Gilgamesh, twice the height of his workers, pointing at a finished wall.
    right: The king’s admission that his image is false
    wrong:
      The king’s connection with a great wall: Both include that.
      The king’s authority over laborers: His height shows that.
      The king’s wish to have the wall noticed: His pointing suggests that.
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
    right: It preserves heroes by blurring those around them.
    wrong:
      It honors loyal friendship above cleverness.: The word is used bitterly.
      It grows more accurate with each telling.: He expects to be left vague.
      It allows servants to correct their masters.: He will have no voice at that table.
    hint: Contrast one plural noun with the captain’s shouted name.
    why: The rower will survive only as an anonymous “companion.”
  - id: e13
    passage: g9-antigone
    type: selection
    ask: In the source, Creon relents too late. What does the new scene add to that idea?
    right: His repentance repeats his original fault.
    wrong:
      His repentance is a trick to trap his son.: He really means to free her.
      His repentance is forced on him by the queen.: She asks only about Haemon.
      His repentance is rewarded by the gods.: He loses his son.
    hint: Read his final speech.
    why: “The same man” sealed the cave and dawdled, so lateness grows from character.
  - id: e14
    passage:
      - g9-gilgamesh
      - g9-odysseus
    type: selection
    ask: What strategy do both retellings use?
    right: They measure a hero through an ordinary worker’s experience.
    wrong:
      They let the hero narrate his own disgrace.: Neither hero is the narrator.
      They give natural explanations for monsters.: The marvels stay marvelous.
      They reverse the outcome of the old adventure.: Both keep the old outcome.
    hint: Consider the bricklayer and the rower.
    why: A laborer in each shows what heroic fame overlooks.
allow: [retellings]
