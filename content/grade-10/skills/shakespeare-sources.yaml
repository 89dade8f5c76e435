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
    right: It sets a standard for judging later kings.
    wrong:
      It makes the murder feel like killing a father.: The essay draws no family comparison.
      It makes the succession an urgent question.: The essay mentions no hurry to choose an heir.
      It makes Macbeth’s impatience seem needless.: The essay does not suggest that Macbeth could simply have waited.
    hints:
      - Find the sentence about Duncan in paragraph 2.
      - What result follows the words “so that”?
    why: Because Duncan is revered, anyone who rules after him “must be measured against his memory.”
  - id: a2
    passage: g10-mead-hall
    type: selection
    ask: The Old English poem ends by praising Beowulf as the kindest of kings. What do Wiglaf’s words for the funeral song add to such praise?
    right: A suggestion that his care for others left him lonely
    wrong:
      A suggestion that his kindness was a hunger for fame: Wiglaf’s words do not question the king’s motives.
      A suggestion that his sternness was a form of love: Wiglaf’s image shows nothing harsh about the king.
      A suggestion that his gentleness invited attack: No neighbor dared to attack him.
    hints:
      - Read what comes after “And put in.”
      - If the king is the roof, what is his life like?
    why: Wiglaf keeps the praise, but adds that the roof which warms everyone is left “outside by itself.”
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
    hint: Paragraph 1 describes the chronicle, and paragraph 2 tells what the play changes.
    why: In the chronicle, Duncan is young, Banquo helps to kill him, and Macbeth rules well for ten years. The play makes Duncan elderly and keeps Banquo out of the plot.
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
    why: Duff is murdered “while staying with a trusted subject,” so the borrowing makes Macbeth a host who betrays his guest.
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
    right: The actors show better manners than their betters.
    wrong:
      The spectators might have shared the lovers’ fate.: The essay says nothing of the spectators’ own adventures.
      Shakespeare is laughing at a tragedy of his own.: The tragedy that the essay names here is Ovid’s.
      The real audience is as easily fooled as anyone.: The essay discusses only the spectators within the play.
    hint: Read what follows “because.”
    why: The nobles “interrupt and jeer,” while the workmen remain courteous.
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
    ask: Holinshed’s Banquo helps with the murder, and Shakespeare’s stays out of it. What middle position does the imagined scene give him?
    right: He refused to take part but raised no alarm.
    wrong:
      He overheard the plot but took it for a jest.: He had no need to overhear, and he never says that he thought it a joke.
      He agreed to take part but lost his nerve.: He never gave Macbeth his consent.
      He knew nothing but later hid the evidence.: He knew before Duncan died.
    hint: Find what Banquo says about the night of the murder.
    why: He told Macbeth no, unlike Holinshed’s accomplice, but then “went to bed, and never called the guard.”
  - id: e9
    passage: g10-banquo
    type: selection
    ask: Shakespeare’s Banquo only briefly voices suspicion. What does the invented letter add to his story?
    right: It shows that someone else has pressed him to speak.
    wrong:
      It shows that he has often begun to speak and stopped.: He mentions no earlier drafts or attempts.
      It shows that he is seeking favor with both sides.: The letter asks for no reward, and he expects none.
      It shows that he swore to protect the dead king’s son.: The letter is meant for the son, but no oath is mentioned.
    hint: Ask how the letter came to be written.
    why: His wife “stood over” him until he wrote, so the conscience behind the letter is partly hers.
  - id: e10
    passage: g10-holinshed
    type: selection
    ask: Which part of Ovid’s tale does the passage show being turned into a joke?
    right: The fatal end of the story
    wrong:
      The moonlight at the meeting: The passage mentions this only in summarizing Ovid.
      The beast that causes the mistake: The passage describes no comic beast.
      The barrier between the lovers: The passage does not say how the amateurs stage the wall.
    hint: Ask what Shakespeare’s stage lacked, and what he made of that lack.
    why: Ovid’s lovers die, but Shakespeare’s stabbed Pyramus “gets up again to offer an epilogue.”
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
    why: Daphne gave up everything to escape, and Apollo still “snapped a branch.” Told in her voice, his tribute becomes one more theft.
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
          “at a special price for pilgrims”: Selling to his listeners makes him like the Pardoner, not different from him.
          “lined, purely for his health”: The fur shows his love of comfort, not how he feels about his moral.
          “from the bottom of a ditch”: The ditch is his punishment and shows nothing of how he tells his tale.
    hint: Watch him as he finishes the tale.
    why: The Pardoner knows that he is a fraud, but the Chandler weeps “genuine tears,” so he seems moved by the very moral that he breaks.
  - id: e13
    text: |-
      **Scene:** Lear rages at the storm for thirty lines, commanding the thunder to flatten the world.

      **Painting:** Black sky fills nine-tenths of the canvas. Near the lower edge is a white speck, which proves to be a man with lifted arms.
    type: selection
    ask: What does the painting emphasize that the scene does not?
    right: His insignificance before the forces he addresses
    wrong:
      His power to command the forces that surround him: A tiny speck under a huge sky does not look as if it commands anything.
      His gradual passage from fury to self-pity: A single picture shows one moment, so it cannot show a gradual change.
      His dependence on loyal companions: No companions are described.
    hint: Compare his share of the words with his share of the canvas.
    why: Thirty lines of speech make Lear seem huge, but the painting shrinks him to a speck, insignificant before the storm.
  - id: e14
    passage: g10-holinshed
    type: collapsible_selection
    ask: Which review asks what the final paragraph calls “the useful question”?
    right: With only five actors to hand, the director has the witches play the servants too, so that they seem to haunt every room of the castle.
    wrong:
      By moving the story to a hospital, the director asks us to see ambition as an illness, and the audience leaves arguing about blame.: This interprets a free choice and names nothing that stood in the director’s way.
      By restoring Macbeth’s ten good years from the chronicle, the director lets us see how much the play had chosen to leave out.: This compares versions and names no obstacle that the director faced.
      Although she changes nearly every line, the director keeps the dread of the original, which is what a modern audience comes for.: The paragraph sets no test of faithfulness.
    hint: Find the question in the last paragraph, and test each review against both of its halves.
    why: Only the review about five actors names something that the director could not do and what was invented instead.
allow: [ Duncans ]
