id: g6-narrator
name: See how an author builds a point of view
strand: reading
chapter: How Stories Work
order: 9
standards:
  - RL.6.6
demo:
  - tell: '**Point of view** includes who tells a story and how that teller sees things. Authors build it through thoughts, comparisons, and what a narrator misses.'
  - tell: Separate what happens from what the narrator claims.
    show: My singing moved everyone deeply. Several people had to leave the room.
    reveal:
      What really happened?: The singing was probably awful, but the narrator is too vain to see it.
  - tell: A third-person narrator may stay inside one mind. We must judge everyone else from the outside.
    show: Ravi dreaded her answer. Ms. Cole tapped her pen.
    reveal:
      Whose feelings do we know?: We know only Ravi’s.
assisted:
  - id: a1
    passage: g6-regatta
    type: selection
    ask: Besides a designer, how does the narrator present himself at first?
    right: as a born sea captain
    wrong:
      as a patient teacher: He teaches Wendell nothing.
      as a misunderstood artist: He does not complain that people fail to understand his art.
      as a careful scientist: It is Wendell who runs the tests.
    hints:
      - Reread the first paragraph.
      - Find what he says he was made to do.
    why: He claims salt water in his veins and says he was made to command a ship.
  - id: a2
    passage: g6-keeper
    type: selection
    ask: Whose private thoughts does the narrator share?
    right: those of Ines and her coach
    wrong:
      those of Ines and Bettina: We see Bettina hesitate, but we are not told what she thinks.
      those of Ines and her grandfather: We know only what the grandfather says and does.
      those of Ines and nobody else: The narrator slips into another mind for one sentence.
    hints:
      - Skip the dialogue, since anyone nearby could hear it.
      - Look for wishes or plans that are never spoken.
    why: The narrator mostly follows Ines’s mind but also reveals what her coach privately hopes.
