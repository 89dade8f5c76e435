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
    each June of the year.: “Each” and “of the year” both repeat what “annually” says.
    every year in June.: “Every year” means the same as “annually.”
    in the month of June.: Readers know that June is a month, so “the month of” adds nothing.
  text: The festival is held annually ___
  hints:
  - Read the words before the blank, and ask what “annually” already tells you.
  - Look for a choice that adds the time of year and nothing a reader already knows.
  why: “In June” is enough, because “annually” already says that the festival is held every year.
- id: a2
  type: clickable_text
  ask: Choose the redundant word.
  pick: The two rivals collaborated {*together} on one opera.
  hints:
  - Define “collaborated” in your own words.
  - Check whether a word from your definition also appears in the sentence.
  why: “Together” is redundant, because to collaborate already means to work together.
exercises:
- id: e1
  type: pairing
  ask: Match each phrase to its replacement.
  pairs:
    in the event that: if
    owing to the fact that: because
    in spite of the fact that: although
    at such time as: when
  hint: Start a sentence with each long phrase, and ask whether it gives a condition, a cause, a contrast or a time.
  why: “In the event that” sets a condition (if), and “owing to the fact that” gives a cause (because). “In spite of the fact that” marks a contrast (although), and “at such time as” gives a time (when).
- id: e2
  type: selection
  ask: Which choice is most concise while keeping the meaning?
  right: The board investigated the losses.
  wrong:
    The board noticed the losses.: Noticing losses is much less than looking into them, so the meaning changes.
    An investigation of the losses was made.: This is still wordy, and it no longer says who investigated.
    The board investigated.: This is short, but it no longer says what the board looked into.
  text: The board conducted an investigation into the losses.
  hint: An action is buried in a noun. Turn it into a verb, and check that you still know who did what.
  why: “The board investigated the losses” puts one verb in place of “conducted an investigation into” and keeps every fact.
- id: e3
  type: dynamic_selection
  ask: Which choice is most concise while keeping the meaning?
  right: throughout.
  wrong:
    and unclear throughout.: “Unclear” repeats what “ambiguous” has already said.
    throughout, from start to end.: This ending says the same thing twice, before and after its comma.
    in an uncertain way throughout.: “In an uncertain way” only repeats the idea of “ambiguous.”
  text: The poem’s meaning is ambiguous ___
  hint: Check each ending for words that repeat “ambiguous” or repeat each other.
  why: “Throughout” alone is enough. It says how much of the poem is ambiguous and repeats nothing.
- id: e4
  type: selection
  ask: Which choice is most concise while keeping the meaning?
  right: Some letters may be forged.
  wrong:
    Some letters are forged.: “Are” turns a possibility into a certainty.
    The letters may be forged.: This casts doubt on all the letters, which the original does not.
    Possibly some letters may be forged.: “Possibly” and “may” express the same doubt twice.
  text: It is possible that some of the letters may be forgeries.
  hint: The original tells you how sure the writer is and how many letters are in question. Keep each point once.
  why: “Some letters may be forged” keeps the doubt with “may” and the quantity with “some,” and states each only once.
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
  hint: Read each noun without its bold word, and ask whether the meaning has changed.
  why: “Past” and “final” can go, since history is already past and an outcome is already final. “Alleged” and “partial” must stay, since the theft is unproved and the refund is not complete.
- id: e6
  type: markdown_clickable_text
  ask: Choose the sentence that adds nothing.
  pick: '{The mine closed in 1931.} {Half the town left.} {*Many residents thus departed.} {The school shut next.}'
  wrong:
    The mine: This sentence gives the date and the cause of everything that follows.
    Half: This sentence tells how many people went, which no other sentence does.
    The school: The closing of the school is a new effect that has not been mentioned.
  hint: Ask what new fact each sentence gives you that the earlier ones did not.
  why: “Many residents thus departed” adds nothing, because it only repeats “Half the town left” in vaguer words.
