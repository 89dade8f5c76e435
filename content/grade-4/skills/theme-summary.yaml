id: g4-theme-summary
name: Find the theme and sum up a story
strand: reading
chapter: Inside a Story
order: 8
standards: [ RL.4.2, RL.4.10 ]
demo:
  - tell: Read this tiny story. Watch how the character changes.
    show: Ivy would not let anyone help with her kite. It crashed five times. At last she let Sam hold the string, and up it went.
  - tell: A **summary** tells the problem, the main events and the ending. It leaves out small details and your opinions.
    show: Ivy cannot fly her kite alone, but she succeeds when Sam helps.
  - tell: A **theme** is a message about life. It is a whole sentence, and it does not name the characters.
    show: What did Ivy learn that anyone could use?
    reveal:
      What is the theme?: Some things go better when you accept help.
assisted:
  - id: a1
    type: selection
    passage: g4-the-spare-key
    ask: Which theme do Mr. Haddad’s last words show?
    right: The truth matters more than things.
    wrong:
      Mistakes can be good teachers.: His last words are not about learning from a mistake.
      Everyone needs a second chance.: His last words praise Noor, and they are not about what everyone needs.
    hints:
      - Read the last lines of the story.
      - What does he say he cannot buy?
    why: He values an honest neighbor more than a cactus.
  - id: a2
    type: ordering
    passage: g4-midas
    ask: Put the events in order to make a summary.
    order: [ Midas helps a traveler., He is granted a wish., His daughter turns to gold., He fetches river water. ]
    hints:
      - Start with the reason the god is thankful.
      - Each event causes the next. End with the cure.
    why: His kindness earns a wish, the wish harms his daughter, and the river saves her.
