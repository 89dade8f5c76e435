id: g5-dialect-register
name: Compare the ways characters speak
strand: language
chapter: Language with Style
order: 27
standards: [ L.5.3.b ]
demo:
  - tell: A **dialect** is the way people from one place or community speak. Everyone has one, and each follows its own rules.
    show: '**Y’all** come in. · **You lot** come in. · **You guys** come in.'
  - tell: '**Register** is how formal the speech is. One speaker changes register to suit the listener.'
    show: |
      “Hey, what’s up?”
      “Good morning. How are you?”
  - tell: Authors use both to show who characters are and how they feel.
    show: “Might I trouble you for the salt?” asked the duke. “Sure thing, pal,” said the pilot.
    reveal:
      What does their speech show?: The duke is formal and proper. The pilot is casual and friendly.
assisted:
  - id: a1
    type: selection
    ask: Which line is the most formal?
    right: I regret that I cannot attend.
    wrong:
      Sorry, can’t make it.: This drops words, as casual speech does.
      No way I’m getting there.: “No way” is casual.
    hints:
      - Imagine answering a governor’s invitation.
      - Look for full forms and careful words.
    why: “Regret” and “cannot attend” belong to a formal register.
  - id: a2
    type: vocabulary_selection
    ask: What does **fixing to** mean in this Southern dialect?
    text: “Get the wash off the line,” said Granny. “It’s fixing to rain.”
    right: about to
    wrong:
      too dry to: Then the wash could stay out.
      unlikely to: Then there would be no hurry.
    hints:
      - Nothing is being repaired.
      - Why must the wash come in now?
    why: “Fixing to” means about to.
