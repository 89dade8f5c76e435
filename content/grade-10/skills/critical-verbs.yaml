id: g10-critical-verbs
name: Report ideas with exact verbs
strand: language
chapter: Revising the Essay
order: 23
standards:
  - L.9-10.6
demo:
  - tell: A reporting verb tells what a writer is **doing**. “Says” hides the difference between claiming, admitting and proving.
  - tell: Learn the main moves.
    show: |-
      **asserts**: states firmly
      **concedes**: admits against interest
      **qualifies**: limits
      **implies**: suggests indirectly
      **refutes**: proves false
  - tell: Match the verb to the evidence.
    show: Lee writes, “The date is wrong,” but gives no proof.
    reveal:
      Does Lee refute the date?: No. Lee only disputes it.
  - tell: Some verbs commit you as well. If you write that a critic **demonstrates** something, you agree that it has been shown.
assisted:
  - id: a1
    text: Although she admires the poem, Adler ___ that its ending is weak.
    type: vocabulary_selection
    ask: Which verb fits?
    right: concedes
    wrong:
      boasts: A weakness is no cause for pride.
      refutes: She is not disproving anything.
      denies: This would not contrast with admiration.
    hints:
      - Notice “Although.”
      - The point counts against her view.
    why: To concede is to admit an unwelcome point.
  - id: a2
    text: By producing the dated manuscript, Ito conclusively ___ the claim that the poem is a modern fake.
    type: vocabulary_selection
    ask: Which verb fits?
    right: refutes
    wrong:
      questions: This is too weak for “conclusively.”
      echoes: This means repeats.
      presumes: This means takes for granted.
    hints:
      - Ito has proof.
      - What does the proof do to the claim?
    why: To refute is to prove false.
