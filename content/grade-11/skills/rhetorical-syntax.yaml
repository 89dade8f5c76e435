id: g11-rhetorical-syntax
name: Use anaphora and antithesis
strand: language
chapter: Syntax and Style
order: 2
standards:
- L.11-12.3.a
demo:
- tell: '**Anaphora** repeats an opening to gather force.'
  show: We waited at the gate. We waited at the polls.
- tell: '**Antithesis** sets opposed ideas in matching grammar.'
  show: They own the land; we know it.
- tell: Ask what the pattern argues.
  show: We were promised bread, and we were handed receipts.
  reveal:
    What does the balance stress?: The gap between promise and delivery.
assisted:
- id: a1
  type: selection
  ask: Which uses anaphora?
  right: No bell rang, no door opened, no one came.
  wrong:
    The bell rang, but the door stayed shut.: Only the article “the” recurs here, and no opening is repeated for emphasis.
    Bells banged and boomed.: Repeating the first sound of words is alliteration.
    We wanted peace, and they too spoke of peace.: “Peace” repeats at the ends of the clauses, not at their beginnings.
  hints:
  - Anaphora is repetition at the start of clauses, so look at how each clause opens.
  - A repeated sound or a repeated ending does not count.
  why: “No bell rang, no door opened, no one came” uses anaphora, because “no” begins all three clauses.
- id: a2
  type: dynamic_selection
  ask: Choose the ending that best completes the pattern.
  right: bore it.
  wrong:
    were the ones by whom it was borne.: The contrast is there, but this long passive no longer matches “counted the cost.”
    counted it too.: Both sides now do the same thing, so nothing is opposed.
    had many feelings.: This has nothing to do with the cost, so the contrast is lost.
  text: They counted the cost; we ___
  hints:
  - “Counted the cost” is a verb and its object. Look for an ending with the same shape.
  - The ending should also contrast with merely counting a cost.
  why: '“We bore it” matches the grammar of “They counted the cost” and opposes its idea: they only calculated, while we suffered.'
exercises:
- id: e1
  type: text_drag_and_sort
  ask: Sort by device.
  groups:
    Anaphora:
    - Here we ate, here we slept.
    - Ask the miner, ask the cook.
    Antithesis:
    - Youth spends; age saves.
    - Easy to promise, hard to pay.
  hint: Ask whether the two halves of each line begin with the same words or express opposite ideas.
  why: “Here we” and “Ask the” are repeated openings, so those lines use anaphora. Youth against age and easy against hard are balanced opposites, so those lines use antithesis.
- id: e2
  type: clickable_text
  ask: Choose the word set against “inherit.”
  pick: A fortune we may inherit; a character we must {*earn}.
  hint: Line up the two clauses, and see which word stands in the same place as “inherit.”
  why: “Earn” is set against “inherit.” Each ends its clause, and they contrast what we work for with what we are given.
- id: e3
  type: dynamic_selection
  ask: Choose the ending that best completes the pattern.
  right: let them bring their threats.
  wrong:
    and threats may also be brought.: The passive “may also be brought” drops the repeated opening.
    their threats can come too.: The idea fits, but this clause begins differently from the first two.
    bringing their threats.: This is an -ing phrase, while the first two parts are commands.
  text: Let them bring their lawyers, let them bring their ledgers, ___
  hint: Notice how the first two clauses begin, and listen for an ending that keeps the rhythm.
  why: “Let them bring their threats” repeats the opening of the first two clauses, so it sustains the anaphora.
- id: e4
  type: unscramble_drag_drop
  ask: Build an antithesis that begins with the rich.
  tiles: The rich / lend by choice; / the poor / borrow by necessity.
  hint: Decide who would lend and who would borrow. Give both halves the same order, with the semicolon between them.
  why: '“The rich lend by choice; the poor borrow by necessity” puts opposites in matching positions: rich and poor, lend and borrow, choice and necessity.'
- id: e5
  type: dynamic_selection
  ask: Choose the ending that best completes the pattern.
  right: slow to listen.
  wrong:
    quick to charge.: This has the right form, but it repeats “swift to accuse” instead of opposing it.
    it listens slowly.: This is a whole clause, so it does not match “swift to accuse.”
    slowness in listening.: “Slowness” is a noun, so it cannot match the adjective “swift.”
  text: The law is swift to accuse and ___
  hint: “Swift to accuse” is an adjective plus an infinitive. The ending needs that form and an opposing idea.
  why: “Slow to listen” has the same form as “swift to accuse” and the opposite sense, so it completes the antithesis.
- id: e6
  type: selection
  ask: The anaphora conveys
  right: mounting exasperation
  wrong:
    steady progress: “Again” shows the same steps recurring, so nothing is advancing.
    sincere gratitude: The petitioners are the ones being thanked, and thanks are not what they asked for.
    failing memory: The speakers remember every round all too well.
  text: Again we petitioned. Again we waited. Again we were thanked for our patience.
  hint: Ask what the petitioners have gained after each “again,” and how they would feel by the third.
  why: The repeated “again” conveys mounting exasperation, since the same steps keep recurring and nothing comes of them.
