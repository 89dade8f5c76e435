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
    right: They make the murder harder to excuse.
    wrong:
      They make the murder easier to conceal.: Concealment is not discussed.
      They bring the plot closer to history.: They depart from the chronicle.
      They give Macbeth a political grievance.: The chronicle’s weak king supplied that.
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
      A charge that he hoarded wealth meant for his men: He wants the gold for his people.
      A hint that his early victories were invented: No one doubts the Grendel story.
      A promise that he will one day return: No return is foretold.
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
    ask: What did Shakespeare take from the account of King Duff?
    right: The killing of a royal guest
    wrong:
      The prophecy of the witches: The passage does not trace this to Duff.
      The knocking at the gate: This is mentioned only as a stage effect.
      The decade of just rule: This belongs to the chronicle’s Macbeth.
    hint: Find the reference to a different part of the chronicle.
    why: Duff is murdered while staying with a trusted subject.
  - id: e3
    passage: g10-holinshed
    type: selection
    ask: Besides pleasing King James, what does the change to Banquo achieve?
    right: It shows that a prophecy need not lead to murder.
    wrong:
      It gives Macbeth a rival for the love of the people.: Popularity is not mentioned.
      It leaves a witness who can expose the crime.: The passage does not discuss exposure.
      It makes the witches seem less reliable.: Their accuracy is not at issue.
    hint: Read what follows “but it also.”
    why: A second man hears a prophecy and does not kill, so Macbeth’s act is a choice.
  - id: e4
    passage: g10-holinshed
    type: selection
    ask: How does the painter translate the knocking?
    right: By letting a door dominate the canvas
    wrong:
      By showing a visitor’s lifted fist: No visitor appears.
      By turning both faces toward the gate: Only one figure looks that way.
      By placing a startled owl overhead: The owl is omitted.
    hint: What takes up the most space?
    why: The enormous door turns a threatening sound into a threatening sight.
  - id: e5
    passage: g10-holinshed
    type: selection
    ask: What contrast do the painted figures’ gazes suggest?
    right: He dwells on the deed, while she thinks of discovery.
    wrong:
      He plans the next crime, while she repents of the first.: Staring at his hands looks backward.
      He longs to escape, while she is frozen by guilt.: She is the one turning away.
      He blames her, while she pleads with him.: Neither looks at the other.
    hint: What does each object of attention stand for?
    why: His hands recall the murder; her door is where others will enter.
  - id: e6
    passage: g10-holinshed
    type: selection
    ask: Why does the joke in the Pyramus performance have “an edge”?
    right: The spectators laugh at a fate they might have shared.
    wrong:
      The actors know that the spectators are mocking them.: The actors’ feelings are not discussed.
      The play ridicules a poet whom the king admired.: The king is mentioned only with Banquo.
      The lion frightens the audience in earnest.: The lion reassures them.
    hint: What have the newlyweds just done?
    why: They too ran away for love, and survived largely by luck.
  - id: e7
    passage: g10-green-sash
    type: selection
    ask: The medieval poem ends its story with the court adopting the sash. What does this version’s extra scene emphasize?
    right: The lasting effect of the test on Gawain’s character
    wrong:
      The court’s growing respect for honest confession: The court is absent from the last scene.
      The Green Knight’s continuing power over all Camelot: The knight does not return.
      The decline of discipline among the squires: One squire’s fault shows no general decline.
    hint: What happens “that spring”?
    why: The scene with the squire shows that failure has made Gawain merciful.
  - id: e8
    passage:
      - g10-banquo
      - g10-holinshed
    type: selection
    ask: Where does the imagined scene place Banquo in relation to the two earlier versions?
    right: 'Between them: no murderer, but guilty of a useful silence'
    wrong:
      'With the chronicle: an active partner in the king’s murder': He says, “I did no murder.”
      'Beyond the play: an open champion of Duncan’s son': He never sends the letter.
      'Outside both: a man unaware of any crime': His letter lists his suspicions.
    hint: Measure his guilt in each version.
    why: He is not Holinshed’s accomplice, yet he knowingly waits to benefit.
  - id: e9
    passage: g10-banquo
    type: selection
    ask: Shakespeare’s Banquo only briefly voices suspicion and hope. What does the invented letter add?
    right: It turns a passing thought into a choice that we can watch.
    wrong:
      It supplies the firm proof that he had been lacking.: He says, “I have no proof.”
      It shows that Malcolm has asked for his help.: The letter is Banquo’s own.
      It explains how Macbeth learns of his doubts.: Macbeth never sees it.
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
        right: He seems sincerely moved by the moral he violates.
        wrong:
          He makes no attempt to profit from his audience.: He advertises candles immediately.
          He preaches against a sin that he does not commit.: He too gives short measure.
          He admits his fraud only when he is alone.: We never hear him admit it.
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
      ? By moving the story to a hospital, the director departs from the original setting, which is enough to make her version less trustworthy than the last one.
      : The passage denies that change is mere inaccuracy.
      ? The director borrows eleven scenes from the play and two from the chronicle, and a full list of these debts tells us what we need to know.
      : Listing what was taken is called the less useful question.
      ? The director has invented nearly all of her plot, and so she must be counted a more original artist than those who depend on a source.
      : The passage finds originality within borrowing.
    hint: What is “the useful question”?
    why: Only the review about ambition as illness asks what the alterations are for.
allow: [Duncans]
