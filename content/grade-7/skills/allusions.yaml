id: g7-allusions
name: Interpret allusions
strand: language
chapter: The Right Word
order: 23
standards:
  - L.7.5.a
demo:
  - tell: An **allusion** is a brief reference to a well-known story. It borrows that story’s meaning.
    show: Opening the old files was opening **Pandora’s box**.
  - tell: Recall the source.
    show: In Greek myth, Pandora lifts a lid and releases troubles that cannot be put back.
  - tell: Carry over only the part that fits the new situation.
    show: Opening the old files …
    reveal:
      What does the allusion say?: The files released many unexpected problems.
  - tell: Allusions often come from myth, literature and the Bible. Context helps when the source is new to you.
    show: |-
      **Midas:** his touch made gold
      **Scrooge:** a miser
      **David and Goliath:** a boy defeats a giant
assisted:
  - id: a1
    type: selection
    ask: What does the allusion suggest?
    text: Our tiny school faced the state champions in a David-and-Goliath match.
    right: One side seemed far weaker.
    wrong:
      The sides were old friends.: David and Goliath were enemies, not friends.
      Both sides broke the rules.: The story is not about cheating.
      The match went on for hours.: The fight between David and Goliath was over quickly.
    hints:
      - In the Bible, a shepherd boy faces a giant.
      - Compare the sizes of the two teams.
    why: David was a boy who faced a giant, so the allusion suggests that the tiny school seemed far weaker.
  - id: a2
    type: clickable_text
    ask: Choose the word that is an allusion.
    pick: Our landlord, a regular {*Scrooge}, charges extra for the hallway light.
    wrong:
      landlord: “Landlord” is an ordinary noun and does not point to any story.
    hints:
      - Look for a name borrowed from a story.
      - The character is famous for hating to spend money.
    why: '**Scrooge**, the miser created by Dickens, suggests that the landlord is stingy.'
