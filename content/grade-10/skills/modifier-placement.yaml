id: g10-modifier-placement
name: Place limiting and ambiguous modifiers
strand: language
chapter: Sentence Architecture
order: 3
standards:
  - L.9-10.1.b
demo:
  - tell: Limiting words such as **only, almost, even** and **just** belong directly before what they limit.
  - tell: Moving one changes the claim.
    show: |-
      **Only** Ines read the will. (No one else did.)
      Ines read **only** the will. (She read nothing else.)
  - tell: A **squinting** modifier can look either way.
    show: People who lie **often** get caught.
    reveal:
      What are the two readings?: They lie often, or they often get caught. Move the word to choose.
  - tell: A shortened, or **elliptical**, clause borrows the main subject.
    show: |-
      Wrong: When ripe, we pick the pears.
      Right: **When ripe, the pears** are picked.
assisted:
  - id: a1
    type: selection
    ask: Which sentence says that no one else knew the password?
    right: Only the sentry knew the password.
    wrong:
      The sentry knew only the password.: This limits what he knew.
      The sentry knew the only password.: This limits the passwords.
      The only sentry knew the password.: This limits the sentries.
    hints:
      - You need to limit the people who knew.
      - Put the limiter before the whole subject.
    why: “Only the sentry” excludes everyone else.
  - id: a2
    text: While crossing the moor, ___.
    type: dynamic_selection
    ask: Which ending avoids a dangling modifier?
    right: the doctor lost his hat
    wrong:
      the doctor’s hat blew off: The subject is the hat.
      the doctor’s map was lost: A map cannot be the traveler.
      there was a gust of wind: No traveler is named.
    hints:
      - Who was crossing?
      - That person must be the subject.
    why: The doctor is both the traveler and the subject.
