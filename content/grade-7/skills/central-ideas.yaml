id: g7-central-ideas
name: Trace how central ideas interact
strand: reading
chapter: Explaining and Arguing
order: 15
standards:
  - RI.7.2
  - RI.7.3
  - RI.7.10
demo:
  - tell: A longer text often has **two or more central ideas**. Find each by grouping details.
    show: Cheap bicycles let workers live farther from factories. As riders multiplied, they demanded smooth roads. Those roads later helped cars push bicycles aside.
  - tell: State each idea as a sentence.
    show: |-
      1. Bicycles changed where people could live.
      2. Cyclists brought about better roads.
  - tell: Now trace how people, events and ideas **affect one another**.
    show: more riders → better roads → more cars
    reveal:
      What is surprising about this chain?: The cyclists’ success helped the machine that replaced theirs.
  - tell: A good summary includes the ideas and the link between them, with no opinion.
    show: Bicycles spread widely and led to better roads, which in turn favored cars.
assisted:
  - id: a1
    type: selection
    passage: g7-endurance
    ask: Which is a central idea of the passage?
    right: Protecting morale helped the crew survive.
    wrong:
      Careful planning prepared the crew for the ice.: The author admits poor judgment before the disaster.
      Scientific discoveries made the voyage worthwhile.: No discoveries are described.
      Strict ranks kept order among the frightened men.: Shackleton played down differences of rank.
    hints:
      - A central idea explains many details.
      - Ask what the meals, the tent and the banjo have in common.
    why: Details throughout the passage show leaders fighting despair as seriously as cold.
  - id: a2
    type: selection
    passage: g7-great-stink
    ask: How did the flush toilet affect London?
    right: It sent more waste into the drinking supply.
    wrong:
      It used up the water needed to clean streets.: Street cleaning is not discussed.
      It protected rich districts from the odor.: Even Parliament suffered from the odor.
      It convinced officials that sewers were unnecessary.: Officials objected to the cost.
    hints:
      - Reread the first paragraph.
      - Follow the water from the house to its destination.
    why: Toilets washed sewage into the Thames, from which many families drank.
