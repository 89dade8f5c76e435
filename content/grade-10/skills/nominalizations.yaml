id: g10-nominalizations
name: Turn heavy nouns into strong verbs
strand: language
chapter: Revising the Essay
order: 25
standards:
  - L.9-10.3
  - L.9-10.4.b
demo:
  - tell: 'A **nominalization** turns an action into a noun: *decide* becomes *decision*. Too many make prose slow and hide who acts.'
  - tell: Find the buried actions.
    show: The **rejection** of the plan by the board was the cause of our **resignation**.
  - tell: Make the actors subjects and the actions verbs.
    show: Because the board **rejected** the plan, we **resigned**.
    reveal:
      What became of “was the cause of”?: It became the single word “because.”
  - tell: Keep a nominalization when it neatly sums up an earlier sentence.
    show: The board rejected the plan. **That rejection** cost us a year.
assisted:
  - id: a1
    type: clickable_text
    ask: Choose the noun that hides the main action.
    pick: The police conducted an {*investigation} of the warehouse.
    hints:
      - “Conducted” says little.
      - What did the police really do?
    why: “Conducted an investigation of” means “investigated.”
  - id: a2
    text: The critic **makes the assumption** that we have read the book.
    type: vocabulary_selection
    ask: Which verb replaces the bold words?
    right: assumes
    wrong:
      assures: This means promises.
      asserts: This means states firmly.
      assesses: This means evaluates.
    hints:
      - Find the heavy noun.
      - Remove its suffix.
    why: “Assumption” comes from “assume.”
exercises:
  - id: e1
    type: pairing
    ask: Match each phrase with a verb.
    pairs:
      give consideration to: ponder
      put up resistance to: oppose
      offer an explanation of: clarify
      bring to a conclusion: finish
    hint: The noun carries the meaning.
    why: One strong verb replaces each weak verb and noun.
  - id: e2
    type: fill_in_the_blank
    ask: Type one past-tense verb, from the same family, to replace “carried out an analysis of.”
    fill: The chemist {=analyzed} the ink.
    hint: Turn the noun into its verb.
    why: “Analysis” becomes “analyzed.”
  - id: e3
    text: There was a refusal by the miners to descend.
    type: selection
    ask: Which revision puts the action in the verb?
    right: The miners refused to descend.
    wrong:
      The miners issued a refusal to descend.: “Refusal” remains.
      A refusal of descent was made.: This adds a noun and loses the actors.
      The miners failed to descend.: Failing is not refusing.
    hint: Who did what?
    why: The actors become the subject of “refused.”
  - id: e4
    type: text_drag_and_sort
    ask: Sort the sentences.
    groups:
      Action in the verb:
        - The jury deliberated.
        - Prices fell sharply.
        - She inherited the mill.
      Action in a noun:
        - Deliberation took place.
        - A sharp fall occurred.
        - Her inheritance of it followed.
    hint: Does the verb tell what happened?
    why: “Took place,” “occurred” and “followed” leave the real action to nouns.
  - id: e5
    text: The elimination of forty jobs has been the subject of a decision.
    type: selection
    ask: What does this sentence conceal?
    right: Who decided to cut the jobs
    wrong:
      How many jobs will be lost: It says forty.
      Whether anything was decided: A decision is reported.
      What will happen to the jobs: They will be eliminated.
    hint: Try rewriting it with active verbs.
    why: The nouns allow the writer to omit the actor.
  - id: e6
    type: unscramble_drag_drop
    ask: Rebuild “Our expectation was the arrival of the ship” with strong verbs.
    tiles: We / expected / the ship / to arrive.
    hint: Start with the people.
    why: “Expected” and “arrive” release both actions.
  - id: e7
    text: The king’s distrust of his sons led to their rebellion.
    type: text_drag_drop
    ask: Complete the revision.
    fill: Because the king {*distrusted} his sons, they {*rebelled}.
    wrong:
      distrustful: This is an adjective.
      rebellion: This is still a noun.
    hint: Each clause needs a verb.
    why: The two nouns become verbs, and “because” shows the link.
  - id: e8
    type: markdown_clickable_text
    ask: Choose the sentence most in need of stronger verbs.
    pick: '{Cholera struck Soho in 1854.} {John Snow mapped the deaths.} {*His identification of the pump resulted in the removal of its handle.} {Doctors still study his map.}'
    wrong:
      Cholera struck: “Struck” carries the action.
      John Snow: “Mapped” carries the action.
      Doctors still: “Study” carries the action.
    hint: Count nouns that name actions.
    why: “Identification” and “removal” bury what people did.
  - id: e9
    text: Despite the editor’s objection, publication of the poem by the firm went ahead.
    type: selection
    ask: Which revision keeps the meaning?
    right: Although the editor objected, the firm published the poem.
    wrong:
      Because the editor objected, the firm published the poem.: This changes contrast to cause.
      Although the firm objected, the editor published the poem.: The actors are exchanged.
      Unless the editor objected, the firm would publish.: This makes a fact conditional.
    hint: Turn “despite” into a conjunction.
    why: “Although” keeps the contrast, and each actor keeps the right action.
  - id: e10
    type: table_with_dropdown
    ask: Choose the conjunction that replaces each opening.
    columns:
      - Phrase
      - Clause begins
    choices:
      - if
      - after
      - because
    rows:
      In the event of your cancellation: if
      Subsequent to her departure: after
      Owing to his negligence: because
    hint: Identify condition, time and cause.
    why: Once a noun becomes a clause, a short conjunction can show the relation.
  - id: e11
    type: selection
    ask: Why is “The shooting of the hunters was dreadful” unclear?
    right: The hunters may have done the shooting or suffered it.
    wrong:
      The shooting may lie in the past or in the future.: “Was” fixes the time.
      There may have been one hunter or several.: “Hunters” is plural.
      The writer may be praising the event.: “Dreadful” is not praise.
    hint: Rewrite it with “shot” in two ways.
    why: The noun hides whether the hunters are subject or object.
  - id: e12
    type: selection
    ask: In which pair does the bold noun usefully link back to an earlier statement?
    right: She confessed at dawn. That **confession** saved him.
    wrong:
      She came at dawn. She made a **confession** of guilt.: It only pads the verb.
      It was dawn. The making of a **confession** occurred.: It hides the actor.
      She wept. There was a **confession** by her.: It introduces a new action weakly.
    hint: Look for a noun that sums up what we already know.
    why: “That confession” turns the previous sentence into the next subject.
  - id: e13
    text: The committee’s **discovery** of the **fraud** prompted its **dismissal** of the **treasurer** and its **revision** of the rules.
    type: multi_selection
    ask: Choose the three nouns to turn into verbs.
    right:
      - discovery
      - dismissal
      - revision
    wrong:
      fraud: This names the thing discovered.
      treasurer: This names a person.
    hint: What three things did the committee do?
    why: It discovered, dismissed and revised.
  - id: e14
    text: There is a possibility that the failure of the crop was a consequence of late planting by the tenants.
    type: selection
    ask: Which revision is direct and keeps the meaning?
    right: The crop may have failed because the tenants planted late.
    wrong:
      The crop failed because the tenants planted late.: The uncertainty is lost.
      The tenants may have planted late because the crop failed.: The cause is reversed.
      Late planting was a possible cause of crop failure.: The actions remain nouns.
    hint: Preserve the degree of certainty.
    why: “May” keeps the doubt, while “failed” and “planted” carry the actions.
allow: [nominalization]
