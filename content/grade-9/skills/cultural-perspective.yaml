id: g9-cultural-perspective
name: Analyze cultural point of view
strand: reading
chapter: Voices of the World
order: 16
standards:
  - RL.9-10.6
demo:
  - tell: A **cultural point of view** includes what people take for granted. Look for a moment when one act has two meanings.
    show: The guest refused tea, meaning to save trouble. His host, who expected to offer three times, was already pouring.
  - tell: Infer each assumption before you judge it.
    show: |-
      Guest: no means no.
      Host: a first refusal is good manners.
    reveal:
      Is either being rude?: No. Each follows a different rule of courtesy.
  - tell: In **magical realism**, marvels are reported calmly. Ask what they say about real life.
    show: After the factory closed, the men grew transparent, and their wives set the table as usual.
    reveal:
      What does the marvel express?: How unemployment makes people feel unseen.
assisted:
  - id: a1
    passage: g9-lagos
    type: selection
    ask: How does Folake’s mother interpret the hotel reservation?
    right: As a public sign of a family rift
    wrong:
      As a waste of tuition money: She does not mention cost.
      As a boast about foreign success: Her worry is what she supposedly did.
      As a relief in a crowded week: She treats it like a disease.
    hints:
      - Read her question in the taxi.
      - What would the neighbors assume?
    why: To her, staying elsewhere announces a quarrel.
  - id: a2
    passage: g9-andes
    type: selection
    ask: What do the names “Deposit Four” and “Grandfather” contrast?
    right: A resource and a relative
    wrong:
      A danger and a shelter: The engineer does not fear it.
      A discovery and a legend: To the village it is no legend.
      A workplace and a cemetery: No burials are mentioned.
    hints:
      - Who uses each name?
      - Notice the first sip.
    why: The company sees ore; the village sees kin.
