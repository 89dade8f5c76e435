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
    ask: A rower replaces Odysseus as narrator. What does this change let us see about the hero in the cave?
    right: He was frightened.
    wrong:
      He was enjoying himself.: The rower reports no smile or sign of pleasure in the cave.
      He rehearsed his lines.: The captain is not overheard practicing anything.
      He borrowed his plan.: The rower gives the captain full credit for the ideas.
    hints:
      - Find the detail that “you will not hear” from the captain.
      - Ask what would cause it.
    why: The rower saw the captain’s hands shake, a sign of fear that the hero’s own telling will leave out.
  - id: a2
    passage: g9-black-sail
    type: selection
    ask: The introduction does not say why nobody else changed the sail. How does the scene fill that gap?
    right: The Pilot was bound by an oath.
    wrong:
      The prince carried the only key.: No lock or key is mentioned.
      The crew feared the prince’s temper.: The Pilot approaches him three times and meets no anger.
      The crew thought it honored the dead.: All fourteen children come home, and nobody aboard is mourning.
    hints:
      - Find the speech about “a certain chest.”
      - Ask why the speaker did not simply open it.
    why: The Pilot had sworn to Aegeus that no hand but the prince’s would open the chest.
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
    hint: The italic note sums up the ancient epic. Check whether each element appears there or only in the story below it.
    why: The note credits Enkidu’s death and the snake to the epic. The onion and the thumbprint appear only in the imagined journey home.
  - id: e2
    passage: g9-odysseus
    type: selection
    ask: What does the added detail about Lykon make readers feel was lost with him?
    right: A gifted storyteller
    wrong:
      A protective friend: He is not shown shielding anyone from harm.
      A devoted father: No children of his are mentioned.
      A wise adviser: He entertains but is not shown giving advice.
    hint: Find what Lykon did on the bench.
    why: He could “make a night’s rowing vanish” with a single tale.
  - id: e3
    passage: g9-quixote
    type: selection
    ask: Which change to the old romances does the essay’s second paragraph stress?
    right: The hero’s world runs on money.
    wrong:
      The hero’s wounds are slow to heal.: The only injuries in the paragraph are the servant boy’s.
      The hero’s travels stay close to home.: The paragraph does not say where he rides.
      The hero’s lady is his own invention.: The essay never mentions his lady.
    hint: Find the comparison with “the traditional hero.”
    why: The knights of romance never open a purse, but Quixote is asked to pay for his bed and supper.
  - id: e4
    passage: g9-black-sail
    figure: harbor-vase
    type: selection
    ask: The design stresses the sail by making it huge. How does the drama draw attention to it before Theseus turns?
    right: Through a figure of speech
    wrong:
      Through a shadow on the stage: No stage direction mentions a shadow.
      Through a sound from the harbor: Nobody hears the sail or its ropes.
      Through a character’s gesture: Nobody points at the sail or is shown glancing toward it.
    hint: Reread what the Chorus says, remembering the sail’s color and where the ship lies.
    why: The Chorus sings of “a great crow’s wing” spread at his back, a metaphor for the black sail that fills the design.
  - id: e5
    passage: g9-black-sail
    figure: harbor-vase
    type: selection
    ask: Which detail of the king in the design departs from what the drama reports?
    right: He is alone.
    wrong:
      He is standing.: The drama never says that he sat or knelt.
      He has raised his arms.: The drama does not say what he did with his arms.
      He is at the very edge.: The drama puts him on the cliff and never says that he kept back from the edge.
    hint: Study the smallest figure, and then reread both of the Herald’s reports about the king.
    why: The design leaves Aegeus alone on the cliff, but the Herald says that a boy “was at his elbow to the last.”
  - id: e6
    passage: g9-basho
    type: selection
    ask: How does the second haiku rework Basho’s response to the battlefield?
    right: The insects carry on the war.
    wrong:
      The tourists become the invaders.: No people appear in the haiku.
      The pavement buries the past.: Something breaks through the pavement.
      The cars become ranks of soldiers.: No cars appear in the haiku.
    hint: What can be seen at the crack?
    why: Basho found only grass where armies had fought, but the traveler finds a battle still going on among ants.
  - id: e7
    passage: g9-ramayana
    type: selection
    ask: The painting shows Hanuman’s arrival as terrifying. What concern guides his arrival in the passage?
    text: In an imagined painting, Hanuman fills the sky above Lanka, his shadow covering the towers while tiny guards scatter.
    right: Not harming the townspeople
    wrong:
      Not frightening Sita: His thought at dusk is not about how Sita will react.
      Not endangering Sita: He does not consider what her captors might do.
      Not stealing Rama’s glory: He gives no thought to who will get the credit.
    hint: Find what occurs to him at dusk.
    why: He shrinks because the roofs shelter innocent “cooks and weavers and children.”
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
      The three borrowed coins: The introduction does not mention them.
    hint: Use just the italic note.
    why: The crime, the warning, and the late relenting come from Sophocles.
  - id: e9
    passage: g9-sundiata
    type: selection
    ask: Why does the griot reshape the epic by leaving out the battles?
    right: They might inflame a quarrel.
    wrong:
      They might pain a mourner.: Nobody in the courtyard is said to be grieving.
      They might tempt a restless youth.: No listener is said to be longing for adventure.
      They might shame a guest.: The visitor has no connection with the losing side.
    hint: Who is in the courtyard?
    why: Two brothers are at odds over a field, so he chooses a part of the epic that will not encourage fighting.
  - id: e10
    passage: g9-gilgamesh
    type: selection
    ask: What does the passage reveal about the wall that this carving leaves out?
    text: An imagined stone carving shows a crowned Gilgamesh, twice the height of his workers, pointing at a finished wall.
    right: Its builders sang as they worked.
    wrong:
      Parts of it have had to be rebuilt.: The bricklayer boasts that his father’s stretch has never shifted.
      Workers died in raising it.: The passage reports a worker’s death but does not blame the wall.
      Foreigners helped to design it.: The passage names no designers from abroad.
    hint: Reread the arrival at the city.
    why: The laborers finish a chorus that has “timed their trowels all day,” which silent stone cannot convey.
  - id: e11
    type: pairing
    ask: Match each retelling with its main method.
    pairs:
      Penelope’s maid describes the homecoming.: Changing the viewpoint
      Troy becomes a besieged space station.: Changing the setting
      Icarus lands safely in Sicily.: Changing the outcome
      A poem explains a year that the myth skips.: Filling a gap
    hint: Ask whether the teller, place, or events differ.
    why: The maid is a new viewpoint, the space station is a new setting, a safe landing is a new outcome, and the skipped year is a gap filled.
  - id: e12
    passage: g9-odysseus
    type: selection
    ask: What do the narrator’s last words suggest that epics do to ordinary followers?
    right: Make them seem willing
    wrong:
      Blur them into a group: The narrator thinks that his own name may be remembered.
      Blame them for disasters: He expects no accusation.
      Turn them into comic relief: He does not expect to be laughed at.
    hint: Compare what the captain will say with what the crew begged for.
    why: The tale will claim that he “asked for nothing better” than to follow, though the crew begged to leave.
  - id: e13
    passage: g9-antigone
    type: selection
    ask: In the source, a prophet’s warning moves Creon. What does the new scene suggest moves him instead?
    right: A memory of Antigone as a child
    wrong:
      A dream about his dead nephew: Creon reports no dream.
      A silence in the city’s streets: Only the birds fall silent, and that comes after he decides.
      A glimpse of his son in tears: He supposes that his son is merely sulking.
    hint: Read his first speech, and ask what the object in it was used for.
    why: He relents after passing the doorpost where the family “used to notch the girl’s height.”
  - id: e14
    passage:
      - g9-gilgamesh
      - g9-odysseus
    type: selection
    ask: Both retellings bring a legendary hero closer to ordinary people. Which human weakness do both use to do so?
    right: Homesickness
    wrong:
      Superstition: Neither hero relies on charms or omens; Odysseus resents the very idea of luck.
      The aches of age: The bricklayer is old, but neither hero is troubled by an aging body.
      Sleeplessness: Neither hero is shown lying awake, and Odysseus “wakes up clean.”
    hint: Compare the king on the road with the captain on the beach.
    why: Oven smoke makes Gilgamesh “ache for his own street,” and Odysseus weeps for “the pear trees behind his own house.”
allow: [ retellings ]
