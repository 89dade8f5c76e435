id: g9-pronoun-reference
name: Clarify this, which and it
strand: language
chapter: Writing About Literature
order: 25
standards:
  - L.9-10.1
  - L.9-10.3
demo:
  - tell: '*This*, *which*, and *it* become vague when they could point to several things or to none.'
    show: The king pardons the thief and banishes the judge. **This** angers the people.
  - tell: The quickest repair is a summarizing noun.
    show: '**This banishment** angers the people.'
    reveal:
      What if you mean both acts?: Use a noun that covers both, such as “this reversal of justice.”
  - tell: Keep *which* beside its noun, and give *it* or *they* a noun that is really there.
    show: |-
      Vague: In the poem, it says that war is futile.
      Clear: The poem says that war is futile.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which choice makes clear that the second act brings the curse?
    text: The hero lies to his host and then robs him. ___ brings a curse.
    right: This theft
    wrong:
      This: The bare pronoun could mean either act.
      This lie: This names the first act.
      This thing: The noun is empty.
    hints:
      - Find the second thing the hero does.
      - Turn that verb into a noun.
    why: “This theft” identifies it.
  - id: a2
    type: clickable_text
    ask: Choose the pronoun with no clear antecedent.
    pick: Leila admires {her} aunt, {who} is a surgeon, and hopes to study {*it} {herself}.
    wrong:
      her: This points to Leila.
      herself: This points to Leila.
      who: This points to the aunt.
    hints:
      - Match each pronoun with a noun.
      - Is a field of study named?
    why: “It” means surgery, which never appears.
