id: g10-parallel-pairs
name: Balance paired ideas and clauses
strand: language
chapter: Sentence Architecture
order: 1
standards:
  - L.9-10.1.a
demo:
  - tell: Paired words such as **not only … but also**, **either … or** and **rather than** work like a balance. What follows one half must match what follows the other.
  - tell: Bracket what comes after each half.
    show: She not only (wrote novels) but also (essays).
    reveal:
      Do they match?: 'No: one begins with a verb, and the other is a noun.'
  - tell: Move the shared word outside the pair.
    show: She wrote not only **novels** but also **essays**.
  - tell: Comparisons need the same balance.
    show: '**To govern** is harder than **to conquer**.'
assisted:
  - id: a1
    text: The heroine is both quick to judge and ___.
    type: dynamic_selection
    ask: Which words keep the sentence parallel?
    right: slow to forgive
    wrong:
      she forgives slowly: “She forgives slowly” is a clause, but “quick to judge” is an adjective phrase.
      forgiving slowly: “Forgiving slowly” is an -ing phrase, which does not match “quick to judge.”
      has little mercy: This begins with a verb, but the first half begins with the adjective “quick.”
    hints:
      - Bracket the words after “both.”
      - They are an adjective and an infinitive.
    why: '“Slow to forgive” mirrors “quick to judge”: each is an adjective followed by an infinitive.'
  - id: a2
    type: fill_in_the_blank
    ask: Choose the parallel form.
    fill: Keeping a secret proved harder than {*discovering|to discover|he discovered|discover} one.
    wrong:
      to discover: An infinitive does not match “keeping.”
      he discovered: A clause does not match “keeping.”
      discover: A bare verb does not match “keeping.”
    hints:
      - Find the first activity being compared.
      - Look at its ending.
    why: Things compared should share a form, so the -ing word “discovering” matches “keeping.”
