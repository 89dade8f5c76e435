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
    why: “Investigation” hides the action. What the police did was investigate, so the sentence could read “The police investigated the warehouse.”
  - id: a2
    text: The critic **makes the assumption** that we have read the book.
    type: vocabulary_selection
    ask: Which verb replaces the bold words?
    right: assumes
    wrong:
      assures: To assure is to promise, and its noun is “assurance.”
      asserts: To assert is to state firmly, and its noun is “assertion.”
      assesses: To assess is to evaluate, and its noun is “assessment.”
    hints:
      - The real action is hidden in the noun “assumption.”
      - Which verb means to take something as true without checking?
    why: “Assumption” is the noun form of “assume,” so “assumes” does the work of all three words.
exercises:
  - id: e1
    type: pairing
    ask: Match each phrase with a verb.
    pairs:
      give consideration to: ponder
      put up resistance to: oppose
      offer an explanation of: clarify
      bring to a conclusion: finish
    hint: Turn each noun back into its own verb, such as “consider,” and then look for a synonym.
    why: To consider is to ponder, to resist is to oppose, to explain is to clarify, and to conclude is to finish.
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
      The miners issued a refusal to descend.: The action is still in the noun “refusal,” and “issued” adds nothing.
      A refusal of descent was made.: This adds a noun and loses the actors.
      The miners failed to descend.: “Failed” changes the meaning, since it loses the miners’ choice not to go.
    hint: Who did what?
    why: “The miners refused to descend” makes the actors the subject and turns “refusal” back into a verb.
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
      How many jobs will be lost: 'The number is given plainly: forty jobs.'
      Whether anything was decided: A decision is reported.
      What will happen to the jobs: “Elimination” tells us that the jobs will be cut.
    hint: Try rewriting it with active verbs.
    why: The sentence hides who decided. Verbs such as “decided” and “eliminate” would need a subject, but nouns do not.
  - id: e6
    type: unscramble_drag_drop
    ask: Rebuild “Our expectation was the arrival of the ship” with strong verbs.
    tiles: We / expected / the ship / to arrive.
    hint: Start with the people.
    why: “We expected the ship to arrive” turns “expectation” and “arrival” back into verbs.
  - id: e7
    text: The king’s distrust of his sons led to their rebellion.
    type: text_drag_drop
    ask: Complete the revision.
    fill: Because the king {*distrusted} his sons, they {*rebelled}.
    wrong:
      distrustful: “Distrustful” is an adjective, and the clause needs a verb.
      rebellion: “Rebellion” is still a noun, so it would leave “they” without a verb.
    hint: Each gap follows a subject, so it needs a word that tells what that subject did.
    why: “Distrust” becomes the verb “distrusted” and “rebellion” becomes “rebelled,” while “because” replaces “led to.”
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
      Because the editor objected, the firm published the poem.: “Because” makes the objection the reason for publishing, but “despite” shows a contrast.
      Although the firm objected, the editor published the poem.: 'This swaps the actors: in the original, the editor objects and the firm publishes.'
      Unless the editor objected, the firm would publish.: “Unless” makes the objection a mere possibility, but it really happened.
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
    why: “In the event of” sets a condition (if), “subsequent to” gives a time (after), and “owing to” gives a cause (because).
  - id: e11
    type: selection
    ask: Why is “The shooting of the hunters was dreadful” unclear?
    right: The hunters may have done the shooting or suffered it.
    wrong:
      The shooting may lie in the past or in the future.: “Was” fixes the time.
      There may have been one hunter or several.: “Hunters” is plural.
      The writer may be praising the event.: “Dreadful” is not praise.
    hint: Rewrite it with “shot” in two ways.
    why: 'The noun “shooting” hides who acted: it could mean that the hunters shot badly or that they were shot.'
  - id: e12
    type: selection
    ask: In which pair does the bold noun usefully link back to an earlier statement?
    right: She confessed at dawn. That **confession** saved him.
    wrong:
      She came at dawn. She made a **confession** of guilt.: No confession has been mentioned yet, so the noun is only a wordy way to say “confessed.”
      It was dawn. The making of a **confession** occurred.: The noun points back to nothing, and it hides who confessed.
      She wept. There was a **confession** by her.: The first sentence is about weeping, so “confession” has nothing to link back to.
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
    why: '“Discovery,” “dismissal” and “revision” name the committee’s actions: it discovered the fraud, dismissed the treasurer and revised the rules.'
  - id: e14
    text: There is a possibility that the failure of the crop was a consequence of late planting by the tenants.
    type: selection
    ask: Which revision is direct and keeps the meaning?
    right: The crop may have failed because the tenants planted late.
    wrong:
      The crop failed because the tenants planted late.: This states as fact what the original calls only a possibility.
      The tenants may have planted late because the crop failed.: This reverses cause and effect; the late planting came first.
      Late planting was a possible cause of crop failure.: The actions remain nouns.
    hint: Look for real verbs, and check that both the doubt and the direction of the cause survive.
    why: “May” keeps the doubt, while “failed” and “planted” carry the actions.
allow: [nominalization]
