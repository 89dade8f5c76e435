id: g5-context-clues
name: Use cause and comparison clues
strand: language
chapter: Word Lab
order: 22
standards: [L.5.4.a, RF.5.4.c]
demo:
  - tell: A **cause** or an **effect** can reveal a new word. Look for *because*, *so* and *since*.
    show: I was **famished** because I had skipped lunch.
    reveal:
      What does skipping lunch cause?: Hunger. Famished means very hungry.
  - tell: A **comparison** helps too. *Like* points to a similar meaning, and *unlike* points to an opposite.
    show: Unlike her chatty twin, Bree is **taciturn**.
    reveal:
      What is the opposite of chatty?: Quiet.
  - tell: Reread with your guess in place. If it does not make sense, try again.
    show: Unlike her chatty twin, Bree is **quiet**.
assisted:
  - id: a1
    type: vocabulary_selection
    ask: What does **brittle** mean?
    text: The old comb was so brittle that it snapped in my hand.
    right: easily broken
    wrong:
      very dirty: Dirt would not make it snap.
      soft and bendy: A bendy comb would not snap.
    hints:
      - “So … that” introduces an effect.
      - What kind of thing snaps?
    why: Snapping is the effect of being easily broken.
  - id: a2
    type: clickable_text
    ask: Choose the word that means the opposite of “placid.”
    pick: Yesterday the {sea} was {*rough}, but {today} it is placid and {blue}.
    wrong:
      sea: This is what is being described.
      today: This tells when.
      blue: This goes along with “placid.”
    hints:
      - “But” signals a contrast.
      - What was the water like before?
    why: “Placid” contrasts with “rough,” so it means calm.
exercises:
  - id: e1
    type: vocabulary_selection
    ask: What does **drowsy** mean?
    text: Having stayed up past midnight, Abe was drowsy all through breakfast.
    right: sleepy
    wrong:
      hungry: A late night does not mainly cause hunger.
      chatty: A late night would drain his energy.
    hint: What does staying up late cause?
    why: Too little rest makes a person sleepy.
  - id: e2
    type: vocabulary_selection
    ask: What does **nimble** mean?
    text: As nimble as a squirrel, Jada went from rock to rock without a slip.
    right: quick and light in moving
    wrong:
      nervous and watchful: Nothing shows fear.
      small and furry: Jada is a person.
    hint: How is she like a squirrel here?
    why: She crosses the rocks as lightly as a squirrel would.
  - id: e3
    type: markdown_clickable_text
    ask: Choose the words that best reveal the meaning of “inaudible.”
    pick: '{During the play}, {the king’s first speech} was inaudible, so {*we asked him to speak up}.'
    wrong:
      During: This tells only when.
      the king’s: This tells what was inaudible, not what that means.
    hint: Look for an effect.
    why: Asking him to speak up shows that he could not be heard.
  - id: e4
    type: vocabulary_selection
    ask: What does **meager** mean?
    text: Last year’s harvest filled three barns, but this year’s was meager.
    right: too small
    wrong:
      very early: The contrast is not about time.
      plentiful: “But” signals a difference.
    hint: What is the opposite of filling three barns?
    why: It contrasts with a huge harvest.
  - id: e5
    type: text_drag_and_sort
    ask: What kind of clue explains each bold word?
    groups:
      Cause and effect: [The **din** made us cover our ears., He was **elated** because he won.]
      Comparison: [It was as **frigid** as ice., She was **docile** like a lamb.]
    hint: Look for a result or a likeness.
    why: “Made” and “because” show causes. “As” and “like” compare.
  - id: e6
    type: vocabulary_selection
    ask: What does **postponed** mean?
    text: Since the field was flooded, the match was postponed, and we played the next week.
    right: moved to a later time
    wrong:
      called off for good: They did play.
      moved indoors: The change was in the date.
    hint: Read to the very end.
    why: The flood caused them to play a week later.
  - id: e7
    type: dynamic_selection
    ask: Which word could replace **obstinate**?
    text: Like a mule that will not budge, my brother is obstinate. He is the most ___ person I know.
    right: stubborn
    wrong:
      powerful: The comparison is about refusing, not strength.
      clumsy: The mule is not stumbling.
    hint: What is the mule doing?
    why: Refusing to budge is being stubborn.
  - id: e8
    type: clickable_text
    ask: Choose the word that means the opposite of “novice.”
    pick: Pia is an {*expert} at {skating}, whereas her {coach’s} {son} is a novice.
    wrong:
      skating: This is the activity.
      coach’s: This tells whose son he is.
      son: He is the novice.
    hint: “Whereas” sets two people against each other.
    why: A novice is a beginner, the opposite of an expert.
  - id: e9
    type: pairing
    ask: Match each bold word with its meaning.
    pairs:
      The **pungent** cheese made us hold our noses.: strong-smelling
      The **opaque** glass hid the room.: not see-through
      The **cumbersome** box took two people.: hard to carry
    hint: Use the effect in each sentence.
    why: Held noses show smell, a hidden room shows blocked sight, and two people show bulk.
  - id: e10
    type: clickable_text
    ask: A reader misread one word. Use the context to find it.
    pick: No rain had fallen for months, so the camels crossed a dry and dusty {*dessert}.
    hint: Picture the sentence. What makes no sense?
    why: No rain and camels point to **desert**, not a sweet dish.
  - id: e11
    type: vocabulary_selection
    ask: What does **dwindled** mean?
    text: Our firewood dwindled like a bar of soap, and by March we were burning twigs.
    right: shrank little by little
    wrong:
      became slippery: That would not leave them with twigs.
      vanished at once: Soap does not disappear in a moment.
    hint: What happens to soap over weeks of use?
    why: Like soap, the pile slowly got smaller.
  - id: e12
    type: vocabulary_selection
    passage: g5-life-in-orbit
    ask: What does **doctor** mean in paragraph 3?
    right: make repairs to
    wrong:
      give medicine to: Pumps are machines, and no one in the paragraph is sick.
      change in secret: The astronauts are not hiding anything or tricking anyone.
    hint: Notice what the astronauts use, and whom you would call instead.
    why: They use “wrenches and spare parts” to do a plumber’s job, so they are repairing the pumps.
  - id: e13
    type: vocabulary_selection
    ask: What does **candid** mean?
    text: My friends said the soup was fine to spare my feelings. Grandpa, however, was candid. “Too salty,” he said.
    right: open and honest
    wrong:
      hard to please: The friends disliked it too, but hid that.
      kind and gentle: That describes the friends.
    hint: How is Grandpa different from the friends?
    why: The friends hide the truth, and Grandpa tells it.
  - id: e14
    text: The medicine alleviated Ruth’s headache. It still hurt a bit, but she was able to finish her book.
    parts:
      - type: vocabulary_selection
        ask: What does **alleviated** mean?
        right: eased
        wrong:
          cured: The pain is not all gone.
          caused: She feels better afterward.
      - type: selection
        ask: Which words show that the pain did not vanish?
        right: “still hurt a bit”
        wrong:
          “finish her book”: This shows improvement.
          “The medicine”: This names the cause.
    hint: Two clues work together.
    why: She can read again but still hurts a bit, so the pain was eased.
allow: [Bree, Jada]