exercises:
  - id: e1
    type: text_drag_and_sort
    ask: Sort the lines by register.
    groups:
      Formal: [ Please be seated., I beg your pardon? ]
      Casual: [ Grab a chair., Huh? ]
    hint: Which would you hear at a ceremony?
    why: Each pair means the same thing, but the formal lines use polite set phrases.
  - id: e2
    type: clickable_text
    ask: Choose the word that does not suit this formal speech.
    pick: “Honored guests,” said the queen, “we thank you for these generous gifts and other {*stuff}.”
    hint: Which word belongs on a playground?
    why: “Stuff” is too casual for the rest of her speech.
  - id: e3
    type: pairing
    ask: Match each British speaker’s word with the American one.
    pairs:
      “Take the **lift** to floor six.”: elevator
      “Shine your **torch** here.”: flashlight
      “Our **flat** has two bedrooms.”: apartment
    hint: Use the rest of each line.
    why: Different dialects have different words for the same things.
  - id: e4
    type: selection
    passage: g5-one-row-of-green
    ask: Wade says the family “oughta clear out.” Which sentence puts more of his words into formal English?
    right: We have no money left.
    wrong:
      Our neighbors have all gone.: Wade says nothing about neighbors.
      Our well is nearly dry.: Wade says nothing about a well.
    hint: Put the rest of Wade’s words into formal English.
    why: “We’re plumb broke” is an informal way to say that the money is gone.
  - id: e5
    type: pairing
    ask: Match each line with its likely speaker.
    pairs:
      “The witness will kindly answer.”: a judge in court
      “Hustle up, gang!”: a coach at practice
      “Who wants a nappy-nap?”: a parent with a toddler
    hint: Think about who is listening.
    why: Court speech is formal, team talk is casual, and baby talk is playful.
  - id: e6
    type: selection
    passage: g5-one-row-of-green
    ask: Wade says “oughta” and “gonna,” but one of his sentences is formal. Why?
    right: He is reading out printed words.
    wrong:
      He is mocking a government man.: The government man’s advice was about trees, and Wade never mentions him.
      He is showing respect to Mama.: He says “ain’t” in front of the family, and the formal words are not about her.
    hint: Find the sentence that does not sound like Wade. What is he doing just before it?
    why: He runs a finger under the advertisement’s small print, so the formal words belong to it and not to him.
  - id: e7
    type: dynamic_selection
    ask: Which words keep the knight’s old-fashioned voice?
    text: “Fear not, good lady,” said the knight. “I shall ___.”
    right: return ere nightfall
    wrong:
      be back in a jiffy: This is modern and casual.
      catch you later on: This is modern slang.
    hint: Match “Fear not” and “shall.”
    why: “Ere” is an old word for “before” that suits his speech.
  - id: e8
    type: selection
    ask: Why does Tia’s speech change?
    text: |
      TIA: *(to Ben)* This schedule’s a total mess.
      TIA: *(to the principal)* Excuse me, I believe the schedule has an error.
    right: She is suiting her words to her listener.
    wrong:
      She has changed her opinion.: She finds fault both times.
      She has moved to another region.: The change is in formality, not place.
    hint: Read the stage directions.
    why: She is casual with a friend and formal with the principal.
  - id: e9
    type: markdown_clickable_text
    passage: g5-the-audition
    ask: Choose the most formal of these lines.
    pick: |
      {“Come on, Luz. From the chorus.”}
      {*“The results will be posted on Friday.”}
      {“No way. That’s the best part.”}
    wrong:
      “Come on: This is a quick whisper to a friend.
      “No way: This is relaxed talk.
    hint: Which sounds like an announcement?
    why: Ms. Reyes uses a complete, impersonal sentence in her role as judge.
  - id: e10
    type: vocabulary_selection
    ask: What does **wee** mean in this Scottish dialect?
    text: “It’s only a wee scratch,” said Isla. “I can hardly see it.”
    right: tiny
    wrong:
      painful: “Only” makes light of it.
      fresh: A fresh scratch would be easy to see.
    hint: Use her second sentence.
    why: She can hardly see it because it is so small.
  - id: e11
    type: table_with_dropdown
    ask: Does each pair differ mainly in dialect or in register?
    columns: [ Pair, Difference ]
    choices: [ dialect, register ]
    rows:
      “soda” in Boston and “pop” in Detroit: dialect
      “kids” at home and “children” in a speech: register
      “thanks” in a text and “with gratitude” in a letter: register
    hint: Is the change about the region or the occasion?
    why: Soda and pop depend on region. The others depend on the occasion.
  - id: e12
    type: selection
    ask: What makes this exchange funny?
    text: |
      KAI: Wanna hang out?
      ROBOT: I must decline. Suspending myself outdoors could damage my circuits.
    right: The robot takes casual speech literally.
    wrong:
      The robot is copying Kai’s slang.: The robot uses no slang.
      Kai is being too polite.: Kai’s line is very casual.
    hint: What does each think “hang out” means?
    why: The formal robot hears “hang out” as really hanging outside.
  - id: e13
    type: selection
    ask: What does Mom’s change of register suggest?
    text: “Hiya, Danny-boy!” Mom called. Then she saw the wall. “Daniel James, would you care to explain this?”
    right: She has suddenly become stern.
    wrong:
      She is proud of his work.: A demand to explain is not praise.
      She is speaking to a guest.: Danny and Daniel are the same boy.
    hint: When do parents use a full name?
    why: Her switch to formal speech signals that he is in trouble.
  - id: e14
    text: |
      “I reckon that creek’s a mite high,” said Hattie.
      “The water level does appear elevated,” said Dr. Finch.
    parts:
      - type: selection
        ask: How do their ideas compare?
        right: They agree.
        wrong:
          They disagree.: “High” and “elevated” mean the same.
          He corrects her.: He adds no different fact.
      - type: selection
        ask: How does their speech differ?
        right: Hers is regional, and his is technical.
        wrong:
          Hers is formal, and his is casual.: “Elevated” is not casual.
          Hers is rude, and his is polite.: Nothing she says is unkind.
    hint: Put both lines in your own words.
    why: Both say the creek is high, she in a country dialect and he in scientific terms.
allow: [ Isla ]
