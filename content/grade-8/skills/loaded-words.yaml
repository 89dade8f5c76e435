id: g8-loaded-words
name: Spot loaded words and slant
strand: language
chapter: Shades of Meaning
order: 27
standards: [L.8.5.c]
demo:
- tell: Words can share a **denotation**, or basic meaning, but differ in **connotation**, or feeling.
  show: The senator is **steadfast**. The senator is **unchanged**. The senator is **pigheaded**.
- tell: A **loaded word** slips in a judgment without evidence. A **euphemism** makes something unpleasant sound harmless.
  show: The store announced a “price adjustment.”
- tell: To expose slant, swap in a neutral word and see what disappears.
  show: A mob swarmed city hall.
  reveal:
    What is the neutral version?: “A crowd gathered at city hall” keeps the fact and drops the fear.
assisted:
- id: a1
  type: clickable_text
  ask: Choose the loaded word.
  pick: The council {*squandered} two million dollars on a stadium.
  hints: [Separate the facts from the judgment., Find the word that could be replaced by “spent.”]
  why: “Squandered” assumes that the money was wasted.
- id: a2
  type: dynamic_selection
  ask: Which word is neutral?
  text: The mayor arrived with two ___.
  right: associates
  wrong:
    cronies: This suggests corrupt favors.
    henchmen: This suggests villainy.
    sidekicks: This belittles them.
  hints: [All four words name companions., Find one that the mayor and her rival could both accept.]
  why: “Associates” carries no judgment.
exercises:
- id: e1
  type: text_drag_and_sort
  ask: Sort by connotation.
  groups:
    Approving: [thrifty, confident, courageous]
    Disapproving: [miserly, cocky, foolhardy]
  hint: Ask which you would like to be called.
  why: Each approving word has a partner that treats the same trait as a fault.
- id: e2
  type: selection
  ask: Which headline is neutral?
  right: Board Votes to Shorten Summer Break
  wrong:
    Board Robs Students of Summer: “Robs” alleges a wrong.
    Board Boldly Trims Summer Break: “Boldly” applauds.
    Board Finally Fixes Bloated Break: “Fixes” and “bloated” take a side.
  hint: Find the one that hides the writer’s opinion.
  why: “Votes to shorten” reports without judging.
- id: e3
  type: pairing
  ask: Match each euphemism with its plain meaning.
  pairs:
    downsizing: firing workers
    pre-owned: used
    revenue enhancement: a tax increase
    service interruption: a breakdown
  hint: Ask what bad news each phrase softens.
  why: Each euphemism replaces an unwelcome fact with a milder label.
- id: e4
  type: dynamic_selection
  ask: Which verb suggests that she had been hiding something?
  text: The treasurer ___ that she had met the builder.
  right: admitted
  wrong:
    stated: This is neutral.
    mentioned: This sounds casual.
    announced: This sounds open and willing.
  hint: Think of words used about the guilty.
  why: “Admitted” implies reluctance and fault.
- id: e5
  type: clickable_text
  ask: Choose both loaded words.
  pick: The {*greedy} owners presented their {*outrageous} offer on Monday.
  hint: Find what a camera could not record.
  why: “Greedy” and “outrageous” are judgments, not facts.
- id: e6
  type: selection
  ask: Who most likely wrote this?
  text: The project will transform a neglected swamp into a vibrant neighborhood.
  right: a company seeking to build
  wrong:
    a group protecting wetlands: It would not say “neglected swamp.”
    a reporter avoiding bias: The adjectives take a side.
    a neighbor fearing traffic: Such a person would not say “vibrant.”
  hint: Notice which state of the land sounds better.
  why: The words belittle the land as it is and glorify the building plan.
- id: e7
  type: ordering
  ask: Order from most approving to most disapproving.
  order: [a visionary plan, a new plan, an impractical plan, a crackpot plan]
  hint: Put the neutral phrase between praise and criticism.
  why: “Visionary” praises, “new” is neutral, “impractical” criticizes, and “crackpot” ridicules.
- id: e8
  type: markdown_clickable_text
  ask: Choose the sentence that slants the report.
  pick: '{The hearing began at seven.} {Twelve residents spoke for the shelter.} {*Nine others trotted out their objections.} {A vote is set for May.}'
  wrong:
    The hearing: This gives a time.
    Twelve residents: “Spoke” is neutral.
    A vote: This gives a date.
  hint: Compare the verbs used for the two sides.
  why: “Trotted out” makes the objections sound stale.
- id: e9
  type: selection
  ask: Which survey question is fair?
  right: Do you favor or oppose the proposed curfew?
  wrong:
    Do you favor the sensible new curfew?: “Sensible” invites a yes.
    Should teens be caged by a curfew?: “Caged” invites a no.
    Will you protect children with a curfew?: “Protect” shames anyone who objects.
  hint: A fair question makes either answer easy to give.
  why: “Favor or oppose” offers both sides in neutral words.
- id: e10
  type: text_drag_drop
  ask: Slant the sentence in favor of our candidate.
  fill: Our candidate has {*evolved} on the issue, while theirs has {*flip-flopped}.
  wrong:
    spoken: This does not describe a change of mind.
  hint: Both candidates did the same thing.
  why: “Evolved” makes a change sound thoughtful, and “flip-flopped” makes it sound weak.
- id: e11
  type: selection
  ask: What does “so-called” imply?
  text: The so-called experts recommend a new roof.
  right: They do not deserve the title.
  wrong:
    They are widely respected.: The phrase is not a compliment.
    They were contacted by phone.: “Called” means named here.
    They prefer to remain unnamed.: The phrase is not about privacy.
  hint: Read the sentence with and without it.
  why: “So-called” casts doubt on their expertise without giving a reason.
- id: e12
  type: multi_selection
  ask: Choose the three phrases that make a rule sound bad.
  right: [red tape, government meddling, a burdensome mandate]
  wrong:
    a public safeguard: This makes it sound protective.
    a state requirement: This is neutral.
  hint: Imagine which phrases an opponent would use.
  why: These three suggest delay, interference and weight.
- id: e13
  type: selection
  ask: Which revision removes the slant but keeps the facts?
  text: The principal caved in and scrapped the dress code.
  right: The principal agreed to end the dress code.
  wrong:
    The principal wisely ended the dress code.: This swaps blame for praise.
    The principal discussed the dress code.: This loses the outcome.
    The principal surrendered on the dress code.: This still suggests weakness.
  hint: Reversing a slant is not the same as removing it.
  why: “Agreed to end” reports the decision without a verdict.
- id: e14
  type: selection
  ask: What does “still” add?
  text: The library still has not explained the closure.
  right: It implies that an answer is overdue.
  wrong:
    It implies that the closure is temporary.: The word concerns the explanation.
    It implies that the library is at peace.: It refers to time here.
    It implies that no answer is needed.: It creates an expectation instead.
  hint: Even a small word can carry a judgment.
  why: “Still” suggests that the library should have explained by now.
