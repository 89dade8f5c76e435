id: g5-narrator
name: See how a narrator shapes a story
strand: reading
chapter: Digging into Stories
order: 9
standards: [RL.5.6]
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
    ask: Why does Victor seem stuck-up at first?
    right: We have only Imani’s guess about him.
    wrong:
      We hear only the other players’ gossip.: No other player speaks.
      We see him only after he has won.: We see him before and during the game.
    hints:
      - Notice who says “At least, I knew it.”
      - Can that person see inside Victor’s head?
    why: Imani narrates, so we share her mistaken idea of his silence.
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
    ask: How does Felix see himself?
    right: as a great success
    wrong:
      as an unlucky genius: He never feels unlucky; he calls the case a triumph.
      as a loyal helper: He thinks that Bea is the helper.
    hint: Read his first sentence.
    why: He calls himself “the finest detective” in the school.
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
    ask: Whose thoughts and memories does the narrator share?
    right: Anjali’s
    wrong:
      Uncle Ravi’s: We see what he does and hear what he says, but no more.
      the Dawson boy’s: He never appears.
    hint: Look for the word “remembered.”
    why: We learn Anjali’s memory of the window and feel her curiosity.
  - id: e4
    type: selection
    passage: g5-fog-on-loon-lake
    ask: What does Jonah get wrong when Signe closes her eyes?
    right: He thinks she has stopped trying.
    wrong:
      He thinks she is about to cry.: He says nothing about tears.
      He thinks she is angry with him.: He is the angry one.
    hint: Read what he snaps at her.
    why: Jonah says “she had given up,” but she is listening.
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
      What really happens: [Bea examines clues., Felix blames the wrong people.]
      Felix’s version: [Bea wastes time., Felix needs no help.]
    hint: Judge by the events, not by his comments.
    why: Bea finds the clues and Felix blunders, although he tells it the other way around.
  - id: e7
    type: selection
    passage: g5-the-chess-final
    ask: If Victor told the story, which part would be missing?
    right: the thought of a bookshelf
    wrong:
      the trembling of hands: Victor would know that his own hands shook.
      the dropping of a pencil: Victor is the one who picks it up.
    hint: Which part happens inside someone else’s head?
    why: Only Imani knows what she pictured while deciding.
  - id: e8
    type: selection
    passage: g5-the-missing-trophy
    ask: Why does Felix call his apology “part of my method”?
    right: He will not admit that he blundered.
    wrong:
      He wants the real thief to relax.: He had no such plan; he simply accused the wrong people.
      He is covering up for his sister.: Bea did nothing wrong.
    hint: Why did he have to apologize?
    why: Felix describes an embarrassing mistake as if he had meant it.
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
    right: If he would just hush, I might hear it.
    wrong:
      If he would just hush, I might remember the map.: The story mentions no map.
      If he would just hush, I might stop shaking.: Signe shows no sign of fear.
    hint: Why does she say “hush”?
    why: Signe is trying to hear the waterfall over Jonah’s noise.
  - id: e11
    type: selection
    passage: g5-one-row-of-green
    ask: How does the narrator let us know that Wade changes?
    right: by showing what he does
    wrong:
      by sharing what he thinks: We never hear Wade’s thoughts.
      by telling what he promises: Wade makes no promise.
    hint: Reread the last paragraph.
    why: We watch Wade bring the shovel and shelter the leaf, and we infer the rest.
  - id: e12
    type: selection
    passage: g5-fog-on-loon-lake
    ask: Why does Jonah describe stopping as “the hardest work”?
    right: He is a person who needs to be busy.
    wrong:
      He is too proud to say he was wrong.: He freely tells his aunt what worked.
      He had to hold the canoe against a current.: The water is flat and calm.
    hint: What does he say about himself on the first page?
    why: Jonah hates sitting still, so from his point of view stopping is hard.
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
    ask: The speaker says everyone cheers “a little.” What view does that reveal?
    right: People are partly sorry that it is over.
    wrong:
      People are too worn out to celebrate.: They have been enjoying music and ice cream.
      People are still too shy to make noise.: They have been mixing happily.
    hint: Read the line that comes next.
    why: The weak cheer, with nobody leaving, shows that they will miss the blackout.
