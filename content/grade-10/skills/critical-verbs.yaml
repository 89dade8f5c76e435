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
      boasts: To boast is to speak with pride, and an admirer takes no pride in a weak ending.
      refutes: To refute is to prove false, and she is not disproving anything.
      denies: Denying a weakness is just what an admirer would do, so “Although” would make no sense.
    hints:
      - “Although” signals that what Adler says will pull against her admiration.
      - Which verb describes accepting a point that counts against your own view?
    why: To concede is to admit an unwelcome point, as an admirer does when she grants that the ending is weak.
  - id: a2
    text: By producing the dated manuscript, Ito conclusively ___ the claim that the poem is a modern fake.
    type: vocabulary_selection
    ask: Which verb fits?
    right: refutes
    wrong:
      questions: This is too weak for “conclusively.”
      echoes: To echo a claim is to repeat it, but Ito’s evidence goes against this one.
      presumes: To presume is to take for granted, which needs no manuscript.
    hints:
      - A dated manuscript is hard proof of a poem’s age.
      - What does the proof do to the claim?
    why: To refute is to prove false, and the dated manuscript proves that the poem is no modern fake.
exercises:
  - id: e1
    type: pairing
    ask: Match each remark with what its writer does.
    pairs:
      “I was wrong, and I withdraw it.”: retracts
      “Perhaps she burned the letters.”: speculates
      “As I said, and say again …”: reiterates
      “This is true, but only of the early work.”: qualifies
    hint: 'Put each remark in plain words: is the writer guessing, repeating, limiting or taking something back?'
    why: To retract is to withdraw, to speculate is to guess, to reiterate is to say again, and to qualify is to limit a claim.
  - id: e2
    type: text_drag_drop
    ask: Complete the sentence.
    fill: The narrator never accuses the heir but {*implies} his guilt, and the alert reader {*infers} it.
    wrong:
      declares: To declare is to say openly, and the narrator never accuses the heir.
    hint: One sends a hint and one receives it.
    why: The narrator implies the guilt by hinting at it, and the reader infers it by working it out from the hints.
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
    hint: Try “She ___ the theory” with each verb, and ask whether the theory’s author would be pleased.
    why: To endorse, affirm or champion a view is to back it. To contest, repudiate or rebut it is to challenge, reject or argue against it.
  - id: e4
    type: fill_in_the_blank
    ask: Choose the verb.
    fill: Mensah {*attributes|contributes|distributes|commends} the novel’s gloom to the author’s long illness.
    wrong:
      contributes: To contribute is to give or add something, and Mensah adds nothing to the illness.
      distributes: To distribute is to share out, and gloom is not being shared out.
      commends: To commend is to praise or entrust, neither of which names a cause.
    hint: Mensah identifies a cause.
    why: To attribute something is to name its cause, and Mensah names the illness as the cause of the gloom.
  - id: e5
    text: Varga writes, “It is just possible that the two poets met in Rome.”
    type: selection
    ask: Which report is accurate?
    right: Varga conjectures that they met.
    wrong:
      Varga establishes that they met.: To establish is to prove, and Varga offers no proof.
      Varga insists that they met.: To insist is to state firmly, but “just possible” is hesitant.
      Varga regrets that they met.: To regret is to feel sorry, and Varga expresses no feeling.
    hint: How sure is a writer who says “just possible”?
    why: To conjecture is to offer a guess, and “just possible” shows that Varga is only guessing.
  - id: e6
    type: clickable_text
    ask: Choose the verb that shows the essay writer accepts a critic’s conclusion.
    pick: Park {claims} that the play is early, Ross {supposes} that it is late, and Dunn {alleges} that it is forged, but Shah {*demonstrates} that it was revised.
    wrong:
      claims: “Claims” reports what Park says without agreeing that it is true.
      supposes: “Supposes” presents Ross’s view as only a guess.
      alleges: “Alleges” presents Dunn’s view as a charge that has not been proved.
    hint: Which verb means that the case succeeded?
    why: “Demonstrates” treats the conclusion as proved.
  - id: e7
    text: Without naming it, the poem’s “forbidden orchard” ___ to the story of Eden.
    type: vocabulary_selection
    ask: Which verb fits?
    right: alludes
    wrong:
      eludes: To elude is to escape, as a thief eludes the police.
      objects: To object is to disagree, and the phrase shows no disagreement with the story.
      testifies: To testify to something is to give evidence for it, and an image proves nothing about Eden.
    hint: The reference is indirect.
    why: To allude is to refer to something without naming it, as “forbidden orchard” refers to Eden.
  - id: e8
    text: Bell writes, “The theory is too silly to discuss,” and moves on.
    type: selection
    ask: Which report is accurate?
    right: Bell dismisses the theory.
    wrong:
      Bell disproves the theory.: Disproving a theory takes evidence, and Bell gives none.
      Bell analyzes the theory.: To analyze is to examine closely, and Bell refuses even to discuss it.
      Bell qualifies the theory.: To qualify a theory is to limit it, but Bell rejects the whole thing.
    hint: Does he argue at all?
    why: To dismiss is to reject without serious consideration, which Bell does by calling the theory silly and moving on.
  - id: e9
    type: markdown_clickable_text
    ask: Choose the sentence that misuses its verb.
    pick: '{Cruz contends that the ghost is real.} {She cites three scenes.} {*She concedes her own main thesis with enthusiasm.} {She concludes with a question.}'
    wrong:
      Cruz contends: To contend is to argue for a claim, which is what Cruz does.
      She cites: To cite is to point to evidence, and scenes are evidence.
      She concludes: To conclude is to end, and an essay can end with a question.
    hint: Which verb implies reluctance?
    why: “Concedes” is misused. To concede is to admit a point reluctantly, and nobody is reluctant about her own main thesis.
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
    why: To anticipate is to deal with something ahead of time, to synthesize is to combine, and to enumerate is to list one by one.
  - id: e11
    text: Okoro ___ the heroine as a rebel in disguise.
    type: dynamic_selection
    ask: Which verb fits both grammar and sense?
    right: characterizes
    wrong:
      argues: A critic argues that something is so; she cannot “argue the heroine as” a rebel.
      contends: “Contends” needs a “that” clause and cannot take an object followed by “as.”
      asserts that: “That” must introduce a full clause, and “the heroine as a rebel” has no verb.
    hint: Try each verb in the pattern “___ someone as something.”
    why: 'To characterize is to describe, and it fits the pattern here: Okoro characterizes the heroine as a rebel.'
  - id: e12
    text: The critic wrongly ___ author and narrator, treating the two as a single person.
    type: vocabulary_selection
    ask: Which verb fits?
    right: conflates
    wrong:
      contrasts: To contrast them would stress their differences, but this critic sees none.
      distinguishes: To distinguish them would keep them apart instead of treating them as one.
      paraphrases: To paraphrase is to reword a text, and people cannot be reworded.
    hint: The words after the comma describe the critic’s mistake. Which verb sums them up?
    why: To conflate is to merge things that should be kept distinct.
  - id: e13
    type: selection
    ask: Which report is neutral about whether Hart is right?
    right: Hart maintains that the diary is genuine.
    wrong:
      Hart reveals that the diary is genuine.: Only something true can be revealed, so this verb sides with Hart.
      Hart pretends that the diary is genuine.: “Pretends” tells readers that the diary is not genuine.
      Hart realizes that the diary is genuine.: You can realize only what is so, and the verb therefore agrees with Hart.
    hint: Which could be followed equally by “rightly” or “wrongly”?
    why: “Maintains” reports a position without judging it.
  - id: e14
    text: Nunez writes, “Granted, the plot is absurd. Yet no novel of the age is wiser about grief.”
    type: selection
    ask: Which summary captures both moves?
    right: Nunez acknowledges the plot’s absurdity but extols the book’s wisdom.
    wrong:
      Nunez denounces the plot’s absurdity but concedes the book’s wisdom.: This reverses the concession and main claim.
      Nunez disputes the plot’s absurdity and asserts the book’s wisdom.: To dispute is to argue against, but “Granted” accepts that the plot is absurd.
      Nunez notes the plot’s absurdity and doubts the book’s wisdom.: Nunez says that no novel of the age is wiser, which leaves no doubt.
    hint: “Granted” and “Yet” signal different moves.
    why: “Granted” acknowledges the absurd plot, and “Yet” turns to the main point, in which Nunez extols, or highly praises, the book’s wisdom.
allow: [Mensah, Varga, Okoro]