- id: e7
  type: pairing
  ask: Complete each antithesis.
  pairs:
    Lavish in promises,: stingy in payment.
    A lion in debate,: a lamb in battle.
    Known to millions,: loved by none.
  hint: For each opening, look for an ending with the same grammar and an opposite key word.
  why: 'Each ending reverses its opening in the same form: lavish against stingy, lion against lamb, and millions against none.'
- id: e8
  type: markdown_clickable_text
  ask: Choose the sentence that breaks the anaphora.
  pick: '{I have seen the mills.} {I have seen the mines.} {*The tenements were also visited.} {I have seen enough.}'
  wrong:
    I have seen the mills: This sentence sets up the opening that the others repeat.
    I have seen the mines: This sentence repeats the opening of the first, so it continues the pattern.
    I have seen enough: The thought changes here, but the repeated opening is kept.
  hint: Read only the first few words of each sentence, and listen for the change.
  why: “The tenements were also visited” breaks the anaphora, because it drops the opening “I have seen” for a passive verb.
- id: e9
  type: selection
  ask: Which uses both devices?
  right: We sowed in hope; we reaped in despair.
  wrong:
    We sowed, we hoed, we reaped.: “We” repeats, but the actions form a sequence and no ideas are opposed.
    Spring promised; autumn refused.: This is an antithesis, but its clauses open with different words.
    Hopeful sowing led to a very poor harvest.: This is a single clause, with no repeated opening and no balanced halves.
  hint: 'Check each sentence twice: once for a repeated opening, and once for opposite ideas in matching grammar.'
  why: “We sowed in hope; we reaped in despair” repeats “we” at the start of each clause, which is anaphora. It also balances hope against despair, which is antithesis.
- id: e10
  type: dynamic_selection
  ask: Reverse the terms.
  right: the habit mastered him.
  wrong:
    he did not try to.: “He” is still the subject, so nothing has been reversed.
    it was a difficult habit to master.: The habit is still the thing to be mastered, so the roles are unchanged.
    he mastered his temper.: This keeps “he” as the subject and brings in a new term, his temper.
  text: He did not master the habit; ___
  hint: Find the subject and the object of the first clause, and imagine them trading places.
  why: “The habit mastered him” swaps the subject and object of the first clause, showing which was really in control.
- id: e11
  type: selection
  ask: The last item shifts from
  right: property to culture
  wrong:
    theft to purchase: The last item is still something that they “took,” and nothing is paid for.
    past to future: All three sentences use the past tense, “took.”
    anger to pardon: The last sentence is another accusation, and nobody is forgiven.
  text: They took our nets. They took our boats. They took our word for the river.
  hint: Ask what kind of thing nets and boats are, and how a people’s word for a river differs.
  why: The list shifts from property to culture. Nets and boats are possessions, but a word for the river is part of a people’s language.
- id: e12
  type: selection
  ask: What might the balance conceal?
  right: Other possible outcomes
  wrong:
    The speaker’s preference: The speaker plainly wants the canal, so that is not concealed.
    The project’s identity: The project is named outright as “this canal.”
    The sense of urgency: “Bury this town” heightens the urgency instead of hiding it.
  text: Either we build this canal or we bury this town.
  hint: Notice what the speaker tells you outright. Then ask what “either … or” leads you to assume.
  why: The neat balance hides other possible outcomes. It makes two choices sound like the only ones, which is a false dilemma.
- id: e13
  type: dynamic_selection
  ask: Choose the ending that best completes the pattern.
  right: that it be shared.
  wrong:
    for sharing it.: This is a prepositional phrase, but the first half is a clause.
    to share in it.: This is an infinitive phrase, but the first half is a clause.
    it should be shared.: This drops the word that introduces the first half, and it changes the verb form.
  text: We ask not that the burden be lifted but ___
  hint: In “not … but,” both halves need the same grammar. Look closely at the form of what follows “not.”
  why: “That it be shared” mirrors “that the burden be lifted,” so both halves are clauses of the same form.
- id: e14
  type: selection
  ask: The antithesis distinguishes
  right: access from belonging
  wrong:
    wealth from poverty: The keys do not show that she owns the houses, and money is never mentioned.
    honesty from theft: She has keys, but nothing suggests that she steals.
    safety from danger: Being unwelcome is not the same as being in danger, and no threat appears.
  text: She had a key to every house and a welcome in none.
  hint: Ask what a key gives a person, and what a welcome gives that a key cannot.
  why: The antithesis distinguishes access from belonging. A key lets her into every house, but without a welcome she is at home in none.
allow: [anaphora, Anaphora]
