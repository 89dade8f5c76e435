id: g5-narrator
name: See how a narrator shapes a story
strand: reading
chapter: Digging into Stories
order: 9
standards: [ RL.5.6 ]
demo:
  - tell: You see a story through its narrator’s eyes. The narrator’s feelings color the words.
    show: The slobbering beast charged at me.
  - tell: Here is the same event, told by the dog’s owner.
    show: My sweet Biscuit bounced over to say hello.
    reveal:
      What really happened?: A dog ran toward someone. The rest is **point of view**.
  - tell: Ask what the narrator feels, and what the narrator cannot know. A narrator can even be wrong.
    reveal:
      What does “slobbering beast” reveal?: The first narrator fears or dislikes the dog.
assisted:
  - id: a1
    type: selection
    passage: g5-the-chess-final
    ask: Which event does Imani take as proof that Victor is stuck-up?
    right: He did not take her cookie.
    wrong:
      He did not laugh at her joke.: She tells jokes, but she never says that she told one to him.
      He did not wave back to her.: Imani never waves to him.
    hints:
      - Reread the first paragraph.
      - What happens just before “That settled it”?
    why: He shakes his head at her cookie, and she says, “That settled it.”
  - id: a2
    type: clickable_text
    ask: Choose the word that shows the narrator dislikes the music.
    pick: My {brother} {lifted} his {violin} and {*screeched} through the {song}.
    wrong:
      brother: This only tells who plays.
      lifted: This is a plain action.
      violin: This only names the instrument.
      song: This word carries no opinion.
    hints:
      - Most of these words are plain facts.
      - Which one would the brother object to?
    why: “Screeched” is the narrator’s unkind word for “played.”
