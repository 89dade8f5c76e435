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
      This: “This” alone could mean the lying, the robbing, or both.
      This lie: The lie is his first act, not his second.
      This thing: “Thing” is so vague that it could still mean either act.
    hints:
      - Find the second thing the hero does.
      - Look for a noun that could name that act and no other.
    why: “This theft” points only to the robbing, the second act. A summarizing noun tells readers what “this” means.
  - id: a2
    type: clickable_text
    ask: Choose the pronoun with no clear antecedent.
    pick: Leila admires {her} aunt, {who} is a surgeon, and hopes to study {*it} {herself}.
    wrong:
      her: “Her” clearly refers to Leila.
      herself: “Herself” clearly refers to Leila, the one who hopes.
      who: “Who” clearly refers to the aunt, the noun just before it.
    hints:
      - An antecedent is the noun that a pronoun stands for. Try to point to one for each pronoun.
      - The noun has to be in the sentence, not just suggested by another word.
    why: “It” is meant to stand for surgery, but that noun never appears. The sentence names only a surgeon.
exercises:
  - id: e1
    type: selection
    ask: Which revision is clearest?
    text: In the preface, it claims that the tale is true.
    right: The preface claims that the tale is true.
    wrong:
      In the preface, they claim that the tale is true.: “They” does not refer to anyone named in the sentence.
      It claims in the preface that it is true.: Now “it” appears twice, and neither has a noun to refer to.
      In the preface, this claims that the tale is true.: “This” is as vague as “it,” since no noun tells what is doing the claiming.
    hint: In each revision, ask who or what makes the claim. Can you point to the noun?
    why: “The preface claims” makes the preface the subject, so no vague pronoun is needed.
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
    hint: For each bold pronoun, count the things or actions that it could sensibly stand for.
    why: Only the lamp could smoke, and only the ship could be overloaded. But either the vase or the mirror might have broken, and either singing or leaving might have been rude.
  - id: e3
    type: pairing
    ask: Match each statement with its summarizing phrase.
    pairs:
      The queen will not sign.: This refusal
      The seer says that the city will fall.: This prediction
      The thief admits everything.: This confession
      The twins are much alike.: This resemblance
    hint: Ask what kind of act or fact each statement describes, and find the noun that names it.
    why: Not signing is a refusal, telling the future is a prediction, admitting is a confession, and being alike is a resemblance.
  - id: e4
    type: selection
    ask: Which revision shows that the act of selling caused the upset?
    text: Ravi sold the portrait, which upset his mother.
    right: Ravi’s sale of the portrait upset his mother.
    wrong:
      Ravi sold the portrait that upset his mother.: “That upset his mother” describes the portrait, so the picture is the cause.
      Ravi sold the portrait, and it upset his mother.: “It” could still mean either the portrait or the selling.
      The portrait, which Ravi sold, upset his mother.: The subject of “upset” is the portrait, so the picture is the cause.
    hint: In each revision, find exactly what “upset his mother.” Is it an object or an action?
    why: “Ravi’s sale” turns the action into a noun and makes it the subject, so only the selling can be the cause.
  - id: e5
    type: markdown_clickable_text
    ask: Choose the sentence with a vague reference.
    pick: '{The novel has two narrators and no chapter breaks.} {*This confuses some readers.} {The second voice, which belongs to a ghost, is calmer.} {That calm proves deceptive.}'
    wrong:
      The novel: This sentence has no pronoun that could be unclear.
      The second: “Which” comes right after “voice” and can mean nothing else.
      That calm: The noun “calm” tells exactly what “that” points to.
    hint: Find each “this,” “that,” or “which,” and ask whether it could mean more than one thing.
    why: In “This confuses some readers,” “this” could mean the two narrators, the lack of chapter breaks, or both.
  - id: e6
    type: dynamic_selection
    ask: Which choice sums up the first sentence accurately?
    text: The priest preaches poverty but dines on gold plates. ___ makes him a comic figure.
    right: This hypocrisy
    wrong:
      This generosity: Dining on gold plates is not generous, for he gives nothing away.
      This sermon: “Sermon” covers his preaching but leaves out the gold plates.
      This uncertainty: Nothing suggests that the priest has any doubts.
    hint: The noun must cover both what he preaches and how he lives.
    why: “This hypocrisy” sums up the whole sentence, because hypocrisy is preaching one thing and doing another.
  - id: e7
    type: fill_in_the_blank
    ask: Choose the wording that shows that reviewers disliked the cutting, not the chapter.
    fill: The translator cut the final chapter, {*a decision that|which|and this|and it} reviewers disliked.
    wrong:
      which: “Which” comes right after “chapter,” so readers may think that the chapter was disliked.
      and this: “This” could point to either the chapter or the cutting.
      and it: “It” would most naturally mean the chapter.
    hint: Try each choice, and ask whether a reader could still think that it means the chapter.
    why: “A decision that” names the act of cutting. A chapter is not a decision, so it cannot be what reviewers disliked.
  - id: e8
    type: clickable_text
    ask: Choose the pronoun with no clear antecedent.
    pick: When {we} toured the monastery, {*they} told {us} that {its} bell was cracked.
    wrong:
      we: “We” means the speakers and needs no earlier noun.
      us: “Us” means the same people as “we.”
      its: “Its” clearly refers to the monastery.
    hint: For each pronoun, ask exactly who or what is meant. Does the sentence let you answer?
    why: “They” refers to people who are never named. A noun such as “the monks” would make it clear.
  - id: e9
    type: selection
    ask: Which two meanings are possible?
    text: The council rejected the plan, which surprised everyone.
    right: The plan surprised them, or the rejection did.
    wrong:
      The council was surprised, or the planners were.: The sentence says clearly that everyone was surprised.
      The plan was rejected, or it was postponed.: “Rejected” has only one meaning here, and it is not “postponed.”
      The council acted early, or it acted late.: The sentence says nothing about when the council acted.
    hint: Ask what exactly surprised everyone. How many things could “which” stand for?
    why: “Which” could stand for the plan or for the whole act of rejecting it, so either might be the surprise.
  - id: e10
    type: multi_selection
    ask: Choose the three sentences with clear references.
    right:
      - He forgave her, a gesture that cost him nothing.
      - The scroll, which was damp, tore.
      - She hesitated, and this delay saved her.
    wrong:
      She is honest, but it is not rewarded.: “It” is meant to stand for honesty, but the sentence has only the adjective “honest.”
      He quit and moved, and that was a mistake.: “That” could mean quitting, moving, or both.
    hint: Find each “it,” “this,” “that,” or “which,” and look for one noun that pins down its meaning.
    why: The nouns “gesture,” “scroll,” and “delay” tell exactly what “that,” “which,” and “this” refer to.
  - id: e11
    type: unscramble_drag_drop
    ask: Build a sentence that uses a summarizing noun.
    tiles: The general spared the city, / an act / of mercy / that / cost him his command.
    hint: Begin with the full clause. Then name what the general did with a noun phrase before telling its result.
    why: “An act of mercy” sums up the sparing of the city, so “that” has a clear noun to refer to.
  - id: e12
    type: selection
    ask: Which revision removes all ambiguity?
    text: When the poem is set beside the translation, it seems clumsy.
    right: The translation seems clumsy beside the poem.
    wrong:
      Beside the translation of the poem, it seems clumsy.: “It” could be the translation, the poem, or something else entirely.
      When they are set together, it seems clumsy.: Nothing tells which of the two “it” means.
      The poem is set beside the translation, and this seems clumsy.: “This” could mean the poem, the translation, or the act of comparing them.
    hint: After reading each revision, ask whether you can say for certain what seems clumsy.
    why: “The translation seems clumsy beside the poem” names the clumsy one, leaving no pronoun to puzzle over.
  - id: e13
    type: selection
    ask: In which sentence does “it” properly need no antecedent?
    right: It was snowing when the envoy arrived.
    wrong:
      He fished all day but never cooked it.: “It” stands for something that he might cook, but no noun such as “catch” appears.
      She is wealthy but never spends it.: “It” stands for something that she might spend, but no noun such as “money” appears.
      In the last chapter it explains the murder.: Someone or something explains the murder, and “it” does not tell us who or what.
    hint: In each sentence, ask what “it” is. Look for the one in which no reader would think to ask.
    why: In “It was snowing,” “it” only fills the subject’s place. Expressions of weather need no antecedent.
  - id: e14
    type: collapsible_selection
    ask: Which revision is clearest?
    right: The son hides the letter and lies about its contents. This deception, which his sister discovers, divides the family for years.
    wrong:
      ? The son hides the letter and lies about it, which his sister discovers. This is what divides the family for many years afterward.
      : “Which” and “this” could each mean the hiding, the lying, or the discovery.
      The son hides the letter and lies about its contents. It is discovered by his sister, and it divides the family for years.: “It” could be the letter or the lie, and it may change meaning partway through.
      The son hides the letter and lies about its contents. His sister discovers this, which divides the family for years.: “This” has no noun, so “which” is left pointing to something that is already vague.
    hint: Trace every “it,” “this,” and “which” back to a noun. Can each mean only one thing?
    why: “This deception” sums up the hiding and the lying, and it gives “which” a clear noun to refer to.
allow: [Ravi]
