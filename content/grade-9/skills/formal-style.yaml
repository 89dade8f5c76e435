id: g9-formal-style
name: Keep an objective academic style
strand: language
chapter: Writing About Literature
order: 26
standards:
  - L.9-10.3
  - L.9-10.3.a
demo:
  - tell: '**Academic style** is precise and even-tempered. Replace slang and gushing with a claim that can be checked.'
    show: |-
      Informal: Creon is a total control freak.
      Academic: Creon treats advice as rebellion.
  - tell: Claim no more than the evidence allows, and keep attention on the text.
    show: I feel like everyone obviously hates him.
    reveal:
      How might you revise this?: “Even the loyal chorus begins to doubt him.”
  - tell: Formal does not mean inflated. In MLA papers, also refer to authors by last name.
    show: |-
      Inflated: Gabriel utilizes a plethora of precipitation.
      Better: García Márquez uses rain to mark time.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which wording suits an academic essay?
    text: When his friend dies, Achilles ___.
    right: is overcome by rage
    wrong:
      totally loses it: This is slang.
      goes off the deep end: This is a casual idiom.
      gets super mad: This is conversational.
    hints:
      - Imagine a scholarly reader.
      - Rule out slang.
    why: “Overcome by rage” is exact and formal.
  - id: a2
    type: markdown_clickable_text
    ask: Choose the phrase that breaks the academic tone.
    pick: '{The narrator conceals} {her motives} until {*way, way later}, when {a letter exposes them}.'
    wrong:
      The narrator: This is neutral and precise.
      her motives: This is neutral and precise.
      a letter: This is neutral and precise.
    hints:
      - Listen for speech habits.
      - One phrase repeats for emphasis.
    why: “The final chapter” would be formal and exact.