exercises:
  - id: e1
    passage: g9-lagos
    type: selection
    ask: Why does Dayo ask about a tip?
    right: Her repeated thanks treat him like a stranger.
    wrong:
      Her heavy luggage deserves some payment.: He is teasing, not bargaining.
      Her presents have left him out.: She has not yet given them.
      Her stories have made her sound wealthy.: She has told him none.
    hint: Count what she says to him.
    why: Formal gratitude turns family help into hotel service.
  - id: e2
    passage: g9-andes
    type: selection
    ask: Which feature best marks the story as magical realism?
    right: A delayed echo is accepted while a machine amazes.
    wrong:
      A villager dreams that a mountain can speak.: Nobody is dreaming.
      A scientist explains away a local wonder.: No explanation is given.
      A spell transports the town to another world.: The town stays put.
    hint: What surprises the villagers?
    why: The impossible is ordinary, and the ordinary is marvelous.
  - id: e3
    passage: g9-sundiata
    type: selection
    ask: For the griot, what makes a story true?
    right: Its power to act on the living
    wrong:
      Its agreement with written records: He distrusts paper.
      Its exact repetition over time: Each teller cuts it to fit.
      Its freedom from marvels: He keeps the uprooted tree.
    hint: Where does he tell the visitor to look?
    why: He offers the brothers’ softening as proof.
  - id: e4
    passage: g9-basho
    type: selection
    ask: What does the tea bowl comparison explain?
    right: Earlier visitors add to a place’s value.
    wrong:
      Famous places are easily damaged by crowds.: The bowl improves with handling.
      Simple things make the best poems.: Simplicity is not the question.
      Travelers should honor local manners.: He is not correcting her behavior.
    hint: What does the student think poets should seek?
    why: He prizes inherited feeling where she prizes novelty.
  - id: e5
    passage: g9-lagos
    type: text_drag_and_sort
    ask: Whose outlook does each belief reflect when Folake arrives?
    groups:
      Folake’s:
        - Privacy is a gift.
        - Accounts should be settled.
      Her mother’s:
        - Owing keeps people close.
        - Where you sleep is a public statement.
    hint: Review the hotel and the envelope.
    why: Folake values independence; her mother values visible ties.
  - id: e6
    passage: g9-lagos
    type: selection
    ask: What does “she remembered it, and everyone saw her remembering” suggest?
    right: A custom once automatic now takes thought.
    wrong:
      Her family is moved by her good memory.: The moment is awkward.
      She is openly protesting an old custom.: She does kneel.
      Her grandmother no longer recognizes her face.: The memory is Folake’s.
    hint: Would the other relatives need to remember?
    why: Her visible effort reveals her distance.
  - id: e7
    passage: g9-andes
    type: selection
    ask: What does “for the people who mattered” reveal about the narrator?
    right: The narrator puts Quechua speakers at the center.
    wrong:
      The narrator defers to officials from the capital.: They need no translation.
      The narrator resents the aunt’s importance.: She is treated with respect.
      The narrator thinks few villagers deserve a vote.: The phrase honors the villagers.
    hint: Who needs the translation?
    why: The phrase quietly reverses the official ranking of the languages.
  - id: e8
    passage: g9-sundiata
    type: multi_selection
    ask: Which three beliefs does the griot hold?
    right:
      - A teller should adapt to the audience.
      - History is handed down in families.
      - The past has present duties.
    wrong:
      Battles are the heart of an epic.: He leaves them out.
      A story is safest on paper.: He wants the notebook put away.
    hint: Read his first and last paragraphs.
    why: He inherits the tale, fits it to his hearers, and makes it “work for its living.”
  - id: e9
    passage: g9-rumi
    type: selection
    ask: What cultural loss most concerns this writer?
    right: Rumi is separated from his faith.
    wrong:
      Rumi is deprived of his rhymes.: The writer accepts that loss.
      Rumi is forgotten in his homeland.: His homeland is not discussed.
      Rumi is confined to universities.: He is a best seller.
    hint: What disappears from the popular versions?
    why: Removing the Quran hides the tradition that shaped him.
  - id: e10
    passage: g9-sundiata
    type: selection
    ask: What does the griot imply by saying that people visit the past “when it rains”?
    right: The visitor’s society treats history as a pastime.
    wrong:
      The visitor’s society turns to history in a crisis.: The rain is literal, as on a museum day.
      The visitor’s society protects its history well.: His tone is teasing.
      The visitor’s society is ashamed of its history.: He suggests idleness, not shame.
    hint: What building does he mean?
    why: A museum fills a dull afternoon, while his history settles disputes.
  - id: e11
    passage: g9-andes
    type: selection
    ask: What real conflict does the echo’s testimony dramatize?
    right: Spoken memory against written authority
    wrong:
      Ancient religion against modern medicine: Medicine plays no part.
      Village elders against restless youth: The village is united.
      Honest labor against inherited wealth: Wages are not at issue.
    hint: Recall the judge’s arithmetic.
    why: The mountain supplies the oral record that the court discounted.
  - id: e12
    passage: g9-lagos
    parts:
      - type: selection
        ask: How does the story treat the family’s view of obligation?
        right: As both a burden and a form of love
        wrong:
          As a custom that Folake rightly escapes: She moves toward it.
          As a comfort that costs her nothing: She feels bitterness.
          As an excuse for taking her savings: Her mother refuses the money.
      - type: selection
        ask: Which pair of images in her thoughts shows this?
        right: The gutter and the motorcycle
        wrong:
          The bridge and the waterfall: These belong to the taxi ride.
          The suitcases and the chair: These concern Dayo’s joke.
          The noodles and the dollars: Both concern her saving.
    hint: Read what she thinks while holding the envelope.
    why: She resents being a channel yet recognizes the sacrifice.
  - id: e13
    passage: g9-andes
    type: selection
    ask: Why does Eulalia read the ruling to the ravine?
    right: She trusts the mountain’s record above the capital’s.
    wrong:
      She hopes the judge will hear it and come back.: Her audience is the grandchildren.
      She wants to celebrate the restored lake.: Nothing has been restored.
      She is teaching the mountain to speak Spanish.: It has already done so.
    hint: Which has proved able to return words?
    why: The echo will deliver a “copy” while officials stall.
  - id: e14
    passage:
      - g9-lagos
      - g9-basho
    type: selection
    ask: What do Folake’s mother and the retired traveler both value?
    right: Being one link in a long chain
    wrong:
      Seeing a place before others do: He prefers places already described.
      Settling matters on schedule: Both leave something open.
      Keeping grief out of public view: She is not mourning.
    hint: Compare the water with the tea bowl.
    why: Both prize what passes from hand to hand.
allow: [griot]
