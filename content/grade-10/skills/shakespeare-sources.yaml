id: g10-shakespeare-sources
name: See how British writers rework sources
strand: reading
chapter: From Beowulf to Shakespeare
order: 9
standards:
  - RL.9-10.9
  - RL.9-10.7
demo:
  - tell: British writers have always reworked older stories. To analyze an adaptation, ask what is **kept**, what is **changed**, and what the change **does**.
  - tell: Begin with the source.
    show: In Ovid, the sculptor Pygmalion loves his statue, and a goddess brings it to life as his bride.
  - tell: Now identify the change.
    show: In Shaw’s play, a professor remakes a flower seller’s speech. She objects to being his creation and walks out.
    reveal:
      What does the change do?: It gives the creation a will, and questions the maker’s right to own her.
  - tell: Treat a painting in the same way. It has no speech or sequence, so **size, light and position** carry its interpretation.
assisted:
  - id: a1
    passage: g10-holinshed
    type: selection
    ask: According to the essay, what does the change in Duncan’s age and character accomplish?
    right: It strips Macbeth of any political excuse.
    wrong:
      It makes the murder feel like killing a father.: The essay draws no family comparison.
      It makes the succession an urgent question.: The essay does not discuss who should succeed him.
      It sets a standard for judging later kings.: The essay does not measure later kings against him.
    hints:
      - Recall what kind of king the chronicle describes.
      - What can no longer be claimed?
    why: With a revered Duncan, “nobody can claim Scotland needed rescuing from him.”
  - id: a2
    passage: g10-mead-hall
    type: selection
    ask: The Old English poem ends by praising Beowulf as the kindest of kings. What does this retelling add to such praise?
    right: A suggestion that his care weakened his people
    wrong:
      A suggestion that his kindness was a hunger for fame: Wiglaf does not question his motives.
      A suggestion that his people never deserved him: The added line lays their weakness at his door.
      A suggestion that his gentleness invited attack: No neighbor dared to attack him.
    hints:
      - Read Wiglaf’s instructions to the singer.
      - What comes after “And put in”?
    why: Wiglaf keeps the praise but adds that nothing grows tall beneath an oak.
