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
      snag: “Snag” is slang, which does not fit a letter to Dr. Amin.
      bug you for: “Bug you for” is how you might talk to a friend, not to an interviewer.
      score: “Score” is slang when it means “get.”
    hints:
      - Notice the greeting.
      - Choose what you would say to an official.
    why: “Dear Dr. Amin” begins a formal letter, and **request** is the formal way to say “ask for.”
  - id: a2
    type: markdown_clickable_text
    ask: Choose the sentence that breaks the style.
    pick: '{Glaciers form from packed snow.} {They move slowly downhill.} {*Some are crazy huge, you guys.} {As they advance, they carve valleys.}'
    wrong:
      Glaciers form: This plain fact sets the formal style of a science report.
      They move: This is plain and factual, just like the first sentence.
      As they: This keeps the same formal voice as the opening.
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
    why: “We regret the error” and “Please respond promptly” suit a business letter. “Oops, our bad” and “okay?” belong in a chat with a friend.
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
    hint: Put each casual phrase in a sentence, such as “We will look into it,” and try each formal word in its place.
    why: To figure out is to determine, to put up with is to tolerate, to get rid of is to discard, and to look into is to investigate.
  - id: e4
    type: dynamic_selection
    ask: Which choice keeps the style consistent?
    text: Hey, Max! Great game! Want to ___ later?
    right: hang out
    wrong:
      convene: This belongs to official meetings.
      assemble socially: “Assemble socially” is far too stiff to follow “Hey, Max!”
      hold a conference: This sounds like business.
    hint: This is a message to a friend.
    why: '**Hang out** matches the relaxed voice.'
  - id: e5
    type: selection
    ask: Which sentence continues the tone?
    text: The corridor was black. Somewhere ahead, a hinge groaned.
    right: Something breathed behind me.
    wrong:
      Hinges require regular oiling.: This sounds like a repair manual, so the suspense disappears.
      What a goofy old place it was!: “Goofy” turns a frightening scene into a funny one.
      The corridor measured forty feet.: A measurement is a flat fact that adds no fear.
    hint: Name the feeling before choosing.
    why: The unseen breathing keeps up the suspense.
  - id: e6
    type: markdown_clickable_text
    ask: Choose the sentence that breaks the style.
    pick: '{Our class had a blast at the farm!} {The goats tried to eat my shoelaces.} {*The livestock exhibited satisfactory conduct.} {I can’t wait to go back!}'
    wrong:
      Our class: “Had a blast” sets the casual voice that the rest should follow.
      The goats: This is lively and personal, like the opening.
      I can’t: “I can’t wait” is as casual and excited as the opening.
    hint: The odd sentence may be too formal.
    why: “The livestock exhibited satisfactory conduct” sounds like an official report, while the rest sounds like a friend talking.
  - id: e7
    type: fill_in_the_blank
    ask: Choose the words that suit a lab report.
    fill: The solution was heated for two minutes, and its temperature {*rose sharply|went nuts|shot way up|soared like an eagle}.
    wrong:
      went nuts: “Went nuts” is slang, and it does not say whether the temperature went up or down.
      shot way up: “Shot way up” is how people chat, not how they write a report.
      soared like an eagle: A simile about an eagle suits a poem better than a lab report.
    hint: Lab reports are plain and exact.
    why: '**Rose sharply** is factual and formal.'
  - id: e8
    type: selection
    ask: Which sentence fits this sympathy card?
    text: We were so sorry to hear about your grandfather.
    right: We will miss his gentle humor.
    wrong:
      Anyway, these things happen.: “Anyway” brushes the loss aside as if it did not matter.
      His absence has been duly noted.: This sounds cold and official, like an attendance record.
      Cheer up, because summer is coming!: This is too cheerful for someone who is grieving.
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
      Hope you like it!: This drops its subject and sounds like a note to a friend.
      I’d be totally awesome at this.: “Totally awesome” is slang, which does not belong in a formal letter.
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
    passage: g6-regatta
    type: selection
    ask: Which added sentence would best match the style of the narrator’s first paragraph?
    right: Seldom in history has tape been applied with such genius.
    wrong:
      Oh man, we went totally bananas with all that tape.: The narrator is far too dignified to use slang.
      The tape whispered off the roll, as soft as evening rain.: This is hushed and dreamy, and the narrator is neither.
      Had I used enough tape? I hardly dared to look.: This sounds anxious, and the narrator admits no doubts.
    hint: Read the first paragraph aloud, and listen to how the narrator speaks of the work.
    why: The narrator uses grand, formal words to praise himself, such as “flawless” and “masterpiece.” The sentence about genius keeps that boastful style.
  - id: e12
    type: selection
    ask: Which revision keeps both the meaning and a respectful tone?
    text: Thank you for meeting with us. Your plan is ridiculous.
    right: We doubt that your plan will work.
    wrong:
      We think that your plan is excellent.: This is polite, but it says the opposite of what the writer thinks.
      We consider your plan utterly foolish.: The words are formal, but “utterly foolish” is still an insult.
      Your plan is kind of a flop.: “Kind of a flop” is both casual and rude.
    hint: Disagreement can still be polite.
    why: “We doubt that your plan will work” still disagrees with the plan, but it does not insult anyone.
  - id: e13
    type: markdown_clickable_text
    ask: Choose the sentence that breaks the neutral tone.
    pick: '{The board met on Monday.} {Members voted to close the pool.} {*This heartless decision betrays every child.} {Repairs would have cost two million dollars.}'
    wrong:
      The board: This tells when the board met and gives no opinion.
      Members voted: This reports without judging.
      Repairs would: This gives the cost without saying whether it is too much.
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