- id: e7
  type: selection
  ask: Which choice is most concise while keeping the meaning?
  right: Three senators opposed the treaty.
  wrong:
    Senators opposed the treaty.: This no longer says how many senators there were.
    Three senators defeated the treaty.: Opposing a treaty is not the same as defeating it.
    There were three opposed senators.: This keeps the empty “There were” and no longer says what they opposed.
  text: There were three senators who were opposed to the treaty.
  hint: “There were” and “who were” carry no information. List the facts that remain, and check each choice for them.
  why: “Three senators opposed the treaty” drops the empty words and keeps the number, the action and its object.
- id: e8
  type: fill_in_the_blank
  ask: Replace three words with one related verb.
  fill: The results are indicative of fraud. → The results {=indicate} fraud.
  hint: Look for a verb inside the adjective “indicative,” and make it agree with “results.”
  why: “Indicate” does the work of “are indicative of,” and it agrees with the plural subject “results.”
- id: e9
  type: dynamic_selection
  ask: Which choice is most concise while keeping the meaning?
  right: that its wells turned salty.
  wrong:
    because of the fact of salty wells.: “Because of” repeats “the reason,” and “the fact of” adds nothing.
    due to its wells turning salty.: “Due to” repeats the idea of cause that “the reason” has already given.
    on account of why its wells were salty.: “On account of why” piles up words for cause and garbles the meaning.
  text: The reason the colony failed is ___
  hint: “The reason” already announces a cause. Check each ending for words that announce it again.
  why: “The reason … is that its wells turned salty” signals the cause only once.
- id: e10
  type: selection
  ask: Which choice is most concise while keeping the meaning?
  right: Some critics admired it.
  wrong:
    All critics admired it.: The original allows that many critics did fail to admire it.
    No critics admired it.: That would mean that all of them failed to admire it, which the original denies.
    Most critics disliked it.: The original does not say what the majority thought.
  text: Not all of the critics failed to admire it.
  hint: Picture ten critics. If it is untrue that all ten failed to admire it, what is the least you can be sure of?
  why: If not all of the critics failed to admire it, then some did admire it. The sentence claims no more than that.
- id: e11
  type: clickable_text
  ask: Choose the redundant word.
  pick: After the war, the province reverted {*back} to its former name.
  hint: Think about what the prefix in “reverted” means, and look for a word that says it again.
  why: “Back” is redundant, because “reverted” already means went back.
- id: e12
  type: selection
  ask: Which choice is most concise while keeping the meaning?
  right: She disclosed her illness only after the vote.
  wrong:
    She fell ill after the vote.: The original says when she revealed the illness, not when it began.
    Only she disclosed illness after the vote.: “Only she” means that nobody else did it, which is a different claim.
    She disclosed her illness.: This drops the timing, which is the main point of the original.
  text: Only after the vote had taken place did she reveal the fact that she was ill.
  hint: The original says what she did and when she did it. Check each choice for both.
  why: “She disclosed her illness only after the vote” trims the padding but keeps both what she did and how long she waited.
- id: e13
  type: selection
  ask: Which repetition is worth keeping?
  right: He was a poor man, but never a poor friend.
  wrong:
    He was a poor man without money.: “Without money” only says “poor” a second time.
    He repeated it again once more.: “Again” and “once more” both say what “repeated” already means.
    He gave a free gift at no cost.: A gift is already free, so “free” and “at no cost” add nothing.
  hint: Find what is repeated in each sentence, and ask whether it means something new the second time.
  why: “A poor man, but never a poor friend” is worth keeping because “poor” changes meaning, from lacking money to lacking loyalty.
- id: e14
  type: selection
  ask: Which choice is most concise while keeping the meaning?
  right: Children taking lessons generally scored higher, for unknown reasons.
  wrong:
    Lessons raised children’s scores.: This says that lessons were the cause, but the original says that the cause is not known.
    Every child taking lessons scored higher, for unknown reasons.: “Tended, on the whole” allows exceptions, and “every child” does not.
    Children scored higher.: This no longer says which children scored higher, or that the cause is unknown.
  text: Children who took lessons tended, on the whole, to score higher, though the cause is not known.
  hint: The original limits its claim in two ways. Find both limits, and check each choice for them.
  why: “Generally” keeps the idea of a tendency, and “for unknown reasons” keeps the doubt about the cause. A shorter version that drops either one changes the claim.