exercises:
  - id: e1
    type: pairing
    ask: Match each remark with what its writer does.
    pairs:
      “I was wrong, and I withdraw it.”: retracts
      “Perhaps she burned the letters.”: speculates
      “As I said, and say again …”: reiterates
      “This is true, but only of the early work.”: qualifies
    hint: Name the action of each remark.
    why: The writers withdraw, guess, repeat and limit.
  - id: e2
    type: text_drag_drop
    ask: Complete the sentence.
    fill: The narrator never accuses the heir but {*implies} his guilt, and the alert reader {*infers} it.
    wrong:
      declares: Nothing is said openly.
    hint: One sends a hint and one receives it.
    why: Writers imply; readers infer.
  - id: e3
    type: text_drag_and_sort
    ask: Sort the verbs by stance.
    groups:
      Supports:
        - endorses
        - affirms
        - champions
      Opposes:
        - contests
        - repudiates
        - rebuts
    hint: Put “the theory” after each.
    why: The first group backs a view, and the second resists it.
  - id: e4
    type: fill_in_the_blank
    ask: Choose the verb.
    fill: Mensah {*attributes|contributes|distributes|commends} the novel’s gloom to the author’s long illness.
    wrong:
      contributes: The critic adds nothing to the illness.
      distributes: Nothing is shared out.
      commends: This means praises or entrusts.
    hint: Mensah identifies a cause.
    why: To attribute something is to assign it to a cause.
  - id: e5
    text: Varga writes, “It is just possible that the two poets met in Rome.”
    type: selection
    ask: Which report is accurate?
    right: Varga conjectures that they met.
    wrong:
      Varga establishes that they met.: She offers no proof.
      Varga insists that they met.: She is tentative.
      Varga regrets that they met.: She expresses no feeling.
    hint: Weigh “just possible.”
    why: To conjecture is to offer a guess.
  - id: e6
    type: clickable_text
    ask: Choose the verb that shows the essay writer accepts a critic’s conclusion.
    pick: Park {claims} that the play is early, Ross {supposes} that it is late, and Dunn {alleges} that it is forged, but Shah {*demonstrates} that it was revised.
    wrong:
      claims: This leaves the truth open.
      supposes: This marks a guess.
      alleges: This marks an unproved charge.
    hint: Which verb means that the case succeeded?
    why: “Demonstrates” treats the conclusion as proved.
  - id: e7
    text: Without naming it, the poem’s “forbidden orchard” ___ to the story of Eden.
    type: vocabulary_selection
    ask: Which verb fits?
    right: alludes
    wrong:
      eludes: This means escapes.
      objects: No disagreement is shown.
      testifies: This means gives evidence.
    hint: The reference is indirect.
    why: To allude is to refer without naming.
  - id: e8
    text: Bell writes, “The theory is too silly to discuss,” and moves on.
    type: selection
    ask: Which report is accurate?
    right: Bell dismisses the theory.
    wrong:
      Bell disproves the theory.: He gives no evidence.
      Bell analyzes the theory.: He declines to discuss it.
      Bell qualifies the theory.: He does not merely limit it.
    hint: Does he argue at all?
    why: To dismiss is to reject without serious consideration.
  - id: e9
    type: markdown_clickable_text
    ask: Choose the sentence that misuses its verb.
    pick: '{Cruz contends that the ghost is real.} {She cites three scenes.} {*She concedes her own main thesis with enthusiasm.} {She concludes with a question.}'
    wrong:
      Cruz contends: This properly reports a claim.
      She cites: This properly reports evidence.
      She concludes: This properly reports an ending.
    hint: Which verb implies reluctance?
    why: One advances one’s own thesis and concedes an opponent’s point.
  - id: e10
    type: table_with_dropdown
    ask: Choose the verb for each move.
    columns:
      - The critic …
      - Verb
    choices:
      - anticipates
      - synthesizes
      - enumerates
    rows:
      answers an objection before it is made: anticipates
      combines three theories into one: synthesizes
      lists five causes in turn: enumerates
    hint: Think of foreseeing, joining and counting.
    why: Critics anticipate objections, synthesize views and enumerate items.
  - id: e11
    text: Okoro ___ the heroine as a rebel in disguise.
    type: dynamic_selection
    ask: Which verb fits both grammar and sense?
    right: characterizes
    wrong:
      argues: This needs a “that” clause.
      contends: This cannot take an object plus “as.”
      asserts that: This needs a full clause.
    hint: Notice “as.”
    why: One characterizes someone as something.
  - id: e12
    text: The critic wrongly ___ author and narrator, treating the two as a single person.
    type: vocabulary_selection
    ask: Which verb fits?
    right: conflates
    wrong:
      contrasts: This would stress their differences.
      distinguishes: This would keep them apart.
      paraphrases: This means restates.
    hint: Use the last phrase.
    why: To conflate is to merge things that should be kept distinct.
  - id: e13
    type: selection
    ask: Which report is neutral about whether Hart is right?
    right: Hart maintains that the diary is genuine.
    wrong:
      Hart reveals that the diary is genuine.: This treats it as fact.
      Hart pretends that the diary is genuine.: This treats it as false.
      Hart realizes that the diary is genuine.: This treats it as true.
    hint: Which could be followed equally by “rightly” or “wrongly”?
    why: “Maintains” reports a position without judging it.
  - id: e14
    text: Nunez writes, “Granted, the plot is absurd. Yet no novel of the age is wiser about grief.”
    type: selection
    ask: Which summary captures both moves?
    right: Nunez acknowledges the plot’s absurdity but extols the book’s wisdom.
    wrong:
      Nunez denounces the plot’s absurdity but concedes the book’s wisdom.: This reverses the concession and main claim.
      Nunez disputes the plot’s absurdity and asserts the book’s wisdom.: She grants the absurdity.
      Nunez notes the plot’s absurdity and doubts the book’s wisdom.: She praises its wisdom.
    hint: “Granted” and “Yet” signal different moves.
    why: She admits a fault before giving high praise.
allow: [Mensah, Varga, Okoro]
