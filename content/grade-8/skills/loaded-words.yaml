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
  why: “Squandered” is loaded, because it judges the money to be wasted. “Spent” would give the same fact without the opinion.
- id: a2
  type: dynamic_selection
  ask: Which word is neutral?
  text: The mayor arrived with two ___.
  right: associates
  wrong:
    cronies: “Cronies” suggests friends who get unfair favors.
    henchmen: “Henchmen” suggests the helpers of a villain.
    sidekicks: “Sidekicks” makes the two sound unimportant and a little silly.
  hints: [All four words name companions., Find one that the mayor and her rival could both accept.]
  why: “Associates” is neutral. It says only that they work with the mayor, without praising or blaming them.
exercises:
- id: e1
  type: text_drag_and_sort
  ask: Sort by connotation.
  groups:
    Approving: [thrifty, confident, courageous]
    Disapproving: [miserly, cocky, foolhardy]
  hint: Ask which you would like to be called.
  why: “Thrifty,” “confident” and “courageous” are compliments. “Miserly,” “cocky” and “foolhardy” treat the same three traits as faults.
- id: e2
  type: selection
  ask: Which headline is neutral?
  right: Board Votes to Shorten Summer Break
  wrong:
    Board Robs Students of Summer: “Robs” accuses the board of stealing, so it takes a side.
    Board Boldly Trims Summer Break: “Boldly” praises the board, so it takes a side.
    Board Finally Fixes Bloated Break: “Finally,” “fixes” and “bloated” all assume that the break was too long.
  hint: For each headline, try to tell whether the writer likes the decision. Look for the one that leaves you unsure.
  why: “Board Votes to Shorten Summer Break” tells what happened without any word of praise or blame.
- id: e3
  type: pairing
  ask: Match each euphemism with its plain meaning.
  pairs:
    downsizing: firing workers
    pre-owned: used
    revenue enhancement: a tax increase
    service interruption: a breakdown
  hint: Ask what bad news each phrase softens.
  why: Downsizing is firing workers, a pre-owned car is a used one, revenue enhancement is a tax increase, and a service interruption is a breakdown.
- id: e4
  type: dynamic_selection
  ask: Which verb suggests that she had been hiding something?
  text: The treasurer ___ that she had met the builder.
  right: admitted
  wrong:
    stated: “Stated” is neutral and gives no hint of a secret.
    mentioned: “Mentioned” sounds casual, as if the meeting did not matter.
    announced: “Announced” suggests that she wanted everyone to know.
  hint: All four verbs mean “said.” Which one suggests that she would rather not have said it?
  why: “Admitted” suggests that she had done something wrong and had not wanted to tell.
- id: e5
  type: clickable_text
  ask: Choose both loaded words.
  pick: The {*greedy} owners presented their {*outrageous} offer on Monday.
  hint: Take out each word in turn. Which ones remove an opinion but leave the facts?
  why: “Greedy” and “outrageous” are the writer’s judgments. Without them, the fact remains that the owners made an offer on Monday.
- id: e6
  type: selection
  ask: Who most likely wrote this?
  text: The project will transform a neglected swamp into a vibrant neighborhood.
  right: a company seeking to build
  wrong:
    a group protecting wetlands: People who value wetlands would not call one a “neglected swamp.”
    a reporter avoiding bias: A careful reporter would avoid words that take a side, such as “neglected” and “vibrant.”
    a neighbor fearing traffic: A worried neighbor would not praise the project as “vibrant.”
  hint: Compare the words for the land now with the words for the land afterward. Who would want you to see it that way?
  why: A company seeking to build gains most from these words. “Neglected swamp” makes the land sound worthless, and “vibrant neighborhood” makes the plan sound wonderful.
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
    The hearing: This gives the time of the hearing without any opinion.
    Twelve residents: “Spoke” is a neutral verb that neither praises nor mocks these residents.
    A vote: This gives the date of the vote without any opinion.
  hint: Compare the verbs used for the two sides.
  why: “Trotted out” makes the objections sound tired and not worth hearing, while the other side simply “spoke.”
- id: e9
  type: selection
  ask: Which survey question is fair?
  right: Do you favor or oppose the proposed curfew?
  wrong:
    Do you favor the sensible new curfew?: “Sensible” praises the curfew, which pushes people toward yes.
    Should teens be caged by a curfew?: “Caged” makes the curfew sound cruel, which pushes people toward no.
    Will you protect children with a curfew?: This makes anyone who says no seem not to care about children.
  hint: A fair question makes either answer easy to give.
  why: “Do you favor or oppose the proposed curfew?” offers both answers and uses no word that pushes toward either.
- id: e10
  type: text_drag_drop
  ask: Slant the sentence in favor of our candidate.
  fill: Our candidate has {*evolved} on the issue, while theirs has {*flip-flopped}.
  wrong:
    spoken: “Spoken” is neutral, so it does not make either candidate look better or worse.
  hint: Both candidates changed their minds. Which word makes that sound wise, and which makes it sound weak?
  why: “Evolved” makes a change sound thoughtful, and “flip-flopped” makes it sound weak.
- id: e11
  type: selection
  ask: What does “so-called” imply?
  text: The so-called experts recommend a new roof.
  right: They do not deserve the title.
  wrong:
    They are widely respected.: “So-called” is never a compliment.
    They were contacted by phone.: “Called” means “named” here, not “telephoned.”
    They prefer to remain unnamed.: The phrase comments on the word “experts,” not on keeping names private.
  hint: Read the sentence with and without “so-called.” How does your trust in the advice change?
  why: “So-called” implies that they do not deserve the title of experts, and it does so without giving any reason.
- id: e12
  type: multi_selection
  ask: Choose the three phrases that make a rule sound bad.
  right: [red tape, government meddling, a burdensome mandate]
  wrong:
    a public safeguard: “Safeguard” makes the rule sound like welcome protection.
    a state requirement: “Requirement” is neutral, saying only that the rule must be followed.
  hint: Imagine which phrases an opponent would use.
  why: “Red tape” suggests pointless delay, “meddling” suggests unwanted interference, and “burdensome” suggests a heavy load.
- id: e13
  type: selection
  ask: Which revision removes the slant but keeps the facts?
  text: The principal caved in and scrapped the dress code.
  right: The principal agreed to end the dress code.
  wrong:
    The principal wisely ended the dress code.: “Wisely” only replaces blame with praise, so the sentence is still slanted.
    The principal discussed the dress code.: This is neutral, but it loses the fact that the dress code ended.
    The principal surrendered on the dress code.: “Surrendered” makes the principal sound as weak as “caved in” does.
  hint: Check each revision twice. Does it still tell what happened, and is it free of both praise and blame?
  why: “Agreed to end” keeps the fact that the dress code is gone, without making the principal sound weak or wise.
- id: e14
  type: selection
  ask: What does “still” add?
  text: The library still has not explained the closure.
  right: It implies that an answer is overdue.
  wrong:
    It implies that the closure is temporary.: “Still” goes with “has not explained,” so it says nothing about how long the closure will last.
    It implies that the library is at peace.: “Still” can mean calm, but here it means “even now.”
    It implies that no answer is needed.: The word suggests that people are waiting for an answer, not that none is needed.
  hint: Read the sentence with and without “still.” How does the writer seem to feel in each?
  why: “Still” implies that an answer is overdue, as though the library should have explained by now.
