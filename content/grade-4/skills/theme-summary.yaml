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
    right: Mistakes can be good teachers.
    wrong:
      The truth matters more than things.: Noor does tell the truth, but his last words are not about honesty.
      Too much kindness can do harm.: That fits the watering, but his last words look ahead to something good.
    hints:
      - Read the last lines of the story.
      - Why does he think Noor will do well next time?
    why: He believes that drowning one cactus has taught Noor to be careful.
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
    right: Having fun matters more than winning.
    wrong:
      One brave try leads to another.: The speaker is brave, but the poem tells of no next challenge.
      Hard practice pays off in the end.: The poem never tells about practicing hard. A song is what helps.
    hint: Read the last two lines.
    why: The speaker stops caring about the contest and says it is “joy enough” to jump.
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
    right: Wen quits folding dumplings, sure that the work is useless. After finding that Nai Nai has been keeping a record of them, Wen returns to work.
    wrong:
      Wen quits folding dumplings, sure that the work is useless. After finding that Nai Nai has stayed up each night to mend them, Wen returns to work.: Nai Nai is up at night with the dumplings, but she does not mend them.
      Wen quits folding dumplings, sure that the work is useless. After finding that Nai Nai has been choosing them as her favorite food, Wen returns to work.: Nai Nai does eat them, but not because they are her favorite. She says June was difficult.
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
    ask: Which saying best fits what happens to the captain?
    right: Hear all the directions before you begin.
    wrong:
      Those who cheat others will be cheated in turn.: The captain steals, but nobody cheats him. The mill does just what he asks.
      Riches mean little with no friend to share them.: Loneliness is not his trouble. His sailors even rescue him.
    hint: Reread what the captain does beneath the window.
    why: He listens “just long enough” to learn how to start the mill, so he cannot stop it.
  - id: e12
    passage: g4-checkpoint
    parts:
      - type: selection
        ask: What is a theme of the story?
        right: Protect those who trust you.
        wrong:
          Never give up while there is a chance.: Pepper might have finished, but Ruth decides that the risk is too high.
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
    ask: Which theme is shown by the very last thing that Nai Nai writes?
    right: People can learn from those they teach.
    wrong:
      Small steps add up to big changes.: The daily counts show that, but her last note is not a count.
      Even experts were once beginners.: Nai Nai writes nothing about her own early days.
    hint: Find the note that she has “just added.” Whose way does she try?
    why: Nai Nai is the expert, yet she finds that Wen’s way of twisting the top is better than her own.
  - id: e14
    type: collapsible_selection
    passage: g4-checkpoint
    ask: Which is the best summary?
    right: The leader of a sled race learns that one of her dogs is hurt. She leaves him behind and races on, though she expects to lose.
    wrong:
      The leader of a sled race learns that one of her dogs is hurt. She gives up the race to stay with him, and a young fan admires her more than ever.: Ruth does not quit. The last paragraph tells how she finished.
      A young fan cares for a famous racer’s hurt dog. The racer gives up her lead to wait for him, and she thanks the fan at the finish.: Ruth does not wait for Pepper, and the narrator hears the finish on the radio.
    hint: Check every part of each summary against the story, especially the ending.
    why: Ruth takes Pepper off the team, goes on without a lead dog and finishes sixth.
allow: [ overwaters ]