exercises:
  - id: e1
    type: selection
    ask: What does the allusion mean?
    text: Clearing the flooded library was a Herculean task.
    right: It demanded enormous effort.
    wrong:
      It required a clever disguise.: Hercules is not known chiefly for disguises.
      It earned a large reward.: The allusion describes how hard the work was, not what it earned.
      It was finished carelessly.: The hero was not known for sloppy work.
    hint: Hercules was a hero of Greek myth. Recall what his twelve labors were like.
    why: Hercules performed nearly impossible labors, so a Herculean task demands enormous effort.
  - id: e2
    type: pairing
    ask: Match each allusion with its meaning.
    pairs:
      a good Samaritan: a stranger who helps
      an Achilles’ heel: a single weak point
      the Midas touch: a gift for making money
      an odyssey: a long, eventful journey
    hint: Recall what each figure did or suffered.
    why: The Samaritan aided a traveler, Achilles had one weak spot, Midas made gold, and Odysseus wandered for years.
  - id: e3
    type: selection
    ask: What does the allusion suggest?
    text: The free game turned out to be a Trojan horse.
    right: It concealed something harmful.
    wrong:
      It was too large to install.: Size is not the point of the story.
      It was a copy of an older game.: The horse was not an imitation of a rival’s work.
      It ran faster than expected.: The wooden horse did not run.
    hint: Recall what was inside the gift left at Troy.
    why: The Trojan horse looked like a gift but hid enemy soldiers, so the free game concealed something harmful.
  - id: e4
    type: dynamic_selection
    ask: Choose the allusion that fits.
    text: Charming at school and vicious at home, he was a real ___.
    right: Jekyll and Hyde
    wrong:
      Robin Hood: Robin Hood robs the rich to help the poor, and he is not vicious at home.
      Rip Van Winkle: Rip Van Winkle is known for sleeping twenty years, not for changing his behavior.
      Sherlock Holmes: Sherlock Holmes is known for noticing clues, not for being vicious.
    hint: Compare how he acts in the two places, and recall what each character is famous for.
    why: The respectable Dr. Jekyll turns into the cruel Mr. Hyde, so a **Jekyll and Hyde** is a person with two opposite sides.
  - id: e5
    type: selection
    ask: What is the speaker implying?
    text: “I didn’t want to be on that silly team anyway,” said Bram. “Sour grapes,” his sister murmured.
    right: Bram scorns what he could not get.
    wrong:
      Bram has been treated unfairly.: “Sour grapes” criticizes Bram instead of sympathizing with him.
      Bram left before the team improved.: Bram did not leave the team, and the fable is not about bad timing.
      Bram is right about the team.: His sister is not agreeing. She doubts that he means what he says.
    hint: In the fable, a fox fails to reach some fruit.
    why: The fox calls the grapes sour because he cannot reach them. In the same way, Bram scorns a team that he could not join.
  - id: e6
    type: selection
    ask: What does the allusion suggest?
    text: |-
      Sisyphus had to roll a boulder uphill forever, since it always rolled back.
      Raking under that maple is a job for Sisyphus.
    right: The work is undone as fast as it is done.
    wrong:
      The work calls for unusual strength.: Leaves are light, so strength is not the part of the myth that applies.
      The work is done on a steep slope.: The hill is not the point of comparison.
      The work is worth the effort in the end.: Sisyphus never finishes, so his effort never pays off.
    hint: Decide which part of the myth could apply to falling leaves.
    why: More leaves keep falling, just as the boulder keeps rolling back.
  - id: e7
    type: text_drag_and_sort
    ask: Sort the allusions by what they express.
    groups:
      Praise:
        - She has the wisdom of Solomon.
        - He has the patience of Job.
      Criticism:
        - He is a Judas.
        - She keeps crying wolf.
    hint: Recall whether each story’s figure is admired.
    why: Solomon and Job are models of virtue, while Judas betrays and the shepherd boy raises false alarms.
  - id: e8
    type: markdown_clickable_text
    ask: Choose the sentence that uses an allusion.
    pick: '{The bakery burned down in March.} {Its ovens were as black as coal.} {*By fall, it had risen like the phoenix.} {Customers flooded through the doors.}'
    wrong:
      The bakery: This states a plain fact and refers to no story.
      Its ovens: “As black as coal” is a simile, but it refers to no story.
      Customers: “Flooded” is a metaphor, but it refers to no story.
    hint: Not every comparison points to a story.
    why: “Risen like the phoenix” alludes to the bird of myth that is reborn from its own ashes.
  - id: e9
    type: selection
    ask: What warning does the allusion give?
    text: After two hit songs, the singer borrowed millions for a world tour. “Remember Icarus,” said her manager.
    right: Too much ambition can bring a fall.
    wrong:
      Close friends can become jealous.: No jealous friend appears in the story of Icarus.
      Long journeys can be lonely.: Icarus flew with his father, and loneliness was not his trouble.
      Fame comes to those who wait.: The story of Icarus is not about waiting or fame.
    hint: Recall what happened to the wax wings.
    why: Icarus flew too near the sun and fell. The manager is warning that too much ambition could bring the singer down too.
  - id: e10
    type: selection
    ask: What does the allusion reveal about the engineer?
    text: |-
      Cassandra could foresee the future, but she was cursed never to be believed.
      For years, the engineer was the Cassandra of the dam project.
    right: Her accurate warnings were ignored.
    wrong:
      Her gloomy predictions proved false.: Cassandra really could see the future, so her predictions came true.
      Her mistakes put a curse on the work.: Cassandra did not cause the disasters.
      Her advice guided every decision.: Nobody believed Cassandra, so her advice guided no one.
    hint: The myth tells two things about Cassandra. Check that your answer fits both.
    why: Like Cassandra, she was right but was not believed.
  - id: e11
    type: selection
    ask: Which sentence uses its allusion correctly?
    right: The sofa was a siren song, luring me from my homework.
    wrong:
      The sofa was a siren song, warning me to start my homework.: The Sirens tempted sailors and never warned them.
      The alarm was a siren song, so harsh that I fled.: The Sirens’ singing was beautiful and drew people closer.
      The lecture was a siren song, boring everyone present.: The Sirens fascinated their listeners instead of boring them.
    hint: Think of the singers in the Odyssey rather than an ambulance.
    why: The Sirens tempted sailors off course, as the sofa tempts the student.
  - id: e12
    type: selection
    ask: What does the allusion add?
    text: The valley was an Eden until the surveyors arrived.
    right: It suggests a perfect place about to be lost.
    wrong:
      It suggests a wild place in need of taming.: Eden was a perfect garden that needed no taming.
      It suggests a rich place open to everyone.: Eden did not stay open, since its people were sent away.
      It suggests a confusing place with no exit.: A confusing place with no exit would be a labyrinth, not a garden.
    hint: Recall how the garden’s story ends, and notice “until.”
    why: Eden is a paradise that people lose, so the allusion hints at ruin.
  - id: e13
    type: selection
    ask: What is the effect of the allusion?
    text: “Brilliant, Sherlock,” said Mina when I announced that the dripping umbrella meant rain.
    right: It mocks an obvious conclusion.
    wrong:
      It admires a clever deduction.: It takes no cleverness to see that a wet umbrella means rain.
      It accuses the speaker of spying.: Sherlock Holmes is famous for reasoning, and nobody here has been spied on.
      It hints that a crime has occurred.: The speaker is talking about the weather, and no crime is involved.
    hint: Compare the mysteries that Sherlock Holmes solves with what the speaker has figured out.
    why: Mina names a great detective after a very easy guess, so she is mocking an obvious conclusion.
  - id: e14
    type: selection
    ask: Which situation is a Pyrrhic victory?
    text: King Pyrrhus beat the Romans but lost so many soldiers that he could not win the war.
    right: A shop wins a lawsuit but is ruined by the legal bills.
    wrong:
      A team loses its opener but goes on to win the title.: This team loses first and then succeeds, but Pyrrhus was harmed by winning.
      A runner wins a race because her rival stays home.: This win costs the runner nothing, unlike the win of Pyrrhus.
      A candidate wins by one vote after a long recount.: A narrow win is not a ruinous one.
    hint: Look for a success that costs more than it gains.
    why: The shop wins and is destroyed by the cost, as Pyrrhus was.
allow: [Bram, Mina, Pyrrhus]