exercises:
  - id: e1
    passage: g10-holinshed
    type: text_drag_and_sort
    ask: Sort the details according to the passage.
    groups:
      In the chronicle’s account:
        - Banquo helps with the killing.
        - Macbeth rules well for years.
        - Duncan is young.
      In the play:
        - Banquo stays out of the plot.
        - Duncan is elderly.
    hint: Paragraph 1 gives the source.
    why: Shakespeare ages Duncan, clears Banquo and drops the good years.
  - id: e2
    passage: g10-holinshed
    type: selection
    ask: In the writer’s view, what does the play gain from the account of King Duff?
    right: A betrayal of the duty of a host
    wrong:
      A wife who urges the crime: The essay does not mention a wife in connection with Duff.
      Servants who can be given the blame: The essay says nothing of blamed servants.
      A natural world thrown into disorder: The essay cites no storms or omens from that account.
    hint: Notice where King Duff is when he dies.
    why: The ruler is murdered “while staying with a trusted subject.”
  - id: e3
    passage: g10-holinshed
    type: selection
    ask: Besides pleasing King James, what does the writer say the change to Banquo achieves?
    right: It leaves Macbeth and his wife alone with their secret.
    wrong:
      It shows that a prophecy need not lead to murder.: The writer draws no lesson about prophecy.
      It gives Macbeth a watchful witness to fear.: The writer does not present Banquo as a witness.
      It makes Banquo’s own death more pitiable.: The writer does not discuss Banquo’s death.
    hint: Ask who is left in the plot once Banquo is removed.
    why: It “shrinks a faction to a married couple” who can tell nobody.
  - id: e4
    passage: g10-holinshed
    type: selection
    ask: How does the painter translate the knocking?
    right: Through the huge size of a door
    wrong:
      Through ripples in a basin: No water appears in the picture.
      Through a shadow on the floor: The picture shows a blade of light, not a shadow.
      Through birds startled into flight: The only bird mentioned, the owl, is left out.
    hint: Ask what takes up most of the canvas.
    why: Having no sound, the painter gives most of the canvas to “an enormous barred door.”
  - id: e5
    passage: g10-holinshed
    type: selection
    ask: What contrast do the painted figures’ gazes suggest?
    right: He fears heaven’s judgment; she fears his weakness.
    wrong:
      He dwells on the deed; she fears discovery.: He is not looking at any sign of the killing.
      He fears discovery; she dwells on the deed.: He is not watching the door.
      He seeks her comfort; she thinks of the crown.: He is not looking at her.
    hint: Notice where each figure looks and how.
    why: He cowers and looks upward, while she watches his lip “like a crack in a dam.”
  - id: e6
    passage: g10-holinshed
    type: selection
    ask: According to the essay, why does the joke in the Pyramus performance have “an edge”?
    right: The spectators might have shared the lovers’ fate.
    wrong:
      The actors show better manners than their betters.: The essay does not compare their manners.
      Shakespeare is laughing at a tragedy of his own.: The tragedy that the essay names is Ovid’s.
      The real audience is as easily fooled as anyone.: The essay discusses only the spectators within the play.
    hint: Read what follows “because.”
    why: The mocking newlyweds also ran away, and escaped disaster “largely by luck.”
  - id: e7
    passage: g10-green-sash
    type: selection
    ask: The medieval poem ends its story with the court adopting the sash. In this version’s extra scene, how does Gawain put his experience to use?
    right: He listens where he once would have judged.
    wrong:
      He offers his own failure as a comfort.: He touches his scar but says nothing about it.
      He takes a share in making amends.: The scene ends before any amends are made.
      He separates a lapse from a whole character.: He gives no opinion of the squire’s character.
    hint: Compare “the former Gawain” with “this one.”
    why: Instead of dismissing the squire, he asks him “to begin at the beginning.”
  - id: e8
    passage:
      - g10-banquo
      - g10-holinshed
    type: selection
    ask: Where does the imagined scene place Banquo in relation to the two earlier versions?
    right: Between them, as one who hopes to gain by silence
    wrong:
      Between them, as one who joins the plot and then repents: He says, “I did no murder,” and joined no plot.
      Beyond the play, as one who risks his life for the truth: He never sends the letter.
      Beyond the chronicle, as one who plans a murder of his own: He plans only to wait.
    hint: Measure his guilt in each version.
    why: He is not Holinshed’s accomplice, yet he knowingly waits to benefit.
  - id: e9
    passage: g10-banquo
    type: selection
    ask: Shakespeare’s Banquo only briefly voices suspicion and hope. What does the invented letter add?
    right: It turns a private thought into a choice that we can watch.
    wrong:
      It turns a suspicion into a fact that he can prove.: He says, “I have no proof.”
      It gives the king a reason to want him dead.: The king does not know of it.
      It gives his son a duty to carry out after him.: Fleance is never told of it.
    hint: Follow what his hands do.
    why: The prop makes his silence a visible decision.
  - id: e10
    passage: g10-holinshed
    type: selection
    ask: Which part of Ovid’s tale does the passage show being turned into a joke?
    right: The barrier between the lovers
    wrong:
      The darkening of the mulberry: This is mentioned only as Ovid’s ending.
      The staining of the lost veil: No comic veil is described.
      The quarrel of the parents: The passage mentions no parents.
    hint: Look at how the amateurs cast their play.
    why: The wall that divides the lovers becomes a part for an actor.
  - id: e11
    text: |-
      *In Ovid, Daphne escapes Apollo by becoming a laurel, and he adopts its leaves as his emblem. A modern poem:*

      I gave up feet and voice to get away.
      He snapped a branch, and wears it to this day.
    type: selection
    ask: How does the poem transform its source?
    right: It presents his tribute as a further theft.
    wrong:
      It presents her escape as a complete triumph.: She loses much, and he still takes from her.
      It presents his wreath as a sign of remorse.: “Snapped” suggests no regret.
      It presents her change as a punishment for pride.: She changes in order to escape.
    hint: Consider the speaker and the verb “snapped.”
    why: In Daphne’s voice, the honor of the wreath becomes another injury.
  - id: e12
    passage: g10-chandler
    parts:
      - type: selection
        ask: Chaucer’s Pardoner preaches against greed and openly boasts of his own. How does the Chandler differ?
        right: He seems moved by the moral that he violates.
        wrong:
          He seems unaware that his tale could make him money.: He follows it with a sales offer.
          He admits his fraud only when he is in danger.: He prays in the ditch, but no confession is reported.
          He aims his moral at a rival in order to escape notice.: The tale is aimed at no one present.
      - type: selection
        ask: Which words best support your answer?
        right: “with genuine tears on his cheeks”
        wrong:
          “at a special price for pilgrims”: This shows a likeness to the Pardoner.
          “lined, purely for his health”: This concerns his comfort.
          “from the bottom of a ditch”: This shows his punishment.
    hint: Watch him as he finishes the tale.
    why: His real tears suggest self-deception rather than open cynicism.
  - id: e13
    text: |-
      **Scene:** Lear rages at the storm for thirty lines, commanding the thunder to flatten the world.

      **Painting:** Black sky fills nine-tenths of the canvas. Near the lower edge is a white speck, which proves to be a man with lifted arms.
    type: selection
    ask: What does the painting emphasize that the scene does not?
    right: His insignificance before the forces he addresses
    wrong:
      His power to command the forces that surround him: A speck commands nothing.
      His gradual passage from fury to self-pity: One image shows no sequence.
      His dependence on loyal companions: No companions are described.
    hint: Compare his share of the words with his share of the canvas.
    why: Speech makes Lear huge, while the painting’s scale makes him tiny.
  - id: e14
    passage: g10-holinshed
    type: collapsible_selection
    ask: Which review applies the principle of the final paragraph?
    right: By moving the story to a hospital, the director asks us to see ambition as an illness, which explains why she has cut the scenes of deliberate choice.
    wrong:
      Although she moves the story to a hospital, the director keeps the spirit of the play, which is the one thing that an adapter has no right to alter.: The paragraph sets no test of faithfulness.
      By moving the story to a hospital, the director brings it close to a modern audience, and the tears in the theater are proof enough of her success.: This judges the response, not what the change argues.
      The director’s hospital owes as much to the chronicle as to the play, and tracing these debts shows how deeply she has studied the story’s past.: This asks what was taken, the less useful question.
    hint: What is “the useful question”?
    why: Only the review about ambition as illness asks what the alterations are for.
allow: [ Duncans ]
