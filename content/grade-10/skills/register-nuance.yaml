id: g10-register-nuance
name: Weigh nuance and register
strand: language
chapter: The Story of English
order: 22
standards:
  - L.9-10.5.b
demo:
  - tell: Near synonyms differ in **strength**, in **attitude** and in **register**, or level of formality.
  - tell: Ask what each adds to the shared meaning.
    show: |-
      **ask**: neutral
      **question**: systematic
      **interrogate**: forceful and official
      **grill**: forceful and informal
  - tell: Then match the word to the situation.
    show: Officers ___ the suspect for six hours.
    reveal:
      Which suits a formal report of intense questioning?: “Interrogated” has both the force and the formality.
  - tell: The grandest word is not always best. A host who **interrogates** you about milk and sugar is either alarming or comic.
assisted:
  - id: a1
    text: The prisoner’s mother ___ the judge to spare him.
    type: vocabulary_selection
    ask: Which word suggests desperate asking?
    right: implored
    wrong:
      requested: “Requested” is calm and formal, with no desperation in it.
      instructed: “Instructed” gives an order, and she has no power over a judge.
      invited: “Invited” is relaxed and friendly, as if little were at stake.
    hints:
      - Think about what is at stake.
      - She has no power except feeling.
    why: To implore is to beg urgently, as a mother would when her son’s fate is at stake.
  - id: a2
    text: Macbeth is ___ by the sight of the ghost.
    type: vocabulary_selection
    ask: Which word suits a formal essay?
    right: unnerved
    wrong:
      spooked: “Spooked” has the right meaning but belongs to casual conversation.
      freaked out: “Freaked out” is slang, which would jar in an essay.
      weirded out: This phrase is slang, and it is too weak for Macbeth’s terror.
    hints:
      - The meanings are close.
      - Imagine each word in a textbook, and then in a message to a friend.
    why: “Unnerved” is exact and formal.