exercises:
  - id: e1
    type: pairing
    ask: Match each casual phrase with a formal verb.
    pairs:
      puts up with: tolerates
      looks down on: disdains
      comes up with: devises
      owns up to: acknowledges
    hint: Try each in a sentence.
    why: A single exact verb replaces each phrase.
  - id: e2
    type: selection
    ask: Which sentence is most objective?
    right: The ending leaves two conflicts unresolved.
    wrong:
      The ending is an insult to any sane reader.: This attacks instead of describing.
      The ending just did not work for me.: This reports a private reaction.
      The ending is breathtakingly perfect.: This gushes.
    hint: Which could be checked?
    why: Unresolved conflicts can be shown in the text.
  - id: e3
    type: text_drag_and_sort
    ask: Sort the sentences by style.
    groups:
      Too casual:
        - The king is kind of a jerk.
      Inflated:
        - The monarch evinces a paucity of benignity.
      Academic:
        - The king shows little mercy.
        - The king ignores three appeals.
    hint: Formal writing is still plain.
    why: The academic sentences are clear without slang or display.
  - id: e4
    type: fill_in_the_blank
    ask: Choose the conventional way to refer again to Chinua Achebe.
    fill: Later in the novel, {*Achebe|Chinua|Mr. Chinua|our friend Achebe} shifts to an outsider’s viewpoint.
    wrong:
      Chinua: A first name is too familiar.
      Mr. Chinua: MLA omits titles, and this is his first name.
      our friend Achebe: This is chatty.
    hint: Think of how citations name authors.
    why: Use the last name alone.
  - id: e5
    type: dynamic_selection
    ask: Which wording matches the evidence?
    text: Two of the poet’s forty letters mention illness, which ___ that her health troubled her at times.
    right: suggests
    wrong:
      proves beyond doubt: Two letters cannot bear that weight.
      makes it blindingly obvious: This is heated.
      sort of says: This is casual.
    hint: The evidence is slight.
    why: “Suggests” is suitably cautious.
  - id: e6
    type: markdown_clickable_text
    ask: Choose the sentence that should be revised for objectivity.
    pick: '{Rao reads the tale as satire.} {She cites its exaggerated titles.} {*Only a fool could accept such nonsense.} {Those titles, however, were customary.}'
    wrong:
      Rao: This reports her view neutrally.
      She cites: This reports her view neutrally.
      Those: This disagrees by giving evidence.
    hint: Disagreement is allowed; abuse is not.
    why: The insult offers no evidence.
  - id: e7
    type: selection
    ask: Which revision removes the padding?
    text: It is my personal opinion that the river is, in a way, a symbol of time.
    right: The river symbolizes time.
    wrong:
      I truly believe the river symbolizes time.: The writer is still in the way.
      The river could perhaps possibly symbolize time.: The hedges pile up.
      The river constitutes a symbolization of temporality.: This is inflated.
    hint: Keep only the claim.
    why: Four words state it directly.
  - id: e8
    type: clickable_text
    ask: Choose the word that is too informal.
    pick: The {envoy} {conceals} the treaty and other {*stuff} {beneath} his cloak.
    wrong:
      envoy: This suits formal prose.
      conceals: This suits formal prose.
      beneath: This suits formal prose.
    hint: Which word is also vague?
    why: “Documents” would be exact.
  - id: e9
    type: selection
    ask: Which opening suits a literary essay?
    right: In Sophocles’s play, two duties collide.
    wrong:
      Since the dawn of time, people have had duties.: This is an empty generalization.
      Have you ever had a really bad day?: This chats with the reader.
      So, this essay is going to be about duty.: This is a casual announcement.
    hint: Look for a start on the actual subject.
    why: It names the work and its conflict.
  - id: e10
    type: multi_selection
    ask: Choose the three sentences that keep an academic style.
    right:
      - The evidence for this date is limited.
      - The second stanza reverses the first.
      - Most surviving copies omit the scene.
    wrong:
      You can’t help loving this guy.: This is chatty and subjective.
      The imagery is simply amazing!: This exclaims without analysis.
    hint: Look for measured, checkable claims.
    why: Three sentences describe without slang or excitement.
  - id: e11
    type: selection
    ask: Which sentence describes an unfamiliar custom objectively?
    right: Mourners in the novel wear white for forty days.
    wrong:
      Mourners in the novel oddly insist on wearing white.: “Oddly” judges by the writer’s habits.
      Mourners in the novel wear white instead of normal black.: “Normal” assumes one standard.
      Mourners in the novel follow a charmingly exotic rule.: This is condescending.
    hint: Watch for hidden judgments.
    why: The sentence reports without ranking cultures.
  - id: e12
    type: text_drag_drop
    ask: Complete the sentence in a neutral, formal style.
    fill: Although Lund {*contends} that the poem is late, her evidence is {*inconclusive}.
    wrong:
      whines: This mocks her.
      garbage: This is abusive slang.
    hint: Report and assess without scorn.
    why: “Contends” and “inconclusive” disagree respectfully.
  - id: e13
    type: selection
    ask: Which revision is formal and keeps the whole meaning?
    text: The queen acts nice, but she’s really out to get him.
    right: The queen feigns kindness while plotting against him.
    wrong:
      The queen is kind, although she opposes his plans.: The pretense is lost.
      The queen feigns kindness but is really out to get him.: The slang remains.
      The queen behaves with courtesy toward him.: The hostility is lost.
    hint: Keep both the act and the aim.
    why: “Feigns” and “plotting” preserve both.
  - id: e14
    type: collapsible_selection
    ask: Which paragraph best maintains academic style?
    right: The servant speaks only twice, yet both speeches alter the plot. Her silence elsewhere may therefore reflect strategy rather than fear.
    wrong:
      ? The servant speaks only twice, yet both speeches alter the plot. Her silence elsewhere is therefore a pretty slick move on her part.
      : It ends in slang.
      ? The servant speaks only twice, yet both speeches alter the plot. Anyone who calls her timid has clearly never bothered to read the play.
      : It ends by insulting readers.
      ? The servant speaks only twice, yet both speeches alter the plot. Said taciturnity is thusly indicative of strategical proclivities.
      : It ends in inflated diction.
    hint: Compare the second sentences.
    why: A measured inference follows from the evidence.
allow: [García, Márquez, Chinua, checkable]