exercises:
  - id: e1
    text: The letter was either lost in the mail or ___.
    type: dynamic_selection
    ask: Which words keep the sentence parallel?
    right: burned by the butler
    wrong:
      the butler burned it: This is a full clause, and it cannot follow “The letter was” as “lost” does.
      the butler’s burning: This is a noun phrase, which does not match the participle “lost.”
      it was burned by him: This repeats the subject and “was,” which already stand before “either.”
    hint: What kind of word follows “either”?
    why: Both participles, “lost” and “burned,” complete “was.”
  - id: e2
    type: text_drag_drop
    ask: Complete the pairs.
    fill: The verdict pleased neither the Crown {*nor} the prisoner, for it was not so much a judgment {*as} a shrug.
    wrong:
      or: “Or” is the partner of “either,” which does not appear here.
      than: “Than” needs a comparative such as “more” or “less” before it.
    hint: Find the opening half of each pair.
    why: The pairs are “neither … nor” and “not so much … as.”
  - id: e3
    type: pairing
    ask: Match each opening with its parallel ending.
    pairs:
      He is admired less for what he wrote: than for what he attempted.
      It is safer to flatter a king: than to advise one.
      She spoke more in sorrow: than in anger.
      Rowing home was slower: than walking.
    hint: Match the grammar on both sides of “than.”
    why: 'Each ending repeats its opening’s form: “for what” follows “for what,” “to advise” follows “to flatter,” “in anger” follows “in sorrow,” and “walking” follows “rowing.”'
  - id: e4
    type: selection
    ask: Which sentence is parallel?
    right: The fog hid not only the river but also the bridge.
    wrong:
      The fog not only hid the river but also the bridge.: A verb follows “not only,” but only a noun follows “but also.”
      Not only the fog hid the river but also the bridge.: “Not only” now comes before the subject, so the fog is paired with the bridge.
      The fog hid not only the river but also hid the bridge.: A noun follows “not only,” but a verb follows “but also.”
    hint: Compare the words right after “not only” with the words right after “but also.”
    why: In “hid not only the river but also the bridge,” the shared verb comes first and a noun follows each half.
  - id: e5
    type: clickable_text
    ask: Choose the part that breaks the balance.
    pick: '{The reformers} wanted {not to abolish the monarchy} but {*limiting its powers}, {as their petition explained}.'
    wrong:
      The reformers: This subject is shared by both halves.
      not to: “To abolish” comes first and sets the pattern for the other half to follow.
      as their: This comment lies outside the “not … but” pair, so it need not match anything.
    hint: Compare the verb forms around “but.”
    why: “Limiting its powers” breaks the balance. The infinitive “to abolish” calls for another infinitive, “to limit.”
  - id: e6
    type: text_drag_and_sort
    ask: Sort the phrases.
    groups:
      Parallel:
        - both in verse and in prose
        - either to stay or to go
        - neither rich nor titled
      Not parallel:
        - both in verse and prose
        - either to stay or going
        - neither rich nor had a title
    hint: Check what directly follows each paired word.
    why: 'The parallel phrases match in form: “in verse” and “in prose,” “to stay” and “to go,” “rich” and “titled.” The others drop “in” or switch to a different form.'
  - id: e7
    text: The inspector asked not where we had been but ___.
    type: dynamic_selection
    ask: Which words keep the sentence parallel?
    right: why we had returned so late
    wrong:
      our reason for returning: This noun phrase has no subject and verb to match “where we had been.”
      about our late return: A prepositional phrase cannot balance the clause “where we had been.”
      to explain our return: An infinitive phrase cannot balance the clause “where we had been.”
    hint: Look at what follows “not.” Does it have its own subject and verb?
    why: '“Why we had returned” balances “where we had been”: each is a clause that opens with a question word.'
  - id: e8
    type: fill_in_the_blank
    ask: Complete the balanced sentence.
    fill: The longer the siege lasted, {*the thinner the rations grew|the rations grew thinner|thinner rations were grown|and the rations were thinning}.
    wrong:
      the rations grew thinner: This does not put the comparative first.
      thinner rations were grown: This changes both form and meaning.
      and the rations were thinning: “And” breaks the paired pattern.
    hint: Copy the word order of the opening.
    why: Both halves must open with “the” and a comparative, so “The longer the siege lasted” is balanced by “the thinner the rations grew.”
  - id: e9
    type: unscramble_drag_drop
    ask: Build a parallel sentence that rejects force and ends with “persuasion.”
    tiles: She ruled / not / by force / but / by persuasion.
    hint: Place the same kind of phrase after each half.
    why: “Not by force but by persuasion” balances two prepositional phrases.
  - id: e10
    text: Either you must pay the fine or go to prison.
    type: selection
    ask: Which revision repairs the sentence?
    right: You must either pay the fine or go to prison.
    wrong:
      You either must pay the fine or to go to prison.: “Must pay” does not match “to go.”
      You must pay either the fine or go to prison.: A noun is paired with a verb.
      Either you must pay the fine or going to prison.: A clause is paired with a gerund.
    hint: Put the shared words before the pair.
    why: 'With the shared words “You must” placed before the pair, “either” and “or” are each followed by a verb: “pay” and “go.”'
  - id: e11
    type: markdown_clickable_text
    ask: Choose the sentence with faulty parallelism.
    pick: '{Blake was both a poet and an engraver.} {*He cared less about pleasing buyers than to record his visions.} {His pages are neither plain texts nor mere pictures.} {They ask not only to be read but also to be studied.}'
    wrong:
      Blake was: “A poet” and “an engraver” are both nouns, so the pair is balanced.
      His pages: “Plain texts” and “mere pictures” are matching noun phrases.
      They ask: “To be read” and “to be studied” are matching infinitives.
    hint: Find the two halves in each sentence, including any joined by “than,” and compare their forms.
    why: “Less about pleasing buyers than to record” mixes two forms. It should read “than about recording his visions.”
  - id: e12
    text: The novel succeeds not because its plot is likely but ___.
    type: dynamic_selection
    ask: Which words keep the sentence parallel?
    right: because its people are alive
    wrong:
      because of its lively people: “Because of” introduces a noun, not a clause.
      for having lively people: This is a phrase, but the first half is a clause with a subject and a verb.
      its people are alive: The connecting word is missing.
    hint: A repeated word is not enough; compare what follows it.
    why: '“Because its people are alive” matches “because its plot is likely”: each has “because,” a subject and a verb.'
  - id: e13
    type: fill_in_the_blank
    ask: Supply the words that complete both halves.
    fill: The bishop was neither {*interested in|interested|interested of|interesting in} nor alarmed by the new theory.
    wrong:
      interested: This would have to share “by” with “alarmed.”
      interested of: English does not say “interested of” a theory.
      interesting in: “Interesting” would describe how others see the bishop, not how he feels.
    hint: Read each half separately with “the new theory.”
    why: 'Each adjective needs its own preposition: “interested in” and “alarmed by.”'
  - id: e14
    type: selection
    ask: Which sentence balances its two clauses most exactly?
    right: What the father gathered in silence, the son scattered in song.
    wrong:
      What the father gathered in silence was scattered by his singing son.: The second half turns passive.
      The father gathered in silence, and then came the son’s scattering.: The second action becomes a noun.
      Gathering silently, the father had a son who scattered and sang.: The halves have different structures.
    hint: Look for matching subjects, verbs and closing phrases.
    why: “Father gathered in silence” and “son scattered in song” match part for part.