exercises:
  - id: e1
    type: selection
    ask: Irena saved £98 toward a goal of £100. Which sentence says so most precisely?
    right: She saved almost a hundred pounds.
    wrong:
      She almost saved a hundred pounds.: This can mean that she saved nothing.
      Almost she saved a hundred pounds.: The limiter is far from the amount.
      She saved a hundred pounds almost daily.: This changes the meaning to frequency.
    hint: Is the action or the amount incomplete?
    why: “Almost” belongs beside the amount.
  - id: e2
    type: pairing
    ask: Match each sentence with its implication.
    pairs:
      Even Hugh praised the soup.: He is hard to please.
      Hugh praised even the soup.: It was the least deserving dish.
      Only Hugh praised the soup.: The other diners did not.
      Hugh praised only the soup.: The other dishes got no compliment.
    hint: Look at the word after the limiter.
    why: “Even” marks a surprising case, and “only” excludes others.
  - id: e3
    type: clickable_text
    ask: Choose the squinting modifier.
    pick: The tenants who complained {*loudly} demanded a new roof.
    hint: Which word could describe either of two actions?
    why: “Loudly” could modify “complained” or “demanded.”
  - id: e4
    text: The mayor promised on Friday to resign.
    type: selection
    ask: Which revision makes clear that the promise was made on Friday?
    right: On Friday, the mayor promised to resign.
    wrong:
      The mayor promised to resign on Friday.: This can date the resignation.
      The mayor promised a Friday resignation.: This dates the resignation.
      To resign on Friday was the mayor’s promise.: This dates the resignation.
    hint: Move the date away from “resign.”
    why: At the start, “On Friday” modifies “promised.”
  - id: e5
    type: text_drag_and_sort
    ask: Sort the sentences.
    groups:
      Logical:
        - Once dry, the ink is permanent.
        - Though tired, Yusuf kept rowing.
        - If sealed, the jar will keep.
      Dangling:
        - Once dry, you may fold the letter.
        - Though tired, the oars kept moving.
        - If sealed, we can store the jar.
    hint: Insert the main subject into the opening.
    why: An elliptical clause must describe the main clause’s subject.
  - id: e6
    text: Although written in a week, ___.
    type: dynamic_selection
    ask: Which ending fits logically?
    right: the story shows no sign of haste
    wrong:
      critics admired the story: Critics were not written.
      the author was proud of it: The author was not written.
      the story’s readers loved it: The subject here is “readers.”
    hint: What was written?
    why: “The story” must be the subject.
  - id: e7
    type: selection
    ask: Some guests stayed and some left. Which sentence says so unambiguously?
    right: Not all the guests left.
    wrong:
      All the guests did not leave.: This could mean that none left.
      None of the guests left.: This denies that any left.
      All the guests nearly left.: This suggests that everyone stayed.
    hint: Decide which word the negative should limit.
    why: “Not all” denies only that everyone left.
  - id: e8
    type: markdown_clickable_text
    ask: Choose the sentence with a misplaced modifier.
    pick: '{The auction began at noon.} {*A desk was sold to a collector with carved legs.} {Only two people bid on the clock.} {Though cracked, the mirror fetched a good price.}'
    wrong:
      The auction: The time modifies “began.”
      Only two: “Only” properly limits the number.
      Though cracked: The mirror is what is cracked.
    hint: Picture each sentence literally.
    why: “With carved legs” belongs beside “desk.”
  - id: e9
    type: unscramble_drag_drop
    ask: Build a sentence meaning that the library is closed on all other days. Put the limiter right before the words it limits.
    tiles: The library / opens / only / on Mondays.
    hint: The restriction concerns time.
    why: “Only on Mondays” limits the days.
  - id: e10
    type: fill_in_the_blank
    ask: Choose the opening that does not dangle.
    fill: '{*When she was six|When six|At the age of six|While still six}, Leila’s father took her to sea.'
    wrong:
      When six: This makes the father six.
      At the age of six: This attaches to the father.
      While still six: This borrows the wrong subject.
    hint: The main subject is “father.”
    why: A full clause supplies its own subject, “she.”
  - id: e11
    text: The curator did not resign because of the scandal.
    type: selection
    ask: What two readings does this sentence allow?
    right: She stayed because of it, or she left for another reason.
    wrong:
      She caused the scandal, or someone else caused it.: Its cause is not addressed.
      She has resigned already, or she will resign later.: The tense is clear.
      She knew of the scandal, or she did not.: Her knowledge is not the issue.
    hint: How far does “not” reach?
    why: “Not” may deny the resignation or only the reason.
  - id: e12
    type: selection
    ask: Which sentence makes clear that the improvement is rapid?
    right: Actors who rehearse improve quickly.
    wrong:
      Actors who rehearse quickly improve.: The adverb squints.
      Actors who quickly rehearse improve.: The rehearsal is rapid.
      Quickly rehearsing actors improve.: The adverb attaches to rehearsing.
    hint: The adverb should touch just one verb.
    why: After “improve,” the adverb has one reading.
  - id: e13
    type: multi_selection
    ask: Choose the three sentences whose openings attach logically.
    right:
      - If convicted, the smuggler faces prison.
      - When questioned, she denied everything.
      - Until signed, the treaty binds no one.
    wrong:
      If convicted, the sentence will be harsh.: A sentence is not convicted.
      When questioned, her face turned pale.: Her face is not questioned.
    hint: Expand each opening with the main subject.
    why: The smuggler is convicted, she is questioned, and the treaty is signed.
  - id: e14
    text: While repairing the roof, a box was found that nearly held fifty coins.
    type: selection
    ask: Which revision repairs both modifiers?
    right: While repairing the roof, workers found a box that held nearly fifty coins.
    wrong:
      While repairing the roof, workers found a box that nearly held fifty coins.: “Nearly” still modifies “held.”
      While repairing the roof, a box was found that held nearly fifty coins.: The box is still repairing.
      While repairing the roof, nearly fifty coins were found in a box.: Now the coins are repairing.
    hint: Check the subject, then the limiter.
    why: Workers do the repairing, and “nearly” limits “fifty.”
allow: [Irena, Yusuf]