exercises:
  - id: e1
    type: ordering
    ask: Order the words from mildest to strongest.
    order:
      - displeased
      - angry
      - enraged
    hint: Imagine each person’s face.
    why: Displeasure is mild, anger stronger, and rage extreme.
  - id: e2
    type: text_drag_and_sort
    ask: Sort the words by register.
    groups:
      Formal:
        - reside
        - commence
        - apprehend
      Informal:
        - hang out
        - kick off
        - nab
    hint: Which would appear in a legal notice?
    why: “Reside,” “commence” and “apprehend” suit official writing. “Hang out,” “kick off” and “nab” belong to casual conversation.
  - id: e3
    type: pairing
    ask: Match each verb with its shade of meaning.
    pairs:
      saunter: walk with easy confidence
      trudge: walk with weary effort
      skulk: move so as to avoid notice
      strut: walk so as to be admired
    hint: 'Picture who would move in each way: a thief, a tired hiker, a show-off or someone with time to spare.'
    why: To saunter is to stroll at ease, to trudge is to plod wearily, to skulk is to sneak, and to strut is to show off.
  - id: e4
    type: clickable_text
    ask: Choose the word that breaks the formal register.
    pick: The committee regrets that the proposal, although ingenious, is too {*pricey} to adopt.
    hint: Which word belongs in casual talk?
    why: “Pricey” is a casual word in a formal sentence; “costly” or “expensive” would match the rest.
  - id: e5
    type: text_drag_drop
    ask: Complete the sentence so that it praises the aunt and blames the uncle.
    fill: My aunt is {*resolute} in her opinions; my uncle is merely {*obstinate}.
    wrong:
      indifferent: This means having no strong opinion.
    hint: Both refuse to change their minds. Which word makes that a virtue, and which makes it a fault?
    why: “Resolute” admires firmness, and “obstinate” condemns it.
  - id: e6
    text: The ___ captain was known in every port.
    type: vocabulary_selection
    ask: Which word implies fame for something bad?
    right: notorious
    wrong:
      eminent: “Eminent” means famous and highly respected.
      renowned: “Renowned” means famous for something that people admire.
      illustrious: “Illustrious” means famous for glorious achievements.
    hint: All four words mean well known. Which would the captain hate to be called?
    why: “Notorious” means widely and unfavorably known.
  - id: e7
    text: The minister said that she had met the banker.
    type: selection
    ask: What changes if “admitted” replaces “said”?
    right: The meeting begins to seem like something to hide.
    wrong:
      The meeting begins to seem less likely to have happened.: Admitting something confirms that it happened.
      The minister begins to seem proud of it.: People admit things reluctantly, which is the opposite of showing pride.
      The sentence becomes less formal.: Both verbs suit formal prose.
    hint: What sorts of things do people admit?
    why: People admit what they would rather not tell, so “admitted” makes the meeting seem like something to hide.
  - id: e8
    type: selection
    ask: Which sentence best suits an emergency sign?
    right: Leave the building now by the stairs.
    wrong:
      Occupants are entreated to vacate forthwith.: The formality slows understanding.
      You guys had better clear out, okay?: This is too casual to direct anyone.
      Departure might well be considered.: This hides the urgency.
    hint: People in danger have two seconds to read. Which sentence tells them exactly what to do?
    why: “Leave the building now by the stairs” uses plain words to say what to do, when and how.
  - id: e9
    type: table_with_dropdown
    ask: Choose the attitude that each description conveys.
    columns:
      - Description
      - Attitude
    choices:
      - approving
      - neutral
      - disapproving
    rows:
      a discerning reader: approving
      a frequent reader: neutral
      a finicky reader: disapproving
    hint: Ask whether the word judges.
    why: “Discerning” praises taste, “finicky” faults it, and “frequent” only counts.
  - id: e10
    text: He offered a ___ apology and returned to his newspaper.
    type: vocabulary_selection
    ask: Which word suggests that the apology was made only as a routine duty?
    right: perfunctory
    wrong:
      succinct: “Succinct” praises words for being brief and clear; it does not suggest a lack of feeling.
      profuse: A profuse apology pours out at length, which suggests strong feeling.
      tentative: A tentative apology is hesitant rather than routine.
    hint: He is brief because he does not care.
    why: “Perfunctory” means done only as a duty, with little interest, which fits a man who goes straight back to his newspaper.
  - id: e11
    text: The cat, having concluded her inspection of the premises, consented to partake of a sardine.
    type: selection
    ask: What creates the humor?
    right: Ceremonious words are applied to a trivial event.
    wrong:
      Slang intrudes on a solemn occasion.: Words such as “premises” and “partake” are formal, and none is slang.
      Harsh words are applied to a gentle and harmless animal.: “Consented” and “partake” treat the cat with dignity rather than harshness.
      Technical terms hide the meaning.: The meaning is clear.
    hint: Say what happened in everyday words, and compare that with how the sentence says it.
    why: Ceremonious words are used for a cat eating a fish, and the mismatch makes her sound like a visiting official.
  - id: e12
    type: markdown_clickable_text
    ask: Choose the sentence whose wording takes sides.
    pick: '{The council met on Tuesday.} {Forty residents attended.} {*The chairman’s cronies then rammed the plan through.} {Work begins in May.}'
    wrong:
      The council: This gives the day of the meeting without praising or blaming anyone.
      Forty residents: This counts the residents without judging them.
      Work begins: This gives a starting date and no opinion of the plan.
    hint: Look for words that imply wrongdoing.
    why: “Cronies” and “rammed” condemn what “allies” and “passed” would report.
  - id: e13
    type: fill_in_the_blank
    ask: Choose the word that means lonely and abandoned, not simply alone.
    fill: After the last boat left without him, he stood {*forlorn|solitary|independent|private} on the quay.
    wrong:
      solitary: “Solitary” means alone, but a solitary person may be quite content.
      independent: This suggests self-reliance.
      private: This suggests chosen seclusion.
    hint: The word must carry sorrow.
    why: “Forlorn” adds misery to being alone.
  - id: e14
    text: The hero is kind of full of himself.
    type: selection
    ask: Which revision raises the register without changing the judgment?
    right: The hero is somewhat conceited.
    wrong:
      The hero is monstrously arrogant.: This is formal, but “monstrously” is far harsher than “kind of.”
      The hero is quietly self-assured.: This turns blame into praise.
      The hero is a bit of a show-off.: “A bit of a show-off” is as casual as the original.
    hint: Preserve both the disapproval and its mildness.
    why: “Somewhat” is the formal version of “kind of,” and “conceited” of “full of himself,” so the mild criticism is unchanged.
allow: [Latinate]
