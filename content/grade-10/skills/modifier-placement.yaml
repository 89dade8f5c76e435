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
      The sentry knew only the password.: This says that the sentry knew nothing except the password.
      The sentry knew the only password.: This says that there was just one password, which others might know too.
      The only sentry knew the password.: This says that there was just one sentry, not that he alone knew.
    hints:
      - You need to limit the people who knew.
      - Put the limiter before the whole subject.
    why: “Only” limits the words right after it, so “Only the sentry” shuts out everyone else.
  - id: a2
    text: While crossing the moor, ___.
    type: dynamic_selection
    ask: Which ending avoids a dangling modifier?
    right: the doctor lost his hat
    wrong:
      the doctor’s hat blew off: The subject is “hat,” so the sentence has the hat crossing the moor.
      the doctor’s map was lost: A map cannot be the traveler.
      there was a gust of wind: No traveler is named.
    hints:
      - Who was crossing?
      - That person must be the subject.
    why: An opening such as “While crossing” describes the subject that follows, so that subject must be “the doctor.”
exercises:
  - id: e1
    type: selection
    ask: Irena saved £98 toward a goal of £100. Which sentence says so most precisely?
    right: She saved almost a hundred pounds.
    wrong:
      She almost saved a hundred pounds.: This can mean that she saved nothing.
      Almost she saved a hundred pounds.: “Almost” is far from the amount it should limit, and the word order is unnatural.
      She saved a hundred pounds almost daily.: “Almost daily” says that she saved the whole sum nearly every day.
    hint: Is the action or the amount incomplete?
    why: She really did save, and only the amount fell short, so “almost” goes right before “a hundred pounds.”
  - id: e2
    type: pairing
    ask: Match each sentence with its implication.
    pairs:
      Even Hugh praised the soup.: He is hard to please.
      Hugh praised even the soup.: It was the least deserving dish.
      Only Hugh praised the soup.: The other diners did not.
      Hugh praised only the soup.: The other dishes got no compliment.
    hint: Look at the words right after “even” or “only.” Is the point being made about Hugh or about the soup?
    why: “Even” marks the least likely case and “only” shuts out all others. Before “Hugh” they compare him with other diners; before “the soup” they compare it with other dishes.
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
      The mayor promised a Friday resignation.: “A Friday resignation” tells when the mayor will leave, not when the promise was made.
      To resign on Friday was the mayor’s promise.: “On Friday” sits beside “resign,” so it tells when the mayor will leave.
    hint: In each version, ask which action Friday attaches to, the promising or the resigning.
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
    hint: Put the main subject into each opening, as in “Once the ink is dry,” and see whether that is what the writer means.
    why: A shortened opening borrows the main subject. Ink can be dry, Yusuf tired and a jar sealed, but the others make you dry, the oars tired and us sealed.
  - id: e6
    text: Although written in a week, ___.
    type: dynamic_selection
    ask: Which ending fits logically?
    right: the story shows no sign of haste
    wrong:
      critics admired the story: The opening describes the subject, so this says that the critics were written in a week.
      the author was proud of it: This makes the author the thing that was written in a week.
      the story’s readers loved it: “Story’s” is only a possessive; the subject is “readers,” who were not written.
    hint: What was written?
    why: The story is what was written in a week, so “the story” must be the subject right after the comma.
  - id: e7
    type: selection
    ask: Some guests stayed and some left. Which sentence says so unambiguously?
    right: Not all the guests left.
    wrong:
      All the guests did not leave.: This could mean that none left.
      None of the guests left.: This denies that any left.
      All the guests nearly left.: This suggests that everyone stayed.
    hint: Decide which word the negative should limit.
    why: “Not” goes directly before “all,” so “Not all the guests left” denies only that everyone went.
  - id: e8
    type: markdown_clickable_text
    ask: Choose the sentence with a misplaced modifier.
    pick: '{The auction began at noon.} {*A desk was sold to a collector with carved legs.} {Only two people bid on the clock.} {Though cracked, the mirror fetched a good price.}'
    wrong:
      The auction: The time modifies “began.”
      Only two: “Only” properly limits the number.
      Though cracked: The mirror is what is cracked.
    hint: Picture each sentence literally.
    why: As written, the collector has the carved legs. “With carved legs” belongs beside “desk.”
  - id: e9
    type: unscramble_drag_drop
    ask: Build a sentence meaning that the library is closed on all other days. Put the limiter right before the words it limits.
    tiles: The library / opens / only / on Mondays.
    hint: The restriction concerns time.
    why: “The library opens only on Mondays” puts “only” right before the words it limits, the days.
  - id: e10
    type: fill_in_the_blank
    ask: Choose the opening that does not dangle.
    fill: '{*When she was six|When six|At the age of six|While still six}, Leila’s father took her to sea.'
    wrong:
      When six: “When six” borrows the main subject, so it makes the father six years old.
      At the age of six: This phrase describes the subject, and the subject is the father rather than Leila.
      While still six: With no subject of its own, this says that the father was still six.
    hint: The main subject is “father.”
    why: “When she was six” has its own subject, so it cannot attach to “father” by mistake.
  - id: e11
    text: The curator did not resign because of the scandal.
    type: selection
    ask: What two readings does this sentence allow?
    right: She stayed because of it, or she left for another reason.
    wrong:
      She caused the scandal, or someone else caused it.: The sentence says nothing about who caused the scandal.
      She has resigned already, or she will resign later.: “Did not resign” is clearly past, so the time is not in doubt.
      She knew of the scandal, or she did not.: Her knowledge is not the issue.
    hint: Read it once with “not” applying to “resign,” and again with “not” applying to “because of the scandal.”
    why: If “not” denies the resigning, the scandal made her stay. If it denies only the reason, she left for some other cause.
  - id: e12
    type: selection
    ask: Which sentence makes clear that the improvement is rapid?
    right: Actors who rehearse improve quickly.
    wrong:
      Actors who rehearse quickly improve.: “Quickly” sits between two verbs and could describe either one.
      Actors who quickly rehearse improve.: Here “quickly” describes the rehearsing instead of the improving.
      Quickly rehearsing actors improve.: The adverb attaches to rehearsing.
    hint: The adverb should touch just one verb.
    why: At the end of the sentence, “quickly” touches only “improve,” so it can have just one meaning.
  - id: e13
    type: multi_selection
    ask: Choose the three sentences whose openings attach logically.
    right:
      - If convicted, the smuggler faces prison.
      - When questioned, she denied everything.
      - Until signed, the treaty binds no one.
    wrong:
      If convicted, the sentence will be harsh.: The opening borrows the subject “sentence,” but it is a person who is convicted.
      When questioned, her face turned pale.: The opening borrows the subject “face,” and nobody questions a face.
    hint: Expand each opening with the main subject.
    why: The smuggler is convicted, she is questioned, and the treaty is signed.
  - id: e14
    text: While repairing the roof, a box was found that nearly held fifty coins.
    type: selection
    ask: Which revision repairs both modifiers?
    right: While repairing the roof, workers found a box that held nearly fifty coins.
    wrong:
      While repairing the roof, workers found a box that nearly held fifty coins.: “Nearly held” still suggests that the box failed to hold the coins.
      While repairing the roof, a box was found that held nearly fifty coins.: The subject is still “box,” so the box seems to be repairing the roof.
      While repairing the roof, nearly fifty coins were found in a box.: Now the coins are repairing.
    hint: Check the subject, then the limiter.
    why: Workers do the repairing, and “nearly” limits “fifty.”
allow: [Irena, Yusuf]
