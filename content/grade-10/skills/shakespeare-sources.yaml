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
    ask: What do Shakespeare’s changes to Duncan accomplish?
    right: They make the king’s murder much harder to excuse.
    wrong:
      They make the king’s blind trust his own undoing.: The passage does not blame Duncan.
      They make the king a flattering portrait of James.: James is linked with Banquo.
      They make the question of an heir more urgent.: Heirs are not discussed.
    hints:
      - Compare the two Duncans.
      - Read the first sentence of paragraph 2.
    why: A gracious old king replaces an ineffective one, removing an excuse.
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
    ask: According to the essay, what did Shakespeare take from the account of King Duff?
    right: The killing of a ruler by his host
    wrong:
      The drugging of the guards: The passage mentions no guards.
      The urging of an ambitious wife: The passage does not trace her to this account.
      The storms that follow a murder: The passage mentions no storms.
    hint: Find the reference to a different part of the chronicle.
    why: Duff is murdered while staying with a trusted subject.
  - id: e3
    passage: g10-holinshed
    type: selection
    ask: Besides pleasing King James, what does the writer say the change to Banquo achieves?
    right: It shows that a prophecy need not lead to murder.
    wrong:
      It leaves Macbeth with no friend to share his guilt.: The writer does not discuss Macbeth’s loneliness.
      It gives Macbeth a reason to commit a second murder.: The passage mentions no second murder.
      It shows that silence can be a form of guilt.: The writer treats Banquo as innocent.
    hint: Read what follows “but it also.”
    why: A second man hears a prophecy and does not kill, so Macbeth’s act is a choice.
  - id: e4
    passage: g10-holinshed
    type: selection
    ask: How does the painter translate the knocking?
    right: By giving most of the space to a door
    wrong:
      By turning both faces toward a door: Only the wife looks at it.
      By throwing a visitor’s shadow on the floor: Only light comes under the door.
      By showing a dagger in the act of falling: No dagger is described.
    hint: What takes up the most space?
    why: The enormous door turns a threatening sound into a threatening sight.
  - id: e5
    passage: g10-holinshed
    type: selection
    ask: What contrast do the painted figures’ gazes suggest?
    right: He dwells on the deed, while she thinks of discovery.
    wrong:
      He fears discovery, while she dwells on the deed.: It is she who watches the door.
      He looks to her for strength, while she looks to the crown.: He is not looking at her, and no crown is shown.
      He looks toward heaven, while she attends to the evidence.: His eyes are on his hands.
    hint: What does each object of attention stand for?
    why: His hands recall the murder; her door is where others will enter.
  - id: e6
    passage: g10-holinshed
    type: selection
    ask: Why does the joke in the Pyramus performance have “an edge”?
    right: The spectators laugh at a fate they might have shared.
    wrong:
      The actors show more feeling than those who mock them.: The passage does not weigh the actors’ sincerity.
      The playwright is mocking a tragedy of his own.: The tragedy named here is Ovid’s.
      The nobles laugh at workers who cannot answer back.: The passage makes no point about rank.
    hint: What have the newlyweds just done?
    why: They too ran away for love, and survived largely by luck.
  - id: e7
    passage: g10-green-sash
    type: selection
    ask: The medieval poem ends its story with the court adopting the sash. What does this version’s extra scene emphasize?
    right: How the test has changed his treatment of others
    wrong:
      How little the court has learned from his example: The fashion shows that; the last scene is about Gawain.
      How heavily his shame still keeps him apart: He invites someone to sit beside him.
      How a true story is improved in the retelling: No one retells his adventure there.
    hint: What happens “that spring”?
    why: The scene with the squire shows that failure has made Gawain merciful.
  - id: e8
    passage:
      - g10-banquo
      - g10-holinshed
    type: selection
    ask: Where does the imagined scene place Banquo in relation to the two earlier versions?
    right: Between them, as one who profits by keeping quiet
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
    why: The prop makes his silence a visible, repeated decision.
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
allow: [Duncans]
