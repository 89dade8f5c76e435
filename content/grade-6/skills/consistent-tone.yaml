id: g6-consistent-tone
name: Keep style and tone consistent
strand: language
chapter: Tone and Style
order: 25
standards:
  - L.6.3.b
demo:
  - tell: '**Style** may be formal or casual, and **tone** may be serious, playful, or warm. Choose them for your audience, and keep them steady.'
  - tell: One phrase can break the style.
    show: The council reviewed the proposal and thought it was **super cool**.
    reveal:
      What would fit?: “Found it promising” matches the formal opening.
  - tell: Stiff language can be just as jarring in a casual note.
    show: Hey, Jo! ~~Kindly inform me of~~ Tell me your plans!
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which choice keeps the style consistent?
    text: 'Dear Dr. Amin: I am writing to ___ an interview.'
    right: request
    wrong:
      snag: This is slang.
      bug you for: This is too casual.
      score: This is slang in this sense.
    hints:
      - Notice the greeting.
      - Choose what you would say to an official.
    why: '**Request** suits a formal letter.'
  - id: a2
    type: markdown_clickable_text
    ask: Choose the sentence that breaks the style.
    pick: '{Glaciers form from packed snow.} {They move slowly downhill.} {*Some are crazy huge, you guys.} {As they advance, they carve valleys.}'
    wrong:
      Glaciers form: This is formal and factual.
      They move: This suits a report.
      As they: This matches the opening.
    hints:
      - Decide what kind of writing this is.
      - Listen for a different voice.
    why: “Crazy huge, you guys” is chat rather than report language.
exercises:
  - id: e1
    type: text_drag_and_sort
    ask: Sort the phrases by style.
    groups:
      Formal:
        - We regret the error.
        - Please respond promptly.
      Casual:
        - Oops, our bad.
        - Get back to me, okay?
    hint: Imagine each in a business letter.
    why: Formal phrases avoid slang and chatty tags.
  - id: e2
    type: clickable_text
    ask: Choose the word that breaks the formal style.
    pick: The museum displays tools, jewelry, and other {*stuff} from ancient Egypt.
    hint: Look for a vague, casual word.
    why: '**Stuff** should be a precise word such as “artifacts.”'
  - id: e3
    type: pairing
    ask: Match each casual phrase with a formal one.
    pairs:
      figure out: determine
      put up with: tolerate
      get rid of: discard
      look into: investigate
    hint: Try swapping them in a sentence.
    why: Each formal verb has the same meaning as its casual phrase.
  - id: e4
    type: dynamic_selection
    ask: Which choice keeps the style consistent?
    text: Hey, Max! Great game! Want to ___ later?
    right: hang out
    wrong:
      convene: This belongs to official meetings.
      assemble socially: This is stiff.
      hold a conference: This sounds like business.
    hint: This is a message to a friend.
    why: '**Hang out** matches the relaxed voice.'
  - id: e5
    type: selection
    ask: Which sentence continues the tone?
    text: The corridor was black. Somewhere ahead, a hinge groaned.
    right: Something breathed behind me.
    wrong:
      Hinges require regular oiling.: This sounds like a manual.
      What a goofy old place it was!: This turns comic.
      The corridor measured forty feet.: This is a flat fact.
    hint: Name the feeling before choosing.
    why: The unseen breathing keeps up the suspense.
  - id: e6
    type: markdown_clickable_text
    ask: Choose the sentence that breaks the style.
    pick: '{Our class had a blast at the farm!} {The goats tried to eat my shoelaces.} {*The livestock exhibited satisfactory conduct.} {I can’t wait to go back!}'
    wrong:
      Our class: This sets a casual voice.
      The goats: This is lively and personal.
      I can’t: This matches the opening.
    hint: The odd sentence may be too formal.
    why: The official wording clashes with the friendly voice.
  - id: e7
    type: fill_in_the_blank
    ask: Choose the words that suit a lab report.
    fill: The solution was heated for two minutes, and its temperature {*rose sharply|went nuts|shot way up|soared like an eagle}.
    wrong:
      went nuts: This is slang.
      shot way up: This is conversational.
      soared like an eagle: This is poetic.
    hint: Lab reports are plain and exact.
    why: '**Rose sharply** is factual and formal.'
  - id: e8
    type: selection
    ask: Which sentence fits this sympathy card?
    text: We were so sorry to hear about your grandfather.
    right: We will miss his gentle humor.
    wrong:
      Anyway, these things happen.: This is dismissive.
      His absence has been duly noted.: This is cold.
      Cheer up, because summer is coming!: This is too breezy.
    hint: Keep the warmth of the opening.
    why: A fond memory continues the caring tone.
  - id: e9
    type: multi_selection
    ask: Choose the three sentences that belong in one formal letter.
    right:
      - I appreciate your time.
      - My application is enclosed.
      - I look forward to your reply.
    wrong:
      Hope you like it!: This is a casual fragment.
      I’d be totally awesome at this.: This uses slang.
    hint: Picture a stranger reading each one.
    why: The three polite, complete sentences share one formal style.
  - id: e10
    type: text_drag_drop
    ask: Complete the notice in a consistent style.
    fill: Residents are {*advised} to remain indoors until the storm has {*subsided}.
    wrong:
      chilled out: This is slang.
      nagged: This is casual and insulting.
    hint: The notice comes from city officials.
    why: '**Advised** and **subsided** keep the official voice.'
  - id: e11
    passage: g6-tardigrades
    type: selection
    ask: Which added sentence would best match the passage’s style?
    right: A little rain is all the alarm clock it needs.
    wrong:
      Resumption of activity is contingent upon rehydration.: This is far stiffer than the author’s playful style.
      Just add water, and boom, the little guy is back!: This is slangier than the author ever gets.
      Silent it lies, awaiting the mercy of the rain.: This is too solemn and poetic.
    hint: Notice how the author explains science.
    why: The passage uses plain words and everyday comparisons.
  - id: e12
    type: selection
    ask: Which revision keeps both the meaning and a respectful tone?
    text: Thank you for meeting with us. Your plan is ridiculous.
    right: We doubt that your plan will work.
    wrong:
      We think that your plan is excellent.: This reverses the meaning.
      We consider your plan utterly foolish.: This is still insulting.
      Your plan is kind of a flop.: This is casual and rude.
    hint: Disagreement can still be polite.
    why: The revision objects without insulting.
  - id: e13
    type: markdown_clickable_text
    ask: Choose the sentence that breaks the neutral tone.
    pick: '{The board met on Monday.} {Members voted to close the pool.} {*This heartless decision betrays every child.} {Repairs would have cost two million dollars.}'
    wrong:
      The board: This is factual.
      Members voted: This reports without judging.
      Repairs would: This gives a figure.
    hint: A sentence can be formal and still take sides.
    why: “Heartless” and “betrays” bring anger into a news report.
  - id: e14
    type: collapsible_selection
    ask: Which paragraph keeps one style throughout?
    right: The survey indicates that most students walk to school. A smaller group travels by bus. These results support adding a crosswalk.
    wrong:
      The survey indicates that most students walk to school. A bunch of other kids grab the bus. These results support adding a crosswalk.: The middle sentence turns casual.
      Guess what? Tons of us walk to school, and some take the bus! It is therefore recommended that a crosswalk be installed.: The ending turns formal.
      The survey indicates that most students walk to school. Onward they trudge, brave pilgrims of the dawn! We recommend a crosswalk.: The middle sentence turns poetic.
    hint: Listen to each sentence in turn.
    why: The consistent paragraph stays plain and formal from start to finish.
allow: [Amin]