exercises:
  - id: e1
    type: text_drag_and_sort
    ask: Is each card a topic or a theme?
    groups:
      Topic: [ friendship, moving away, courage ]
      Theme: [ Real friends tell the truth., Change can bring good surprises. ]
    hint: A theme says something about its subject.
    why: Topics are just subjects. Themes are whole messages about life.
  - id: e2
    type: selection
    text: Crow laughed at Snail for starting her winter house in June. When the first snow fell, Snail was snug, and Crow was still hunting for twigs.
    ask: What is the theme?
    right: It pays to plan ahead.
    wrong:
      Neighbors should share.: Nobody shares or asks to.
      Snail builds a house.: That is an event, not a message.
    hint: Why does one animal end up better off?
    why: Snail starts early and is ready, so planning ahead pays.
  - id: e3
    type: selection
    passage: g4-midas
    ask: What does Midas learn?
    right: to share what he has
    wrong:
      to listen to advice: Nobody gives Midas advice about his wish.
      to enjoy plain things: He uses wooden bowls, but the myth does not say he enjoys them.
    hint: Read what Midas says at the end.
    why: He gives his golden bowls to the poor and says gold should be passed around.
  - id: e4
    type: ordering
    passage: g4-checkpoint
    ask: Put the events in order to make a summary.
    order: [ Ruth arrives in the lead., The vet says Pepper has a sore wrist., Ruth hands Pepper to the narrator., Ruth comes in sixth. ]
    hint: Find the problem, then the choice it leads to.
    why: Ruth is leading, learns of the injury, leaves Pepper and loses the race.
  - id: e5
    type: selection
    passage: g4-hercules
    ask: Which theme do Hercules’s last words show?
    right: It is wise to ask for help.
    wrong:
      Stop and look before you work.: His last words are not about looking first.
      Give credit to those who help you.: His last words do not thank or praise anyone.
    hint: Whom does Hercules call a fool?
    why: He says that only a fool is too proud to ask when a job is too big.
  - id: e6
    type: markdown_clickable_text
    passage: g4-the-spare-key
    ask: Choose the sentence that does not belong in this summary.
    pick: '{Noor overwaters her neighbor’s cactus.} {*She pokes it with a pencil.} {She almost replaces it but confesses instead.} {He forgives her.}'
    wrong:
      Noor overwaters: This is the main problem.
      She almost: This is the turning point.
      He forgives: A summary needs the ending.
    hint: Which sentence could go without changing the story?
    why: The pencil is a small detail.
  - id: e7
    type: selection
    passage: g4-double-dutch
    ask: What is a theme of the poem?
    right: One brave try leads to another.
    wrong:
      Good friends are the best prize.: Tasha helps, but the ending is not about friends or prizes.
      Having fun matters more than winning.: The poem never compares having fun with winning.
    hint: Read the last two lines.
    why: After daring to jump, the speaker is ready to try out for the play.
  - id: e8
    type: multi_selection
    passage: g4-the-salt-mill
    ask: Choose the three events that belong in a short summary.
    right: [ A woodcutter gets a magic mill., A captain steals the mill., Salt sinks the ship. ]
    wrong:
      The woodcutter asks for blankets.: The tale works without this detail.
      The captain dances on deck.: This is a small moment.
    hint: Keep the events that the ending depends on.
    why: The gift, the theft and the sinking explain why the sea is salty.
  - id: e9
    type: collapsible_selection
    passage: g4-eighteen-pleats
    ask: Which is the best summary?
    right: Wen quits folding dumplings, sure that the work is useless. After finding that Nai Nai has been tracking the progress, Wen returns to work.
    wrong:
      Wen quits folding dumplings, sure that the work is useless. After Nai Nai comes upstairs and shows a better way to fold, Wen returns to work.: Nai Nai stays downstairs and gives no lesson.
      Wen quits folding dumplings, sure that the work is useless. After finding that Nai Nai has been serving them to customers, Wen returns to work.: The customers never get them.
    hint: Check that each event is both true and important.
    why: The best summary gives Wen’s problem, the discovery of the notebook and the return to work.
  - id: e10
    type: table_with_dropdown
    passage: g4-on-the-air
    ask: What is each statement?
    columns: [ Statement, Kind ]
    choices: [ theme, summary, opinion ]
    rows:
      Theo is the funniest character.: opinion
      Others may feel just as you do.: theme
      A girl’s secret is broadcast, and classmates reach out.: summary
    hint: One retells, one judges, and one teaches.
    why: The broadcast retells the plot, “funniest” is a judgment, and the line about others is a message.
  - id: e11
    type: selection
    passage: g4-the-salt-mill
    ask: Which saying best fits the tale?
    right: Know when you have enough.
    wrong:
      A secret is best kept to yourself.: The woodcutter is not blamed for giving anything away.
      Never trust a gift from a stranger.: The gift does the woodcutter only good.
    hint: Compare how the two men use the mill.
    why: The woodcutter stops when he has what he needs, while the captain’s greed sinks him.
  - id: e12
    passage: g4-checkpoint
    parts:
      - type: selection
        ask: What is a theme of the story?
        right: Protect those who trust you.
        wrong:
          Keep going, whatever it costs.: Ruth decides one cost is too high.
          Give beginners a fair chance.: Helping a beginner is not her reason.
      - type: selection
        ask: Which line best supports that theme?
        right: “I have to be careful what I ask.”
        wrong:
          “He might make it to the finish.”: This is only the vet’s guess.
          “None of your other dogs has ever led.”: This is a worry about losing.
    hint: Look at the reason Ruth gives for her choice.
    why: Pepper would do anything for Ruth, so she takes care not to ask too much.
  - id: e13
    type: selection
    passage: g4-eighteen-pleats
    ask: Which theme does the faded note inside the notebook’s cover show?
    right: Even experts were once beginners.
    wrong:
      Small steps add up.: The faded note is a single line, so it shows no steps.
      People can learn from those they teach.: The notebook does not show Wen teaching Nai Nai anything.
    hint: Who is “Me” in the faded note?
    why: The faded note shows that Nai Nai once made only four pleats.
  - id: e14
    type: collapsible_selection
    passage: g4-hercules
    ask: Which summary is complete and free of opinions?
    right: Hercules must clean huge stables in a day. When shoveling fails, he sends two rivers through the building and finishes by sunset.
    wrong:
      Hercules must clean huge stables in a day. When shoveling fails, he sends two rivers through the building, which is the best part of the myth.: “The best part” is an opinion.
      Hercules must clean huge stables in a day. When shoveling fails, he gets the stable hands to dig a ditch and wins his cousin’s praise.: He digs the ditch himself, and his cousin complains.
    hint: Check each summary against the story, and watch for judging words.
    why: The summary that ends at sunset gives the task, the failure and the solution with no opinion.
allow: [ overwaters ]
