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
    The bell rang, but the door stayed shut.: No opening repeats.
    Bells banged and boomed.: That is alliteration.
    We wanted peace, and they too spoke of peace.: The ending repeats.
  hints:
  - Look at clause openings.
  - Find one used three times.
  why: “No” begins each clause.
- id: a2
  type: dynamic_selection
  ask: Choose the ending that best completes the pattern.
  right: bore it.
  wrong:
    were the ones by whom it was borne.: The grammar no longer matches.
    counted it too.: There is no opposition.
    had many feelings.: The contrast is lost.
  text: They counted the cost; we ___
  hints:
  - Match verb and object.
  - Oppose counting.
  why: Counting and bearing contrast in parallel form.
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
  hint: Repetition or opposition?
  why: The first kind repeats openings; the second balances opposites.
- id: e2
  type: clickable_text
  ask: Choose the word set against “inherit.”
  pick: A fortune we may inherit; a character we must {*earn}.
  hint: Find the matching position.
  why: “Earn” opposes “inherit.”
- id: e3
  type: dynamic_selection
  ask: Choose the ending that best completes the pattern.
  right: let them bring their threats.
  wrong:
    and threats may also be brought.: The opening is lost.
    their threats can come too.: The pattern breaks.
    bringing their threats.: The form changes.
  text: Let them bring their lawyers, let them bring their ledgers, ___
  hint: Keep the opening.
  why: A third “let them bring” sustains the anaphora.
- id: e4
  type: unscramble_drag_drop
  ask: Build an antithesis that begins with the rich.
  tiles: The rich / lend by choice; / the poor / borrow by necessity.
  hint: Match subject to action.
  why: Each term has an opposite in the same position.
- id: e5
  type: dynamic_selection
  ask: Choose the ending that best completes the pattern.
  right: slow to listen.
  wrong:
    quick to charge.: That is a synonym.
    it listens slowly.: The form changes.
    slowness in listening.: A noun breaks the pattern.
  text: The law is swift to accuse and ___
  hint: Use adjective plus infinitive.
  why: “Slow to listen” mirrors and opposes.
- id: e6
  type: selection
  ask: The anaphora conveys
  right: mounting exasperation
  wrong:
    steady progress: Nothing advances.
    sincere gratitude: The thanks are hollow.
    failing memory: Each time is recalled.
  text: Again we petitioned. Again we waited. Again we were thanked for our patience.
  hint: What changes between rounds?
  why: Repetition enacts a futile cycle.
- id: e7
  type: pairing
  ask: Complete each antithesis.
  pairs:
    Lavish in promises,: stingy in payment.
    A lion in debate,: a lamb in battle.
    Known to millions,: loved by none.
  hint: Match grammar and topic.
  why: Each ending reverses its opening in the same form.
- id: e8
  type: markdown_clickable_text
  ask: Choose the sentence that breaks the anaphora.
  pick: '{I have seen the mills.} {I have seen the mines.} {*The tenements were also visited.} {I have seen enough.}'
  wrong:
    I have seen the mills: This sets the pattern.
    I have seen the mines: This continues it.
    I have seen enough: This crowns it.
  hint: Listen to the openings.
  why: The passive sentence drops “I have seen.”
- id: e9
  type: selection
  ask: Which uses both devices?
  right: We sowed in hope; we reaped in despair.
  wrong:
    We sowed, we hoed, we reaped.: Nothing is opposed.
    Spring promised; autumn refused.: No opening repeats.
    Hopeful sowing led to a very poor harvest.: It has no balanced clauses.
  hint: Look for repeated opening and contrast.
  why: “We” repeats while hope opposes despair.
- id: e10
  type: dynamic_selection
  ask: Reverse the terms.
  right: the habit mastered him.
  wrong:
    he did not try to.: Nothing is reversed.
    it was a difficult habit to master.: The roles are unchanged.
    he mastered his temper.: That adds a new term.
  text: He did not master the habit; ___
  hint: Swap subject and object.
  why: The reversal shows who is in control.
- id: e11
  type: selection
  ask: The last item shifts from
  right: property to culture
  wrong:
    theft to purchase: Nothing is bought.
    past to future: The tense holds.
    anger to pardon: No pardon appears.
  text: They took our nets. They took our boats. They took our word for the river.
  hint: How is a name unlike a boat?
  why: The repeated frame makes lost language the climactic theft.
- id: e12
  type: selection
  ask: What might the balance conceal?
  right: Other possible outcomes
  wrong:
    The speaker’s preference: That is plain.
    The project’s identity: It is named.
    The sense of urgency: That is heightened.
  text: Either we build this canal or we bury this town.
  hint: Are there only two futures?
  why: Antithesis can make a false dilemma sound complete.
- id: e13
  type: dynamic_selection
  ask: Choose the ending that best completes the pattern.
  right: that it be shared.
  wrong:
    for sharing it.: A phrase cannot mirror the clause.
    to share in it.: An infinitive breaks the pattern.
    it should be shared.: The linking word is missing.
  text: We ask not that the burden be lifted but ___
  hint: Copy what follows “not.”
  why: Both halves are “that” clauses.
- id: e14
  type: selection
  ask: The antithesis distinguishes
  right: access from belonging
  wrong:
    wealth from poverty: Money is not mentioned.
    honesty from theft: She steals nothing.
    safety from danger: No threat appears.
  text: She had a key to every house and a welcome in none.
  hint: Compare key and welcome.
  why: She may enter everywhere but belongs nowhere.
allow: [anaphora, Anaphora]