exercises:
  - id: e1
    type: selection
    ask: Which revision is clearest?
    text: In the preface, it claims that the tale is true.
    right: The preface claims that the tale is true.
    wrong:
      In the preface, they claim that the tale is true.: “They” names no one.
      It claims in the preface that it is true.: Now two pronouns are vague.
      In the preface, this claims that the tale is true.: “This” has no antecedent.
    hint: What does the claiming?
    why: Make “preface” the subject.
  - id: e2
    type: text_drag_and_sort
    ask: Sort by the bold pronoun’s reference.
    groups:
      Clear:
        - She lit the lamp, **which** smoked.
        - The ship sank because **it** was overloaded.
      Unclear:
        - The vase hit the mirror, and **it** broke.
        - He sang and she left, **which** was rude.
    hint: Count the possible antecedents.
    why: The unclear pronouns each have two candidates.
  - id: e3
    type: pairing
    ask: Match each statement with its summarizing phrase.
    pairs:
      The queen will not sign.: This refusal
      The seer says that the city will fall.: This prediction
      The thief admits everything.: This confession
      The twins are much alike.: This resemblance
    hint: Turn each verb into an idea.
    why: Each noun names exactly what came before.
  - id: e4
    type: selection
    ask: Which revision shows that the act of selling caused the upset?
    text: Ravi sold the portrait, which upset his mother.
    right: Ravi’s sale of the portrait upset his mother.
    wrong:
      Ravi sold the portrait that upset his mother.: Now the portrait upsets her.
      Ravi sold the portrait, and it upset his mother.: “It” is still ambiguous.
      The portrait, which Ravi sold, upset his mother.: This blames the picture.
    hint: Make the cause the subject.
    why: “Sale” names the action.
  - id: e5
    type: markdown_clickable_text
    ask: Choose the sentence with a vague reference.
    pick: '{The novel has two narrators and no chapter breaks.} {*This confuses some readers.} {The second voice, which belongs to a ghost, is calmer.} {That calm proves deceptive.}'
    wrong:
      The novel: This has no pronoun.
      The second: “Which” follows its noun.
      That calm: A noun follows “that.”
    hint: Which pointer could mean either of two features?
    why: “This” might be the narrators or the missing breaks.
  - id: e6
    type: dynamic_selection
    ask: Which choice sums up the first sentence accurately?
    text: The priest preaches poverty but dines on gold plates. ___ makes him a comic figure.
    right: This hypocrisy
    wrong:
      This generosity: He gives nothing.
      This sermon: This covers only half.
      This uncertainty: He shows no doubt.
    hint: The noun must cover both halves.
    why: Preaching one thing and doing another is hypocrisy.
  - id: e7
    type: fill_in_the_blank
    ask: Choose the wording that shows that reviewers disliked the cutting, not the chapter.
    fill: The translator cut the final chapter, {*a decision that|which|and this|and it} reviewers disliked.
    wrong:
      which: This could mean the chapter or the cutting.
      and this: This could point to either.
      and it: This is both unclear and awkward.
    hint: The reviewers objected to the cutting.
    why: A summarizing noun rules out the chapter.
  - id: e8
    type: clickable_text
    ask: Choose the pronoun with no clear antecedent.
    pick: When {we} toured the monastery, {*they} told {us} that {its} bell was cracked.
    wrong:
      we: This refers to the speakers.
      us: This refers to the speakers.
      its: This refers to the monastery.
    hint: Who did the telling?
    why: “They” should be a noun such as “the monks.”
  - id: e9
    type: selection
    ask: Which two meanings are possible?
    text: The council rejected the plan, which surprised everyone.
    right: The plan surprised them, or the rejection did.
    wrong:
      The council was surprised, or the planners were.: The sentence says everyone was.
      The plan was rejected, or it was postponed.: The verb is clear.
      The council acted early, or it acted late.: No timing is given.
    hint: What might “which” stand for?
    why: It may point to the noun or the whole clause.
  - id: e10
    type: multi_selection
    ask: Choose the three sentences with clear references.
    right:
      - He forgave her, a gesture that cost him nothing.
      - The scroll, which was damp, tore.
      - She hesitated, and this delay saved her.
    wrong:
      She is honest, but it is not rewarded.: “Honesty” never appears.
      He quit and moved, and that was a mistake.: “That” could be either act.
    hint: Look for an actual noun behind each pointer.
    why: “Gesture,” “scroll,” and “delay” anchor the references.
  - id: e11
    type: unscramble_drag_drop
    ask: Build a sentence that uses a summarizing noun.
    tiles: The general spared the city, / an act / of mercy / that / cost him his command.
    hint: The summary follows the comma.
    why: “An act of mercy” gives “that” a clear antecedent.
  - id: e12
    type: selection
    ask: Which revision removes all ambiguity?
    text: When the poem is set beside the translation, it seems clumsy.
    right: The translation seems clumsy beside the poem.
    wrong:
      Beside the translation of the poem, it seems clumsy.: “It” has no clear noun.
      When they are set together, it seems clumsy.: “It” could be either.
      The poem is set beside the translation, and this seems clumsy.: “This” adds a third possibility.
    hint: Name the clumsy one.
    why: Removing the pronoun settles the matter.
  - id: e13
    type: selection
    ask: In which sentence does “it” properly need no antecedent?
    right: It was snowing when the envoy arrived.
    wrong:
      He fished all day but never cooked it.: This needs a noun such as “catch.”
      She is wealthy but never spends it.: This needs a noun such as “money.”
      In the last chapter it explains the murder.: Something must do the explaining.
    hint: Some expressions use an empty subject.
    why: The “it” of weather refers to nothing and confuses no one.
  - id: e14
    type: collapsible_selection
    ask: Which revision is clearest?
    right: The son hides the letter and lies about its contents. This deception, which his sister discovers, divides the family for years.
    wrong:
      ? The son hides the letter and lies about it, which his sister discovers. This is what divides the family for many years afterward.
      : “Which” and “this” are both loose.
      The son hides the letter and lies about its contents. It is discovered by his sister, and it divides the family for years.: “It” could be the letter or the lie.
      The son hides the letter and lies about its contents. His sister discovers this, which divides the family for years.: One vague pronoun leans on another.
    hint: Trace each pronoun to a noun.
    why: “This deception” sums up the acts and anchors “which.”
allow: [Ravi]