exercises:
  - id: e1
    type: selection
    passage: g7-coral
    ask: According to the passage, how did an accident change reef restoration?
    right: It revealed a way to speed up slow corals.
    wrong:
      It showed which corals could tolerate heat.: The heat wave revealed that.
      It led to a stronger glue for the fragments.: The glue is not linked to any accident.
      It forced the nurseries to move onto land.: High temperatures caused that move.
    hint: Find the paragraph about David Vaughan.
    why: His broken coral grew unusually fast, so laboratories now cut corals deliberately.
  - id: e2
    type: selection
    passage: g7-code-talkers
    ask: How did the recruits’ upbringing affect the code’s success?
    right: Learning by ear prepared them to memorize it.
    wrong:
      Boarding school had trained them to use radios.: The schools are mentioned only for punishing the language.
      Hunting had taught them to signal in silence.: Hunting is not discussed.
      Writing Navajo helped them produce codebooks.: The language was rarely written.
    hint: Consider what could not be carried into battle.
    why: They had learned long stories and prayers by ear, which helped them hold every term in memory.
  - id: e3
    type: selection
    passage: g7-code-talkers
    ask: Choose the two central ideas.
    right:
      - Navajo Marines built a remarkably effective code.
      - A language once suppressed came to be valued.
    wrong:
      A submarine was known as an iron fish.: This is one supporting detail.
      Better machines eventually replaced the code.: The passage does not say this.
    hint: Look for ideas that run through several paragraphs.
    why: The middle explains the code’s success, while the opening and ending trace the changing regard for the language.
  - id: e4
    type: ordering
    passage: g7-great-stink
    ask: Order the links in this chain.
    order:
      - Sewer plans are set aside.
      - Hot weather lowers the river.
      - Lawmakers fear for themselves.
      - Tunnels divert most of the waste.
      - An outbreak points to water as the cause.
    hint: Use the dates, and ask what made each step possible.
    why: Delay left the river foul, heat alarmed Parliament, sewers followed, and the 1866 outbreak supported Snow.
  - id: e5
    type: text_drag_and_sort
    passage: g7-endurance
    ask: Sort the details by the idea that they develop.
    groups:
      Leaders kept hope alive:
        - Wild’s order to pack
        - The Saturday gatherings
      Rescue took skill and persistence:
        - Worsley’s four sightings
        - The three failed attempts
    hint: Find each detail, and decide whether it concerns waiting well or getting help.
    why: Packing and concerts sustained the waiting men, while navigation and repeated attempts brought the rescue.
  - id: e6
    type: selection
    passage: g7-great-stink
    ask: How did the miasma theory influence events?
    right: Although false, it frightened Parliament into useful action.
    wrong:
      Although popular, it was rejected by Parliament in 1858.: Members still believed it in 1858.
      Because it was false, the new sewers failed to stop disease.: Connected districts were largely protected.
      Because Snow supported it, officials took it seriously.: Snow argued against it.
    hint: Ask why the members thought that the smell was dangerous.
    why: Believing that bad air could kill, they built sewers that happened to clean the water.
  - id: e7
    type: selection
    passage: g7-coral
    ask: How did the summer of 2023 affect scientists’ thinking?
    right: They grew more concerned with toughness than with numbers.
    wrong:
      They gave up on staghorn in favor of boulder corals.: The passage reports no such switch.
      They decided that larger projects would resist the heat.: Size offers no protection from heat.
      They agreed with critics that restoration should be ended.: They continue their work.
    hint: Read what they do “rather than simply planting more coral.”
    why: After the losses, many turned to breeding survivors for heat tolerance.
  - id: e8
    passage: g7-code-talkers
    parts:
      - type: selection
        ask: How did the code’s success affect the men who used it?
        right: It delayed their recognition for decades.
        wrong:
          It won them well-paid work as teachers.: The teachers mentioned are people of today.
          It kept them in the Marines until 1968.: They came home; something else lasted until 1968.
          It made them famous when they returned.: They could not even tell their families.
      - type: selection
        ask: Which fact explains that effect?
        right: The code was kept secret.
        wrong:
          The code was very fast.: Speed alone does not explain what happened at home.
          The code used animal names.: The vocabulary did not affect their later lives.
          The code was learned by ear.: This explains how they mastered it.
    hint: Follow the word “Consequently” back to its cause.
    why: The code was too valuable to reveal, so honors came only when most of its inventors had died.
  - id: e9
    type: collapsible_selection
    passage: g7-coral
    ask: Which is the best objective summary?
    right: Scientists can regrow coral, but ocean heat can undo their work. They are now breeding hardier corals, which may preserve reefs for a time.
    wrong:
      Scientists can regrow coral, and their inspiring work deserves far more money. The critics who complain about its cost are being shortsighted.: This adds the summarizer’s opinions.
      Scientists can regrow coral by hanging it from frames. Divers later use a special glue to fasten the pieces onto damaged reefs in Florida.: This omits the limits of the method.
      Scientists can regrow coral, and new methods have made it safe from heat. Most of Florida’s lost reefs have now been brought back to life.: This claims a success that the passage denies.
    hint: The summary needs both the progress and the problem.
    why: The best summary links the two central ideas, restoration and its limits, without judging them.
  - id: e10
    type: selection
    passage: g7-endurance
    ask: How does Wild’s behavior relate to Shackleton’s?
    right: Wild applied the same belief in routine and hope.
    wrong:
      Wild relaxed rules that the men had come to resent.: No resentment or relaxed rule is described.
      Wild prepared a second boat in case Shackleton failed.: The remaining boats served as a shelter.
      Wild replaced cheerful talk with honest warnings.: Wild told them that rescue might come that day.
    hint: Compare the second paragraph with life on Elephant Island.
    why: Like Shackleton, Wild used duties and music to hold off despair.
  - id: e11
    type: selection
    passage: g7-later-bell
    ask: Which two ideas does the author connect?
    right: Teenage sleep timing is fixed, but school schedules are flexible.
    wrong:
      Teenage screen use is rising, and school grades are falling.: Screens are never mentioned.
      Bus routes are too long, and sports practices end too late.: These appear only as side issues.
      Homework loads are heavy, but parents can enforce bedtimes.: The author doubts that early bedtimes work.
    hint: The last two sentences bring the ideas together.
    why: Since the body clock is “not open to negotiation,” the author argues that the schedule must change.
  - id: e12
    type: selection
    passage: g7-keep-bell
    ask: According to the author, how could helping older students affect younger ones?
    right: They could lose the people who watch them after school.
    wrong:
      They could have to share their buses with teenagers.: The author does not propose mixed buses.
      They could be moved to schools farther from home.: No change of school is discussed.
      They could lose the breakfast served in classrooms.: Classroom breakfast is part of the author’s remedy.
    hint: Reread the paragraph about the afternoon.
    why: If older children are dismissed last, they cannot look after younger siblings.
  - id: e13
    type: selection
    passage: g7-great-stink
    ask: Why is the 1866 outbreak important to both central ideas, the building of sewers and the cause of cholera?
    right: It showed the sewers’ value and supported Snow’s theory.
    wrong:
      It exposed weak cement and revived the miasma theory.: The cement is not blamed.
      It halted the digging and sent Snow back to his research.: Snow had died by then.
      It reached Parliament and forced a second vote on funds.: It struck an eastern district.
    hint: Notice exactly where the disease struck hardest.
    why: The unconnected district suffered most, and its polluted water was identified as the cause.
  - id: e14
    type: selection
    passage: g7-code-talkers
    ask: How does the last paragraph develop an idea from the first?
    right: The men’s story now helps a language that schools attacked.
    wrong:
      The government now admits that its machines were too slow.: Machines appear in neither paragraph.
      The veterans return to improve the schools they attended.: The passage does not say that they did.
      The language is now taught mainly for its military uses.: Teachers want children to speak it, not to encode it.
    hint: Look for an institution that appears at both ends.
    why: Schools once punished Navajo speech, and teachers now use the code talkers to encourage it.
allow: [summarizer]
