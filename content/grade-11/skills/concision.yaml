id: g11-concision
name: Revise for concision without losing meaning
strand: language
chapter: Revising for Purpose
order: 23
standards:
- L.11-12.3
demo:
- tell: Cut words that repeat an idea.
  show: an unexpected surprise → a surprise
- tell: Turn buried actions into verbs.
  show: made an examination of → examined
- tell: Keep qualifications that carry meaning.
  show: The drug may help some patients.
  reveal:
    Can “may” and “some” go?: No. Cutting them changes the claim.
assisted:
- id: a1
  type: dynamic_selection
  ask: Which choice is most concise while keeping the meaning?
  right: in June.
  wrong:
    each June of the year.: That repeats “annually.”
    every year in June.: That repeats “annually.”
    in the month of June.: June is plainly a month.
  text: The festival is held annually ___
  hints:
  - Read the words before the blank.
  - What is already said?
  why: “Annually” supplies the frequency.
- id: a2
  type: clickable_text
  ask: Choose the redundant word.
  pick: The two rivals collaborated {*together} on one opera.
  hints:
  - Define the verb.
  - What does it include?
  why: To collaborate is to work together.
exercises:
- id: e1
  type: pairing
  ask: Match each phrase to its replacement.
  pairs:
    in the event that: if
    owing to the fact that: because
    in spite of the fact that: although
    at such time as: when
  hint: Name the relationship.
  why: One conjunction does each job.
- id: e2
  type: selection
  ask: Which choice is most concise while keeping the meaning?
  right: The board investigated the losses.
  wrong:
    The board noticed the losses.: Noticing is not investigating.
    An investigation of the losses was made.: The agent is lost.
    The board investigated.: The object is lost.
  text: The board conducted an investigation into the losses.
  hint: Find the buried verb.
  why: “Investigated” replaces four words.
- id: e3
  type: dynamic_selection
  ask: Which choice is most concise while keeping the meaning?
  right: throughout.
  wrong:
    and unclear throughout.: That repeats the idea.
    throughout, from start to end.: That says it twice.
    in an uncertain way throughout.: That adds nothing.
  text: The poem’s meaning is ambiguous ___
  hint: Avoid restating.
  why: One word gives the extent.
- id: e4
  type: selection
  ask: Which choice is most concise while keeping the meaning?
  right: Some letters may be forged.
  wrong:
    Some letters are forged.: The doubt is lost.
    The letters may be forged.: “Some” is lost.
    Possibly some letters may be forged.: It hedges twice.
  text: It is possible that some of the letters may be forgeries.
  hint: Keep one hedge and the quantity.
  why: “May” and “some” preserve the claim.
- id: e5
  type: text_drag_and_sort
  ask: Can the bold word go without loss?
  groups:
    Cut:
    - '**past** history'
    - '**final** outcome'
    Keep:
    - '**alleged** thief'
    - '**partial** refund'
  hint: Does the noun imply it?
  why: “Alleged” and “partial” change the meaning.
- id: e6
  type: markdown_clickable_text
  ask: Choose the sentence that adds nothing.
  pick: '{The mine closed in 1931.} {Half the town left.} {*Many residents thus departed.} {The school shut next.}'
  wrong:
    The mine: That gives the cause.
    Half: That gives the scale.
    The school: That is a new effect.
  hint: Find a repeat.
  why: It vaguely restates the previous sentence.
- id: e7
  type: selection
  ask: Which choice is most concise while keeping the meaning?
  right: Three senators opposed the treaty.
  wrong:
    Senators opposed the treaty.: The number is lost.
    Three senators defeated the treaty.: That adds an outcome.
    There were three opposed senators.: The treaty is lost.
  text: There were three senators who were opposed to the treaty.
  hint: Remove the empty opening.
  why: A direct verb keeps every fact.
- id: e8
  type: fill_in_the_blank
  ask: Replace three words with one related verb.
  fill: The results are indicative of fraud. → The results {=indicate} fraud.
  hint: The verb hides in the adjective.
  why: “Indicate” replaces “are indicative of.”
- id: e9
  type: dynamic_selection
  ask: Which choice is most concise while keeping the meaning?
  right: that its wells turned salty.
  wrong:
    because of the fact of salty wells.: That repeats “reason.”
    due to its wells turning salty.: That repeats the cause.
    on account of why its wells were salty.: That is garbled.
  text: The reason the colony failed is ___
  hint: Cause is already signaled.
  why: “The reason is that” states it once.
- id: e10
  type: selection
  ask: Which choice is most concise while keeping the meaning?
  right: Some critics admired it.
  wrong:
    All critics admired it.: That overstates.
    No critics admired it.: That reverses it.
    Most critics disliked it.: No majority is given.
  text: Not all of the critics failed to admire it.
  hint: Work through both negatives.
  why: If not all failed to, some did.
- id: e11
  type: clickable_text
  ask: Choose the redundant word.
  pick: After the war, the province reverted {*back} to its former name.
  hint: Check the prefix re-.
  why: “Reverted” already means went back.
- id: e12
  type: selection
  ask: Which choice is most concise while keeping the meaning?
  right: She disclosed her illness only after the vote.
  wrong:
    She fell ill after the vote.: That changes the event.
    Only she disclosed illness after the vote.: “Only” has moved.
    She disclosed her illness.: The timing is lost.
  text: Only after the vote had taken place did she reveal the fact that she was ill.
  hint: Keep what was delayed.
  why: It preserves the delayed disclosure.
- id: e13
  type: selection
  ask: Which repetition is worth keeping?
  right: He was a poor man, but never a poor friend.
  wrong:
    He was a poor man without money.: That only defines it.
    He repeated it again once more.: That adds nothing.
    He gave a free gift at no cost.: Gifts are free.
  hint: Where does the sense change?
  why: The repeated word makes a contrast.
- id: e14
  type: selection
  ask: Which choice is most concise while keeping the meaning?
  right: Children taking lessons generally scored higher, for unknown reasons.
  wrong:
    Lessons raised children’s scores.: That asserts a cause.
    Every child taking lessons scored higher, for unknown reasons.: That overstates.
    Children scored higher.: The comparison is lost.
  text: Children who took lessons tended, on the whole, to score higher, though the cause is not known.
  hint: Keep tendency and doubt.
  why: It retains both limits on the claim.