exercises:
  - id: e1
    passage: g6-counter
    type: selection
    ask: What does the first paragraph reveal about Linh’s view of her job?
    right: She thinks it should be shared.
    wrong:
      She fears making a costly error.: She mentions no fear of getting words wrong.
      She enjoys feeling grown up.: Being walked on is not something she enjoys.
      She wishes someone would thank her.: She says nothing about being thanked.
    hint: Notice who else she mentions, and why.
    why: She complains that her brother speaks both languages but never takes a turn.
  - id: e2
    passage: g6-seedlings
    type: selection
    ask: From what position does the narrator tell her story?
    right: as a teacher writing for her pupils
    wrong:
      as a visitor back from the city: She mentions no life in a city.
      as a grandmother answering a child: She mentions no grandchild.
      as a grower who runs the nursery: She does not say that she runs a nursery.
    hint: Notice whom she addresses as she begins.
    why: She addresses a class whose memoirs she has graded.
  - id: e3
    passage: g6-regatta
    type: selection
    ask: Why do the spectators most likely move their chairs?
    right: They fear the boat will fall on them.
    wrong:
      They expect to be splashed.: They look up at the ship rather than at the water.
      They want to escape his speech.: He is not giving a speech.
      The boat is blocking their view.: A blocked view would not make them cover their heads.
    hint: Trust what the spectators do more than what the narrator says.
    why: The ship sways over them, and they look up and cover their heads.
  - id: e4
    passage: g6-counter
    type: text_drag_and_sort
    ask: Sort these by who knows them during the scene.
    groups:
      Both Linh and the clerk:
        - The application is rejected.
        - The folder holds instructions.
      Linh but not the clerk:
        - She longs to whisper.
        - She has imagined an umbrella.
    hint: Ask whether someone standing at the window could see or hear each thing, or whether it stays in Linh’s head.
    why: The clerk rejects the form and reads the instructions, so he knows about both. The wish to whisper and the umbrella are Linh’s private thoughts.
  - id: e5
    passage: g6-tide-poem
    type: selection
    ask: Besides noise, what was the radio to the speaker at first?
    right: a rival for Grandmother’s attention
    wrong:
      an embarrassment around friends: No friends appear in the poem.
      a thing that spoiled sleep: The speaker never mentions lying awake.
      a slightly frightening object: The speaker is startled and annoyed but shows no fear.
    hint: Ask what the speaker thinks the radio has taken.
    why: The speaker complains that the static got “the hours that were mine,” while Grandmother listened.
  - id: e6
    passage: g6-frost-stage
    type: selection
    ask: What private feeling does Anselm reveal by speaking to the audience?
    right: He is afraid of the dark orchard.
    wrong:
      He feels bad about an earlier remark.: He mentions nothing that he said before.
      He doubts that he will be useful.: He does not question his ability.
      He wishes she had ordered him up.: He does not ask to be given orders.
    hint: Reread what he says after the pause.
    why: He wishes that it were not so black outside, and he imagines something behind the trees.
  - id: e7
    passage: g6-orchard-frost
    type: selection
    ask: What does the author show by sharing Anselm’s thoughts as he listens to the boots?
    right: He imagines what his mother would say.
    wrong:
      He hopes that she will ask again.: He does not wish for a second request.
      He is worried that she will fall.: He does not picture an accident.
      He recalls a kindness of hers.: He does not think back to an earlier favor.
    hint: Find the words that he hears only in his head.
    why: He thinks of the question that his mother would ask.
  - id: e8
    type: markdown_clickable_text
    ask: Choose the sentence that shows the narrator is fooling herself.
    pick: '{The results were posted at noon.} {Imani had won the solo.} {*I was not jealous, and my pencil snapped by itself.} {The bell rang for lunch.}'
    wrong:
      The results: This simply gives the time.
      Imani had: This is a plain fact.
      The bell: This reveals no feeling.
    hint: Look for a sentence in which the narrator says one thing while what happens shows another.
    why: Pencils do not snap by themselves. She broke it, which shows the jealousy that she denies.
  - id: e9
    passage: g6-regatta
    type: selection
    ask: What feeling does “probably pond water” hide?
    right: guilt over a remark he made
    wrong:
      fear of going back on the water: He shows no worry about the second race.
      relief at not being left out: He has shown no fear of being left out.
      grief for his ruined dragon: His throat tightens after Wendell speaks, not when the dragon dissolves.
    hint: Look at what he thinks just before his throat tightens.
    why: Wendell has just been kind, and the narrator remembers insulting him in front of the family.
  - id: e10
    passage: g6-seedlings
    type: multi_selection
    ask: Which three details build a child’s view of events?
    right:
      - expecting a professor to wear a gown
      - resenting cans that drink first
      - measuring seedlings by a finger
    wrong:
      hearing of millions of trees: She hears this as an adult.
      doubting the exact year: That is the adult’s doubt.
    hint: Separate what she noticed then from what she says now.
    why: The gown, the resentment, and the finger all belong to the nine-year-old.
  - id: e11
    passage: g6-counter
    type: selection
    ask: Which private thought would be lost if the clerk narrated?
    right: Linh’s guess that he is hungry
    wrong:
      Linh’s wish to hide in the hall: Linh never thinks of leaving the window.
      Linh’s memory of the restaurant: The restaurant came before Linh was born.
      Linh’s worry about the rent: Linh never thinks about rent.
    hint: Find a thought that Linh never says aloud.
    why: Linh silently decides that he skipped lunch, which he could not know.
  - id: e12
    passage: g6-keeper
    type: selection
    ask: What does “which was somehow worse” reveal about Ines’s thoughts?
    right: She had wanted a chance to shout.
    wrong:
      She feels that the team pities her.: She does not think about anyone feeling sorry for her.
      She fears that she will be replaced.: She does not think about another goalkeeper.
      She thinks they will talk about her later.: She does not imagine any later gossip.
    hint: Read the sentence after those words.
    why: She has a roar ready, and the silence gives her no excuse to use it.
  - id: e13
    passage: g6-seedlings
    parts:
      - type: selection
        ask: What does the narrator admit about her own account?
        right: It leaves out the saddest parts.
        wrong:
          It makes her mother seem too perfect.: She never questions her picture of her mother.
          It borrows from other people’s memories.: Others tell her about the millions of trees, but the story is her own.
          It hides a mistake that she made.: She tells openly of wanting the cans thrown out, and she hints at no secret fault.
      - type: selection
        ask: What does she rely on as proof that her story is true?
        right: something that she can feel as she writes
        wrong:
          something that she wrote down as a child: She is given an exercise book, but she never says what went into it.
          something that her mother often told her: She does not report any of her mother’s later words.
          something that an official recorded: A man counts the trees, but she does not point to his records.
    hint: Reread the last paragraph, and separate what she admits from what she is sure of.
    why: She has “skipped the days that still make me cry,” so her account is not complete. Yet she is sitting under the trees and is “certain about the shade.”
  - id: e14
    passage: g6-regatta
    type: selection
    ask: How does the narrator’s vanity shape his account of the wreck?
    right: He treats it as a record to be proud of.
    wrong:
      He claims to have planned it all along.: He says that the pond swallowed them, not that he meant to sink.
      He ranks it with history’s famous wrecks.: He mentions no famous ship.
      He insists that the crowd begged for more.: He reports nothing from the crowd once the ship sinks.
    hint: Read what he says after the dragon dissolves.
    why: He boasts that no ship has reached the bottom faster, and he calls that an honor.
allow: [ Ravi, Imani ]
