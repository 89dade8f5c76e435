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
      totally loses it: “Totally loses it” is slang, and it does not name what he feels.
      goes off the deep end: “Goes off the deep end” is a casual idiom that suits talk among friends.
      gets super mad: “Super mad” belongs to conversation, not to an essay.
    hints:
      - Imagine each phrase printed in a textbook about the *Iliad*.
      - Set aside any wording that you would use only when chatting with friends.
    why: “Is overcome by rage” suits an essay because it names the feeling exactly, without slang.
  - id: a2
    type: markdown_clickable_text
    ask: Choose the phrase that breaks the academic tone.
    pick: '{The narrator conceals} {her motives} until {*way, way later}, when {a letter exposes them}.'
    wrong:
      The narrator: “Conceals” is a precise verb that suits an essay.
      her motives: “Her motives” is plain, neutral wording.
      a letter: This reports an event in the plot without slang.
    hints:
      - Read the sentence aloud, and listen for the part that sounds like chatting.
      - In speech we often exaggerate for emphasis, but an essay gives exact details.
    why: “Way, way later” is casual and vague. A phrase such as “the final chapter” would be formal and exact.
exercises:
  - id: e1
    type: pairing
    ask: Match each casual phrase with a formal verb.
    pairs:
      puts up with: tolerates
      looks down on: disdains
      comes up with: devises
      owns up to: acknowledges
    hint: Use each casual phrase in a short sentence, and then swap in the verbs until the meaning stays the same.
    why: To put up with is to tolerate, to look down on is to disdain, to come up with is to devise, and to own up to is to acknowledge.
  - id: e2
    type: selection
    ask: Which sentence is most objective?
    right: The ending leaves two conflicts unresolved.
    wrong:
      The ending is an insult to any sane reader.: This attacks the ending, and any reader who likes it, instead of describing it.
      The ending just did not work for me.: This reports one reader’s reaction, not anything about the text.
      The ending is breathtakingly perfect.: “Breathtakingly perfect” is praise that nobody could check.
    hint: Which statement could another reader confirm by opening the book?
    why: “The ending leaves two conflicts unresolved” is objective because it can be checked against the text, whatever a reader feels.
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
    hint: Look for slang, and then for big words that only show off. Academic writing has neither.
    why: “Kind of a jerk” is too casual, and “evinces a paucity of benignity” is inflated. The other two are academic because they are plain and exact.
  - id: e4
    type: fill_in_the_blank
    ask: Choose the conventional way to refer again to Chinua Achebe.
    fill: Later in the novel, {*Achebe|Chinua|Mr. Chinua|our friend Achebe} shifts to an outsider’s viewpoint.
    wrong:
      Chinua: Using his first name sounds as though you knew him personally.
      Mr. Chinua: MLA style leaves out titles such as “Mr.,” and Chinua is his first name.
      our friend Achebe: “Our friend” is too chatty for an essay.
    hint: Think of how citations name authors.
    why: 'After giving an author’s full name once, an essay uses the last name alone: Achebe.'
  - id: e5
    type: dynamic_selection
    ask: Which wording matches the evidence?
    text: Two of the poet’s forty letters mention illness, which ___ that her health troubled her at times.
    right: suggests
    wrong:
      proves beyond doubt: Two letters out of forty are too few to prove anything beyond doubt.
      makes it blindingly obvious: “Blindingly obvious” is heated, and it claims far more than two letters show.
      sort of says: “Sort of” is cautious, but it is too casual for an essay.
    hint: Decide how much two letters out of forty can show, and then check that the wording is formal.
    why: “Suggests” is formal and claims no more than two letters can support.
  - id: e6
    type: markdown_clickable_text
    ask: Choose the sentence that should be revised for objectivity.
    pick: '{Rao reads the tale as satire.} {She cites its exaggerated titles.} {*Only a fool could accept such nonsense.} {Those titles, however, were customary.}'
    wrong:
      Rao: This reports Rao’s view without judging it.
      She cites: This neutrally states the evidence that she uses.
      Those: This disagrees with Rao, but it does so fairly, with a fact.
    hint: An essay may disagree with a critic. Look for the sentence that offers emotion in place of evidence.
    why: “Only a fool could accept such nonsense” insults Rao and her readers instead of giving a reason.
  - id: e7
    type: selection
    ask: Which revision removes the padding?
    text: It is my personal opinion that the river is, in a way, a symbol of time.
    right: The river symbolizes time.
    wrong:
      I truly believe the river symbolizes time.: “I truly believe” is padding, since readers already know that the claim is yours.
      The river could perhaps possibly symbolize time.: “Could,” “perhaps,” and “possibly” all say the same thing.
      The river constitutes a symbolization of temporality.: The long words make the sentence heavier without adding meaning.
    hint: Cross out every word in the original that tells you nothing about the river.
    why: “The river symbolizes time” keeps the whole claim and drops the empty phrases “my personal opinion” and “in a way.”
  - id: e8
    type: clickable_text
    ask: Choose the word that is too informal.
    pick: The {envoy} {conceals} the treaty and other {*stuff} {beneath} his cloak.
    wrong:
      envoy: “Envoy” is a precise, formal word for a messenger.
      conceals: “Conceals” is a formal way to say “hides.”
      beneath: “Beneath” is a standard word that suits an essay.
    hint: Look for an everyday word that leaves you unsure what is meant.
    why: “Stuff” is casual and vague. A word such as “documents” would tell exactly what he hides.
  - id: e9
    type: selection
    ask: Which opening suits a literary essay?
    right: In Sophocles’s play, two duties collide.
    wrong:
      Since the dawn of time, people have had duties.: This is so general that it says nothing about any work of literature.
      Have you ever had a really bad day?: This chats with the reader instead of introducing a text.
      So, this essay is going to be about duty.: “So” and “going to be about” are casual, and they announce a topic without saying anything.
    hint: Check each opening for a formal tone and for how soon it reaches a particular text.
    why: “In Sophocles’s play, two duties collide” goes straight to the work and its conflict in formal language.
  - id: e10
    type: multi_selection
    ask: Choose the three sentences that keep an academic style.
    right:
      - The evidence for this date is limited.
      - The second stanza reverses the first.
      - Most surviving copies omit the scene.
    wrong:
      You can’t help loving this guy.: “You” and “this guy” are chatty, and the sentence gives only a feeling.
      The imagery is simply amazing!: “Simply amazing” gushes without saying anything about the imagery.
    hint: Ask whether each sentence makes a calm claim that a reader could check.
    why: The sentences about the date, the stanza, and the surviving copies make claims that can be checked, without slang or gushing.
  - id: e11
    type: selection
    ask: Which sentence describes an unfamiliar custom objectively?
    right: Mourners in the novel wear white for forty days.
    wrong:
      Mourners in the novel oddly insist on wearing white.: “Oddly” judges the custom by the writer’s own habits.
      Mourners in the novel wear white instead of normal black.: “Normal” treats the writer’s custom as the standard for everyone.
      Mourners in the novel follow a charmingly exotic rule.: “Charmingly exotic” sounds kind, but it treats the mourners as a curiosity.
    hint: Look for any adjective or adverb that reveals what the writer thinks of the custom.
    why: “Wear white for forty days” simply reports what the mourners do, without measuring it against the writer’s own culture.
  - id: e12
    type: text_drag_drop
    ask: Complete the sentence in a neutral, formal style.
    fill: Although Lund {*contends} that the poem is late, her evidence is {*inconclusive}.
    wrong:
      whines: “Whines” mocks Lund instead of reporting her view.
      garbage: “Garbage” is an insult and does not say what the evidence lacks.
    hint: Choose words that you could say to Lund’s face in a polite debate.
    why: “Contends” reports her claim neutrally, and “inconclusive” says respectfully that her evidence does not settle the matter.
  - id: e13
    type: selection
    ask: Which revision is formal and keeps the whole meaning?
    text: The queen acts nice, but she’s really out to get him.
    right: The queen feigns kindness while plotting against him.
    wrong:
      The queen is kind, although she opposes his plans.: This says that she really is kind, but the original says that she only acts so.
      The queen feigns kindness but is really out to get him.: “Out to get him” is still slang.
      The queen behaves with courtesy toward him.: This leaves out that she means to harm him.
    hint: The original tells how she behaves and what she intends. Check each revision for both ideas and for slang.
    why: “Feigns kindness” is a formal way to say “acts nice,” and “plotting against him” keeps the sense of “out to get him.”
  - id: e14
    type: collapsible_selection
    ask: Which paragraph best maintains academic style?
    right: The servant speaks only twice, yet both speeches alter the plot. Her silence elsewhere may therefore reflect strategy rather than fear.
    wrong:
      ? The servant speaks only twice, yet both speeches alter the plot. Her silence elsewhere is therefore a pretty slick move on her part.
      : “A pretty slick move” drops into slang.
      ? The servant speaks only twice, yet both speeches alter the plot. Anyone who calls her timid has clearly never bothered to read the play.
      : The second sentence insults readers who disagree instead of giving a reason.
      ? The servant speaks only twice, yet both speeches alter the plot. Said taciturnity is thusly indicative of strategical proclivities.
      : Words such as “taciturnity” and “proclivities” show off and make the point hard to follow.
    hint: The first sentences are all the same. Check each second sentence for slang, scorn, or showy words.
    why: The paragraph ending “strategy rather than fear” stays plain and calm, and “may” claims no more than the evidence allows.
allow: [García, Márquez, Chinua, checkable]
