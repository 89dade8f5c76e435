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
      Saturday: The day is new information.
    hints:
      - Look for a word whose meaning is contained in its neighbor.
      - Ask whether anyone pays for a gift.
    why: A gift is already **free**.
  - id: a2
    type: vocabulary_selection
    ask: Which word can replace the bold phrase?
    text: '**In the event that** it snows, school will close.'
    right: If
    wrong:
      Because: This says that snow is certain.
      Although: This creates a contrast.
      Until: This changes the timing.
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
      final: This tells which instruction.
    hint: Think about what the verb already means.
    why: To repeat is to say something **again**.
  - id: e2
    type: pairing
    ask: Match each wordy phrase with its replacement.
    pairs:
      at this point in time: now
      in spite of the fact that: although
      has the ability to: can
      on a regular basis: routinely
    hint: Try each phrase in a sentence, and then swap in a single word.
    why: Each single word carries the whole meaning of its longer phrase.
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
    hint: Ask whether one part could be true without the other.
    why: Surprises are always unexpected, and “circular” and “brief” already name a shape and a length.
  - id: e4
    type: markdown_clickable_text
    ask: Choose the phrase that can be cut without losing information.
    pick: '{At dawn}, the geese {flew south} {*through the air} {in a ragged line}.'
    wrong:
      At dawn: This gives the time.
      flew south: This gives the action and direction.
      in a: This gives the formation.
    hint: Find what a reader would assume anyway.
    why: Flying always happens “through the air.”
  - id: e5
    type: selection
    ask: Which revision is concise and keeps all of the meaning?
    text: The committee came to an agreement to postpone the vote until a later date in May.
    right: The committee agreed to postpone the vote until May.
    wrong:
      The committee agreed to postpone the vote.: The month has been lost.
      The committee agreed to postpone the vote until later on in May.: “Later on” is unnecessary.
      The committee agreed to cancel the May vote.: Canceling is not postponing.
    hint: Keep every fact, but state each only once.
    why: “Agreed” replaces “came to an agreement”, and “postpone” already implies a later date.
  - id: e6
    type: fill_in_the_blank
    ask: Replace the bold words with one verb in the past tense.
    text: The police **conducted an investigation of** the theft.
    fill: The police {=investigated} the theft.
    hint: The verb is hiding inside the long noun.
    why: '**Investigated** does the work of all four words.'
  - id: e7
    type: multi_selection
    ask: Choose the three sentences that contain redundancy.
    right:
      - We collaborated together on the script.
      - The alarm rang at 6 a.m. in the morning.
      - She wrote an autobiography of her life.
    wrong:
      She wrote a biography of her aunt.: “Of her aunt” identifies the subject.
      We worked together on the script.: People can also work separately.
    hint: Define the key word in each sentence, and listen for an echo.
    why: “Collaborated,” “a.m.” and “autobiography” already contain the words that follow them.
  - id: e8
    type: markdown_clickable_text
    ask: Choose the sentence that adds nothing new.
    pick: '{Camels can go for days without drinking.} {Their humps store fat, not water.} {*They are able to last a long while with no drink.} {Their wide feet keep them from sinking in sand.}'
    wrong:
      Camels: This introduces the first fact.
      Their humps: This adds a fact about humps.
      Their wide: This adds a fact about feet.
    hint: Look for an earlier idea in different words.
    why: The sentence about lasting with no drink restates the opening.
  - id: e9
    type: selection
    ask: Which revision removes the empty opening and keeps the meaning?
    text: There are three rules that every climber must follow.
    right: Every climber must follow three rules.
    wrong:
      It is three rules that climbers must follow.: “It is” is just as empty.
      Climbers often follow three rules.: This loses the sense of “must.”
      Every climber must follow rules.: The number is missing.
    hint: Start with the person who acts.
    why: Making “every climber” the subject removes “there are” and “that.”
  - id: e10
    type: clickable_text
    ask: Choose both words that should be cut.
    pick: The {*basic} fundamentals of algebra are simple, but beginners often revert {*back} to guessing.
    wrong:
      often: This tells how frequently it happens.
    hint: Check the noun and the verb that have built-in meanings.
    why: Fundamentals are always **basic**, and “revert” means “go **back**.”
  - id: e11
    type: selection
    ask: In which sentence is the bold word necessary?
    right: Turn left at the **second** light.
    wrong:
      The **end** result was a tie.: A result comes at the end anyway.
      The crowd was large **in size**.: “Large” already refers to size.
      It is a **true** fact that ice floats.: Facts are true by definition.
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
      The cause of the pollution was left out.: Neither version gives a cause.
      A repeated idea was allowed to remain.: The new version repeats nothing.
    hint: Compare how much each version claims.
    why: “Some wells may be polluted” would be concise without overstating.
  - id: e13
    type: selection
    ask: Which revision is best?
    text: The reason why the launch was delayed was because of the fact that winds were strong.
    right: Strong winds delayed the launch.
    wrong:
      The launch was delayed.: The cause has been lost.
      The reason for the delay was because of winds.: “Reason” and “because” overlap.
      Winds were strong at the launch.: The delay has been lost.
    hint: Make the cause the subject of the sentence.
    why: Five words keep both the cause and the effect.
  - id: e14
    type: selection
    ask: Which combination is concise and complete?
    text: Lina is a sculptor. She is from Peru. The sculptures that she makes are made out of recycled glass.
    right: Lina, a Peruvian sculptor, works in recycled glass.
    wrong:
      Lina, a sculptor, makes sculptures of recycled glass.: This repeats one idea and drops her country.
      Lina, who is a sculptor who is from Peru, uses recycled glass.: The two “who is” clauses are padding.
      Lina, a Peruvian sculptor, works in glass.: This omits that the glass is recycled.
    hint: List the three facts, and check that each appears once.
    why: The sentence keeps her occupation, country and material without repetition.
