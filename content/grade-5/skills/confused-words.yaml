id: g5-confused-words
name: Choose between easily confused words
strand: language
chapter: Word Lab
order: 21
standards: [L.5.2.e]
demo:
  - tell: Some words look and sound nearly alike. Let the meaning choose.
    show: |
      **accept** take · **except** leaving out
      **than** compares · **then** tells when
  - tell: Here are two more pairs. **Passed** is a verb, and **past** never is.
    show: |
      **lose** misplace or not win · **loose** not tight
      **passed** went by · **past** beyond, or an earlier time
  - tell: Test a word by swapping in its meaning.
    show: We drove ___ the school.
    reveal:
      Passed or past?: The sentence already has a verb. “Beyond” fits, so use **past**.
assisted:
  - id: a1
    type: fill_in_the_blank
    ask: Choose the correct word.
    fill: A blue whale is longer {*than|then} a bus.
    wrong:
      then: This word tells when.
    hints:
      - Notice the word “longer.”
      - Is the sentence about time, or is it comparing?
    why: Use **than** to compare.
  - id: a2
    type: dynamic_selection
    ask: Which word fits?
    text: Everyone ___ Joel brought an umbrella, so he got soaked.
    right: except
    wrong:
      accept: This verb means take.
      expect: This verb means think something will happen.
    hints:
      - Did Joel have an umbrella?
      - Try “leaving out” in the blank.
    why: “Except” leaves Joel out of the group.
exercises:
  - id: e1
    type: pairing
    ask: Match each word with its meaning.
    pairs:
      loose: not tight
      lose: fail to win
      accept: agree to take
      except: leaving out
    hint: Use each word in a short phrase.
    why: A knot is loose, teams lose, you accept a gift, and “except” leaves something out.
  - id: e2
    type: fill_in_the_blank
    ask: Choose the correct word.
    fill: My front tooth is {*loose|lose}.
    wrong:
      lose: This is an action.
    hint: You need the word that rhymes with “goose.”
    why: A wiggly tooth is **loose**.
  - id: e3
    type: dynamic_selection
    ask: Which word fits?
    text: Please ___ my apology.
    right: accept
    wrong:
      except: This would mean leaving it out.
      access: This means get into.
    hint: Which word means take what is offered?
    why: To **accept** an apology is to take it.
  - id: e4
    type: clickable_text
    ask: Choose the word that is used incorrectly.
    pick: Crack the eggs and {*than} beat them until smooth.
    hint: The sentence gives steps in order.
    why: Time order needs **then**.
  - id: e5
    type: fill_in_the_blank
    ask: Choose the correct word.
    fill: Sofia {*passed|past} the ball to the center.
    wrong:
      past: This word is never a verb.
    hint: What did Sofia do?
    why: The sentence needs the verb **passed**.
  - id: e6
    type: text_drag_and_sort
    ask: Which word fills each blank?
    groups:
      than: [more ___ enough, rather walk ___ wait]
      then: [every now and ___, back ___]
    hint: Is the phrase about comparing or about time?
    why: “More” and “rather” compare. The other phrases are about time.
  - id: e7
    type: text_drag_drop
    ask: Fill the gaps.
    fill: If that button is {*loose}, you may {*lose} it.
    wrong:
      loss: This is a noun.
    hint: One gap describes, and one is an action.
    why: A button that is not tight (**loose**) is easy to misplace (**lose**).
  - id: e8
    type: selection
    ask: Which sentence is correct?
    right: The parade marched past our house.
    wrong:
      The parade past our house at noon.: This has no verb.
      The parade went passed our house.: This has one verb too many.
    hint: Each sentence needs exactly one verb.
    why: “Marched” is the verb, and **past** tells where.
  - id: e9
    type: fill_in_the_blank
    ask: The word **loosing** is wrong here. Type the correct word.
    fill: Our team was {=losing} by two runs.
    hint: Start from the opposite of “win.”
    why: “Lose” has one o, and so does **losing**.
  - id: e10
    type: markdown_clickable_text
    ask: Choose the sentence with a mistake.
    pick: '{The fair was bigger than ever.} {We stayed until half past eight.} {*Every booth excepted tickets.} {Then we rode home.}'
    wrong:
      The fair: “Than” correctly compares.
      We stayed: “Past” correctly means beyond.
      Then we: “Then” correctly tells when.
    hint: Swap in the meaning of each tricky word.
    why: The booths took tickets, so the word is **accepted**.
  - id: e11
    type: table_with_dropdown
    ask: Choose the word for each blank.
    columns: [Sentence, Word]
    choices: [passed, past]
    rows:
      The summer ___ quickly.: passed
      In the ___, people used candles.: past
      It rained this ___ week.: past
    hint: Which sentence is missing its verb?
    why: Only the summer sentence needs the verb “passed.”
  - id: e12
    type: selection
    ask: Which sentence says that the speaker wants to do both things?
    right: I would like to swim first and then nap.
    wrong:
      I would rather swim than nap.: This picks one over the other.
      I like swimming more than napping.: This only compares them.
    hint: One letter separates a choice from a schedule.
    why: “Then” puts the two activities in order.
  - id: e13
    type: clickable_text
    ask: Choose the two words that are used incorrectly.
    pick: All the goats {*accept} one got loose and trotted {*passed} the barn.
    wrong:
      loose: The goats got free, so this is right.
    hint: There are three tricky words. One is fine.
    why: The sentence needs **except** one and **past** the barn.
  - id: e14
    type: fill_in_the_blank
    ask: Choose all three words.
    fill: It is better to {*lose|loose} fairly {*than|then} to {*accept|except} a prize you did not earn.
    wrong:
      loose: This means not tight.
      then: “Better” signals a comparison.
      except: This means leaving out.
    hint: Test each one by its meaning.
    why: “Lose” means not win, “than” compares, and “accept” means take.
