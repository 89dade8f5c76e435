id: g7-wordiness
name: Cut wordiness and redundancy
strand: language
chapter: Clear Sentences
order: 14
standards:
  - L.7.3.a
demo:
  - tell: '**Redundant** words repeat a meaning that is already there.'
    show: The twins are ~~both~~ identical ~~to each other~~.
  - tell: '**Wordy** phrases use several words where one would do.'
    show: |-
      due to the fact that → **because**
      made a decision → **decided**
  - tell: Cut empty openings, and let a strong verb carry the sentence.
    show: There are many tourists who pay a visit to Rome.
    reveal:
      How can this be tightened?: “Many tourists visit Rome” says the same thing.
  - tell: Stop cutting before you lose meaning. The shortest version is not always the best.
    show: |-
      **Concise:** Take one pill daily with food.
      **Too short:** Take pills.
assisted:
  - id: a1
    type: clickable_text
    ask: Choose the redundant word.
    pick: Each customer will receive a {*free} gift on Saturday.
    wrong:
      Saturday: “Saturday” tells when, which no other word in the sentence does.
    hints:
      - Look for a word whose meaning is contained in its neighbor.
      - Ask whether anyone pays for a gift.
    why: A gift is something that you do not pay for, so **free** says the same thing twice.
  - id: a2
    type: vocabulary_selection
    ask: Which word can replace the bold phrase?
    text: '**In the event that** it snows, school will close.'
    right: If
    wrong:
      Because: “Because” says that snow is certain, but it is only possible.
      Although: “Although” would make closing for snow sound surprising.
      Until: “Until” would keep the school closed while it waits for snow.
    hints:
      - Decide whether the snow is certain or only possible.
      - Choose the word that states a condition.
    why: “In the event that” is a long way of saying **if**.
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the redundant word.
    pick: Please repeat the final instruction {*again} for the latecomers.
    wrong:
      final: “Final” is needed, because it tells which instruction to repeat.
    hint: Think about what the verb already means.
    why: “Repeat” already means “say again,” so **again** adds nothing.
  - id: e2
    type: pairing
    ask: Match each wordy phrase with its replacement.
    pairs:
      at this point in time: now
      in spite of the fact that: although
      has the ability to: can
      on a regular basis: routinely
    hint: Try each phrase in a sentence, and then swap in a single word.
    why: “At this point in time” means now, and “in spite of the fact that” means although. “Has the ability to” means can, and “on a regular basis” means routinely.
  - id: e3
    type: text_drag_and_sort
    ask: Sort the phrases.
    groups:
      Redundant:
        - unexpected surprise
        - circular in shape
        - brief in length
      Not redundant:
        - pleasant surprise
        - circular driveway
        - brief delay
    hint: Cut the extra describing words from each phrase, and see whether any information is lost.
    why: Surprises are always unexpected, and “circular” and “brief” already name a shape and a length.
  - id: e4
    type: markdown_clickable_text
    ask: Choose the phrase that can be cut without losing information.
    pick: '{At dawn}, the geese {flew south} {*through the air} {in a ragged line}.'
    wrong:
      At dawn: “At dawn” tells when they flew, which a reader could not guess.
      flew south: “Flew south” gives the main action, so the sentence needs it.
      in a: “In a ragged line” tells how the flock looked, which is new information.
    hint: Find what a reader would assume anyway.
    why: Flying always happens “through the air,” so cutting that phrase loses nothing.
  - id: e5
    type: selection
    ask: Which revision is concise and keeps all of the meaning?
    text: The committee came to an agreement to postpone the vote until a later date in May.
    right: The committee agreed to postpone the vote until May.
    wrong:
      The committee agreed to postpone the vote.: This is short, but it loses the fact that the vote moves to May.
      The committee agreed to postpone the vote until later on in May.: “Later on” repeats what “postpone” already says.
      The committee agreed to cancel the May vote.: To cancel a vote is to call it off, but this one is only delayed.
    hint: Keep every fact, but state each only once.
    why: “The committee agreed to postpone the vote until May” keeps every fact. “Agreed” replaces four words, and “postpone” already implies a later date.
  - id: e6
    type: fill_in_the_blank
    ask: Replace the bold words with one verb in the past tense.
    text: The police **conducted an investigation of** the theft.
    fill: The police {=investigated} the theft.
    hint: The verb is hiding inside the long noun.
    why: The noun “investigation” comes from a verb, and **investigated** does the work of all four words.
  - id: e7
    type: multi_selection
    ask: Choose the three sentences that contain redundancy.
    right:
      - We collaborated together on the script.
      - The alarm rang at 6 a.m. in the morning.
      - She wrote an autobiography of her life.
    wrong:
      She wrote a biography of her aunt.: A biography can be about anyone, so “of her aunt” adds information.
      We worked together on the script.: People can work alone, so “together” adds information here.
    hint: Define the key word in each sentence, and listen for an echo.
    why: “Collaborated” already means worked together, and “a.m.” already means in the morning. An autobiography is always about the writer’s own life.
  - id: e8
    type: markdown_clickable_text
    ask: Choose the sentence that adds nothing new.
    pick: '{Camels can go for days without drinking.} {Their humps store fat, not water.} {*They are able to last a long while with no drink.} {Their wide feet keep them from sinking in sand.}'
    wrong:
      Camels: This introduces the first fact.
      Their humps: This adds a fact about humps.
      Their wide: This adds a fact about feet.
    hint: Look for an earlier idea in different words.
    why: “They are able to last a long while with no drink” repeats the first sentence in different words.
  - id: e9
    type: selection
    ask: Which revision removes the empty opening and keeps the meaning?
    text: There are three rules that every climber must follow.
    right: Every climber must follow three rules.
    wrong:
      It is three rules that climbers must follow.: “It is” delays the point just as “There are” did.
      Climbers often follow three rules.: “Often” makes the rules optional, but climbers must follow them.
      Every climber must follow rules.: This is shorter, but it no longer says how many rules there are.
    hint: Start with the person who acts.
    why: “Every climber must follow three rules” drops the empty “There are” and keeps both the number and “must.”
  - id: e10
    type: clickable_text
    ask: Choose both words that should be cut.
    pick: The {*basic} fundamentals of algebra are simple, but beginners often revert {*back} to guessing.
    wrong:
      often: This tells how frequently it happens.
    hint: Look for a word whose meaning is already inside the word beside it. There are two such pairs.
    why: Fundamentals are always **basic**, and “revert” means “go **back**.”
  - id: e11
    type: selection
    ask: In which sentence is the bold word necessary?
    right: Turn left at the **second** light.
    wrong:
      The **end** result was a tie.: A result always comes at the end, so “end” adds nothing.
      The crowd was large **in size**.: “Large” already refers to size, so “in size” adds nothing.
      It is a **true** fact that ice floats.: Every fact is true, so “true” adds nothing.
    hint: Remove each bold part, and see whether anyone would be misled.
    why: Without “second,” a driver would not know which light is meant.
  - id: e12
    type: selection
    ask: An editor shortened the sentence. What went wrong?
    text: |-
      **Before:** It is possible that some of the wells may be polluted.
      **After:** The wells are polluted.
    right: A limited possibility became a certainty.
    wrong:
      A fact about the present moved into the past.: Both versions concern the present.
      The cause of the pollution was left out.: The first version gives no cause either, so none was left out.
      A repeated idea was allowed to remain.: The new version repeats nothing.
    hint: Compare how much each version claims.
    why: The original says that some wells may be polluted, but the edit says that they all are. A limited possibility became a certainty.
  - id: e13
    type: selection
    ask: Which revision is best?
    text: The reason why the launch was delayed was because of the fact that winds were strong.
    right: Strong winds delayed the launch.
    wrong:
      The launch was delayed.: This is short, but it no longer says why the launch was delayed.
      The reason for the delay was because of winds.: “Reason” and “because” say the same thing twice.
      Winds were strong at the launch.: This mentions the winds but no longer says that the launch was delayed.
    hint: Make the cause the subject of the sentence.
    why: “Strong winds delayed the launch” keeps both the cause and the effect in five words.
  - id: e14
    type: selection
    ask: Which combination is concise and complete?
    text: Lina is a sculptor. She is from Peru. The sculptures that she makes are made out of recycled glass.
    right: Lina, a Peruvian sculptor, works in recycled glass.
    wrong:
      Lina, a sculptor, makes sculptures of recycled glass.: “Sculptor” and “makes sculptures” repeat one idea, and her country is missing.
      Lina, who is a sculptor who is from Peru, uses recycled glass.: The two “who is” clauses are padding.
      Lina, a Peruvian sculptor, works in glass.: This omits that the glass is recycled.
    hint: List the three facts, and check that each appears once.
    why: “Lina, a Peruvian sculptor, works in recycled glass” gives her job, her country and her material once each.