exercises:
  - id: e1
    type: selection
    passage: g5-the-missing-trophy
    ask: Which talent does Felix think makes him a great detective?
    right: catching lies
    wrong:
      spotting tiny clues: Felix never brags about his eyes, and it is Bea who notices things.
      remembering faces: It is Bea who recognizes the face in the photograph.
    hint: Notice the reason Felix gives when he brags.
    why: He boasts that nobody can slip a fib past him.
  - id: e2
    type: pairing
    ask: Snow has fallen. Match each narrator with a description.
    pairs:
      a child with a sled: The hill was finally ready for us.
      a bus driver: Every turn on my route would be slick.
      a hungry sparrow: All my seeds had been hidden.
    hint: What does each narrator care about?
    why: The child thinks of sledding, the driver of roads, and the sparrow of food.
  - id: e3
    type: selection
    passage: g5-the-midnight-bell
    ask: Which private thought of Anjali’s does the narrator share?
    right: She suspects the neighbor boy too.
    wrong:
      She hopes that the ringer is a ghost.: The narrator never shows her thinking about ghosts.
      She fears that her test will fail.: The narrator never says that she doubts her test.
    hint: Look for something that Anjali thinks but does not tell her uncle.
    why: When Uncle Ravi blames the Dawson boy, the narrator says that she privately thought he was right.
  - id: e4
    type: selection
    passage: g5-fog-on-loon-lake
    ask: What does Jonah get wrong when Signe closes her eyes?
    right: He thinks she is about to cry.
    wrong:
      He thinks she is giving up.: He does not accuse her of quitting.
      He thinks she is angry with him.: He is the one who snaps, and he never thinks she is mad.
    hint: Read what Jonah snaps at her.
    why: He says it is no time for tears, but she is only listening.
  - id: e5
    type: markdown_clickable_text
    ask: Choose the sentence that is only the narrator’s guess.
    pick: '{The new girl sat down at our table.} {She unwrapped a sandwich.} {*She was wishing she had sat somewhere better.} {Then the bell rang, and I left.}'
    wrong:
      The new girl: The narrator can see this.
      She unwrapped: Anyone at the table could see this.
      Then the bell: The narrator hears and does this.
    hint: What could a camera not record?
    why: The narrator cannot know what another person is wishing.
  - id: e6
    type: text_drag_and_sort
    passage: g5-the-missing-trophy
    ask: Sort the statements.
    groups:
      What really happens: [ Bea examines clues., Felix blames the wrong people. ]
      Felix’s version: [ Bea wastes time., Felix needs no help. ]
    hint: Judge by the events, not by his comments.
    why: Bea finds the clues and Felix blunders, although he tells it the other way around.
  - id: e7
    type: selection
    passage: g5-the-chess-final
    ask: If Victor told the story, which part would be missing?
    right: Imani’s thought of her brother
    wrong:
      Imani’s memory of her coach: Imani never thinks about a coach.
      Imani’s worry about her father: Imani never thinks about her father.
    hint: Victor cannot know what Imani pictures.
    why: Only Imani knows that she pictured her brother blowing up balloons.
  - id: e8
    type: selection
    passage: g5-the-missing-trophy
    ask: How does Felix describe his apology to make himself look good?
    right: as a favor to the principal
    wrong:
      as a trick to fool the thief: He never claims that the apology was a trick.
      as a lesson in manners for Bea: He does not connect the apology with Bea.
    hint: Read what Felix says right after the apology.
    why: He says the principal wanted it badly and he likes to help.
  - id: e9
    type: fill_in_the_blank
    passage: g5-the-pear-tree
    ask: Complete the statement.
    fill: The speaker is {*an adult looking back|a child looking ahead|a neighbor looking on}, and so can explain what the planting meant.
    wrong:
      a child looking ahead: The speaker has a son.
      a neighbor looking on: The title names a family member.
    hint: Notice the word “now.”
    why: The speaker is now grown and understands what a child could not.
  - id: e10
    type: selection
    passage: g5-fog-on-loon-lake
    ask: Which sentence would Signe most likely write about the moment by the pine?
    right: I was sure my plan would work.
    wrong:
      I was scared, but I hid it.: Nothing in the story hints that she is afraid.
      I was trying not to laugh.: Nothing shows that she finds this moment funny.
    hint: Notice what Signe says and how she says it.
    why: She calmly says, “This never fails.”
  - id: e11
    type: selection
    passage: g5-one-row-of-green
    ask: Which of Wade’s actions does the narrator use to show that he is changing?
    right: He measures room for more trees.
    wrong:
      He gives the trees his own water.: Only Opal is shown watering the trees.
      He mends one of the broken trees.: Two twigs have snapped, but Wade does not repair them.
    hint: Reread the last paragraph.
    why: Wade paces off a second row, which shows that he now sees a future on the farm.
  - id: e12
    type: selection
    passage: g5-fog-on-loon-lake
    ask: What does Jonah’s telling show about why stopping is hard for him?
    right: He is afraid of seeming lazy.
    wrong:
      Quiet gives him time to worry.: He never says that quiet brings on worries.
      It feels like losing a contest.: He never treats the trip as something to win.
    hint: Reread what Jonah says about himself on page 1.
    why: He hates sitting still because somebody might think he is not doing his share.
  - id: e13
    passage: g5-the-missing-trophy
    parts:
      - type: selection
        ask: What effect does Felix’s narration have?
        right: It is funny, since we see more than he does.
        wrong:
          It is tense, since he keeps warning us of danger.: He is never in danger.
          It is sad, since he doubts himself.: He has no doubts at all.
      - type: selection
        ask: Which quotation best shows that effect?
        right: “with no help from anyone”
        wrong:
          “Ms. Odom is our custodian.”: This is a plain fact.
          “We found her in the basement”: This simply reports an event.
    hint: Where do his words disagree with the events?
    why: He claims “no help” right after Bea hands him the answer, and the gap makes us laugh.
  - id: e14
    type: selection
    passage: g5-blackout
    ask: How does the speaker feel just after getting the ice cream?
    right: eager to meet people
    wrong:
      shy about joining in: The speaker is shy only later, in the elevator.
      cross about the lost power: The speaker never complains about the dark.
    hint: Notice what the speaker does on the roof.
    why: The speaker hurries over with hellos tumbling out.
