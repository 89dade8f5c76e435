id: g9-literary-present
name: Manage tense when writing about texts
strand: language
chapter: Writing About Literature
order: 24
standards:
  - L.9-10.1
  - L.9-10.3
demo:
  - tell: Use the **literary present** for what happens in a text, because it happens whenever someone reads.
    show: Antigone **defies** the king.
  - tell: Use the past for historical events. One sentence may need both.
    show: Sophocles **died** long ago, but his heroine still **argues** with us.
  - tell: For something earlier within the story, use the present perfect, or the simple past if a time such as “years earlier” is given. Leave the tense of quotations alone.
    show: Creon relents, but Antigone ___ already.
    reveal:
      Which form of “die” fits?: “Has died,” because it precedes a present-tense event.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which verb suits a literary essay?
    text: Odysseus reaches Ithaca and ___ himself as a beggar.
    right: disguises
    wrong:
      disguised: This shifts to the past.
      had disguised: This puts it before a past event.
      was disguising: This shifts to past action.
    hints:
      - Look at “reaches.”
      - Both events are in the poem.
    why: Plot stays in the present.
  - id: a2
    type: dynamic_selection
    ask: Which verb suits a literary essay?
    text: Cervantes ___ at the Battle of Lepanto in 1571.
    right: fought
    wrong:
      fights: This is history, not plot.
      has fought: A finished date rules this out.
      will fight: The event is over.
    hints:
      - Is this in a book or in life?
      - Notice the date.
    why: Biography takes the past tense.
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the verb in the wrong tense.
    pick: Gilgamesh {finds} the plant, {stops} to bathe, and {*lost} it to a snake that {smells} its fragrance.
    wrong:
      finds: This is properly in the literary present.
      stops: This is properly in the literary present.
      smells: This is properly in the literary present.
    hint: All four events are plot.
    why: “Lost” should be “loses.”
  - id: e2
    type: text_drag_and_sort
    ask: Which tense should each subject take?
    groups:
      Present:
        - What a narrator claims
        - What an image suggests
      Past:
        - When a poet was born
        - How the first audience reacted
    hint: Separate the text from its history.
    why: The text still acts; historical events are over.
  - id: e3
    type: text_drag_drop
    ask: Complete the sentence.
    fill: Basho {*traveled} north in 1689, and today his journal still {*draws} readers after him.
    wrong:
      travels: The trip is a dated event.
      drew: The effect continues today.
    hint: One clause is history.
    why: The trip is past; the book’s effect is present.
  - id: e4
    type: markdown_clickable_text
    ask: Choose the sentence with a faulty shift.
    pick: '{Dante was exiled in 1302.} {His poem opens in a dark wood.} {*There the pilgrim met Virgil, who offers to guide him.} {The two descend together.}'
    wrong:
      Dante: This is biography.
      His poem: This is properly in the present.
      The two: This is properly in the present.
    hint: Find plot told in the past.
    why: “Met” should be “meets.”
  - id: e5
    type: dynamic_selection
    ask: Which verb suits a literary essay?
    text: By the time Priam enters the tent, Achilles ___ Hector.
    right: has killed
    wrong:
      had killed: This needs a past-tense main event.
      kills: The death is already complete.
      was killing: This makes it ongoing.
    hint: The death precedes a present-tense event.
    why: The present perfect marks earlier plot.
  - id: e6
    type: table_with_dropdown
    ask: Choose the verb for each sentence.
    columns:
      - Sentence
      - Verb
    choices:
      - appears
      - appeared
    rows:
      The novel first ___ in 1958.: appeared
      A ghost ___ in the second scene and speaks.: appears
      The author ___ in court that year.: appeared
    hint: Decide whether each is plot or history.
    why: Only the ghost is inside a text.
  - id: e7
    type: selection
    ask: Which sentence handles tense according to convention?
    right: Ibsen, who died in 1906, shows a wife who walks out.
    wrong:
      Ibsen, who dies in 1906, shows a wife who walks out.: His death is history.
      Ibsen, who died in 1906, shows a wife who walked out.: Her exit is the play’s action.
      Ibsen, who has died in 1906, showed a wife who walks out.: A date cannot take the present perfect.
    hint: Check each verb separately.
    why: The life is past; the play is present.
  - id: e8
    type: fill_in_the_blank
    ask: Type the correct form of “weave.”
    fill: In the poem, Penelope {=weaves} by day and undoes her work by night.
    hint: Match “undoes.”
    why: The literary present is **weaves**.
  - id: e9
    type: dynamic_selection
    ask: Which verb suits a literary essay?
    text: In the last stanza, the speaker fears that her children ___ her language someday.
    right: will forget
    wrong:
      would have forgotten: This implies an unreal past.
      forgot: “Someday” points ahead.
      had forgotten: This looks backward.
    hint: Her present is the starting point.
    why: From the literary present, the future takes “will.”
  - id: e10
    type: selection
    ask: The novel says, “I hated the sea.” Which sentence quotes it properly?
    right: The narrator admits, “I hated the sea.”
    wrong:
      The narrator admits, “I hate the sea.”: The quotation is silently changed.
      The narrator admitted, “I hate the sea.”: Both tenses are mishandled.
      The narrator had admitted, “I hated the sea.”: The lead-in leaves the literary present.
    hint: Your verb and the source’s may differ.
    why: The lead-in is present, and the quotation is exact.
  - id: e11
    type: clickable_text
    ask: Choose the verb in the wrong tense.
    pick: When the play {*premieres} in 1879, it {shocked} viewers, but its heroine now {seems} sensible when she {leaves}.
    wrong:
      shocked: The first reaction is history.
      seems: This describes today’s view.
      leaves: This is plot.
    hint: Find the date.
    why: 'The opening night is history: “premiered.”'
  - id: e12
    type: multi_selection
    ask: Choose the three sentences that follow convention.
    right:
      - The poem ends with a funeral.
      - Scribes copied it for centuries.
      - The hero mourns the friend he has lost.
    wrong:
      In the final scene, the hero wept and forgives.: The tense shifts within the plot.
      Archaeologists unearth the tablets in 1853.: A dated discovery is history.
    hint: Classify each event first.
    why: Plot is present, earlier plot is present perfect, and history is past.
  - id: e13
    type: selection
    ask: Why does the tense change?
    text: Du Fu fled the capital, and in one poem he imagines his wife watching the moon.
    right: The first verb is biography; the second is the poem’s action.
    wrong:
      The first verb is the poem’s action; the second is biography.: This reverses them.
      The first event is certain; the second is doubtful.: Tense does not mark doubt here.
      The writer has slipped and should use two past verbs.: The shift has a reason.
    hint: Where does each event take place?
    why: The shift correctly separates life from text.
  - id: e14
    type: collapsible_selection
    ask: Which paragraph manages tense correctly?
    right: Kafka worked in insurance. In his best-known story, a salesman wakes to find that he has become an insect, and he worries about his job.
    wrong:
      ? Kafka works in insurance. In his best-known story, a salesman wakes to find that he has become an insect, and he worries about his job.
      : Kafka’s career is history.
      ? Kafka worked in insurance. In his best-known story, a salesman wakes to find that he had become an insect, and he worries about his job.
      : “Had become” does not fit “wakes.”
      ? Kafka worked in insurance. In his best-known story, a salesman wakes to find that he has become an insect, and he worried about his old job.
      : “Worried” leaves the present.
    hint: Check the life, the plot, and the earlier change.
    why: “Worked,” “wakes,” “has become,” and “worries” each suit their time.
allow: [Lepanto]
