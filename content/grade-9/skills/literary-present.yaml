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
      disguised: “Disguised” slips into the past, although “reaches” is in the present.
      had disguised: “Had disguised” puts this before some past event, but it happens after he arrives.
      was disguising: “Was disguising” is a past form, so it does not match “reaches.”
    hints:
      - Notice the tense of “reaches.”
      - Both actions happen in the poem, one after the other, so their verbs should match.
    why: “Disguises” matches “reaches.” Events in a text are told in the literary present.
  - id: a2
    type: dynamic_selection
    ask: Which verb suits a literary essay?
    text: Cervantes ___ at the Battle of Lepanto in 1571.
    right: fought
    wrong:
      fights: The literary present is for events in a text, and this battle happened in real life.
      has fought: “Has fought” cannot be used with a finished date such as 1571.
      will fight: “Will fight” points to the future, but 1571 is long past.
    hints:
      - Did this happen inside a story or in the author’s own life?
      - Notice the date, and ask which tense a history book would use.
    why: “Fought” is right because the battle was a real event in Cervantes’s life, and history takes the past tense.
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the verb in the wrong tense.
    pick: Gilgamesh {finds} the plant, {stops} to bathe, and {*lost} it to a snake that {smells} its fragrance.
    wrong:
      finds: “Finds” tells an event in the epic, so the present tense is right.
      stops: “Stops” is correctly in the literary present.
      smells: The snake’s action is part of the plot, so “smells” is right.
    hint: All four events happen in the epic, so all four verbs should share one tense.
    why: “Lost” should be “loses.” Like the other three verbs, it tells an event in the plot and belongs in the literary present.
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
    hint: Ask whether each thing happens again whenever someone reads, or happened once in real life.
    why: What a narrator claims and an image suggests are in the text, so they take the present. A birth and a first audience’s reaction are history, so they take the past.
  - id: e3
    type: text_drag_drop
    ask: Complete the sentence.
    fill: Basho {*traveled} north in 1689, and today his journal still {*draws} readers after him.
    wrong:
      travels: Basho’s trip was a real event in 1689, so it does not take the literary present.
      drew: “Drew” is past, but “today” and “still” show that the effect continues.
    hint: Find the words that tell the time in each clause.
    why: “Traveled” is past because the trip took place in 1689. “Draws” is present because the journal still has that effect today.
  - id: e4
    type: markdown_clickable_text
    ask: Choose the sentence with a faulty shift.
    pick: '{Dante was exiled in 1302.} {His poem opens in a dark wood.} {*There the pilgrim met Virgil, who offers to guide him.} {The two descend together.}'
    wrong:
      Dante: Dante’s exile was a real event, so the past tense is right.
      His poem: “Opens” describes the poem, so the present tense is right.
      The two: “Descend” tells an event in the poem and is correctly in the present.
    hint: Decide whether each sentence is about Dante’s life or about his poem, and then check every verb in it.
    why: “Met” should be “meets.” The meeting happens in the poem, so it takes the literary present, as “offers” does.
  - id: e5
    type: dynamic_selection
    ask: Which verb suits a literary essay?
    text: By the time Priam enters the tent, Achilles ___ Hector.
    right: has killed
    wrong:
      had killed: “Had killed” goes with a past verb such as “entered,” but “enters” is present.
      kills: “Kills” makes it happen as Priam walks in, but “by the time” shows that it is already over.
      was killing: “Was killing” describes an unfinished action in the past.
    hint: Notice the tense of “enters,” and what “by the time” says about the order of the two events.
    why: “Has killed” is right. The present perfect shows that something happened before an event told in the literary present.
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
    hint: Ask whether each event happens inside a work or happened in the real world.
    why: The ghost is inside a play, so it “appears.” The novel’s publication and the author’s day in court are history, so they take “appeared.”
  - id: e7
    type: selection
    ask: Which sentence handles tense according to convention?
    right: Ibsen, who died in 1906, shows a wife who walks out.
    wrong:
      Ibsen, who dies in 1906, shows a wife who walks out.: Ibsen’s death was a real event, so “dies” is the wrong tense.
      Ibsen, who died in 1906, shows a wife who walked out.: The wife’s exit happens in the play, so it should not be in the past.
      Ibsen, who has died in 1906, showed a wife who walks out.: “Has died” cannot be used with a finished date such as 1906.
    hint: Take the verbs one at a time, and ask whether each belongs to Ibsen’s life or to his play.
    why: “Died” is past because it is history. “Shows” and “walks” are present because they describe what the play does.
  - id: e8
    type: fill_in_the_blank
    ask: Type the correct form of “weave.”
    fill: In the poem, Penelope {=weaves} by day and undoes her work by night.
    hint: The two actions belong to the same poem, so give your verb the same tense as “undoes.”
    why: '**Weaves** matches “undoes.” Both are events in the poem, so they take the literary present.'
  - id: e9
    type: dynamic_selection
    ask: Which verb suits a literary essay?
    text: In the last stanza, the speaker fears that her children ___ her language someday.
    right: will forget
    wrong:
      would have forgotten: “Would have forgotten” describes a past that never happened, not something still feared.
      forgot: “Forgot” is past, but “someday” points ahead.
      had forgotten: “Had forgotten” says that it has already happened, which clashes with “someday.”
    hint: Start from “fears,” and use “someday” to decide when the forgetting would happen.
    why: “Will forget” is right. The speaker fears in the literary present, so what lies ahead of her takes the future tense.
  - id: e10
    type: selection
    ask: The novel says, “I hated the sea.” Which sentence quotes it properly?
    right: The narrator admits, “I hated the sea.”
    wrong:
      The narrator admits, “I hate the sea.”: This changes “hated” to “hate,” and a quotation must keep the source’s exact words.
      The narrator admitted, “I hate the sea.”: This puts the lead-in in the past and also changes the quoted words.
      The narrator had admitted, “I hated the sea.”: The quotation is exact, but “had admitted” leaves the literary present.
    hint: 'Check two things: the tense of the essay writer’s own verb, and whether the quotation matches the novel.'
    why: “Admits” is in the literary present, while “I hated the sea” stays exactly as the novel has it.
  - id: e11
    type: clickable_text
    ask: Choose the verb in the wrong tense.
    pick: When the play {*premieres} in 1879, it {shocked} viewers, but its heroine now {seems} sensible when she {leaves}.
    wrong:
      shocked: The first viewers’ reaction is history, so “shocked” is right.
      seems: “Now” shows that this is today’s view, so “seems” is right.
      leaves: The heroine leaves within the play, so the present is right.
    hint: Sort the four verbs into what happened in history and what is true in the play or today.
    why: “Premieres” should be “premiered.” The opening in 1879 was a real event, so it takes the past tense.
  - id: e12
    type: multi_selection
    ask: Choose the three sentences that follow convention.
    right:
      - The poem ends with a funeral.
      - Scribes copied it for centuries.
      - The hero mourns the friend he has lost.
    wrong:
      In the final scene, the hero wept and forgives.: Both actions are in the same scene, but “wept” is past and “forgives” is present.
      Archaeologists unearth the tablets in 1853.: A discovery in 1853 is history, so it should not be in the present.
    hint: Decide whether each event is inside the poem or in real history, and then check its tense.
    why: “Ends” and “mourns” describe the poem in the present, with “has lost” for an earlier event in it. “Copied” is past because the scribes were real.
  - id: e13
    type: selection
    ask: Why does the tense change?
    text: Du Fu fled the capital, and in one poem he imagines his wife watching the moon.
    right: The first verb is biography; the second is the poem’s action.
    wrong:
      The first verb is the poem’s action; the second is biography.: “In one poem” comes before the second verb, so this has the two backward.
      The first event is certain; the second is doubtful.: Nothing in the sentence expresses doubt, and the present tense does not signal it.
      The writer has slipped and should use two past verbs.: A change of tense is not a slip when the two verbs describe different kinds of event.
    hint: Notice the words “in one poem.” Which of the two actions do they cover?
    why: “Fled” is past because it happened in Du Fu’s life. “Imagines” is in the literary present because it happens in his poem.
  - id: e14
    type: collapsible_selection
    ask: Which paragraph manages tense correctly?
    right: Kafka worked in insurance. In his best-known story, a salesman wakes to find that he has become an insect, and he worries about his job.
    wrong:
      ? Kafka works in insurance. In his best-known story, a salesman wakes to find that he has become an insect, and he worries about his job.
      : Kafka’s job was part of his real life, so “works” is the wrong tense.
      ? Kafka worked in insurance. In his best-known story, a salesman wakes to find that he had become an insect, and he worries about his job.
      : “Had become” goes with a past verb, but “wakes” is present.
      ? Kafka worked in insurance. In his best-known story, a salesman wakes to find that he has become an insect, and he worried about his old job.
      : “Worried” slips into the past in the middle of the plot.
    hint: Check the verb about Kafka’s life, then the verbs about the plot, and then the one for what happened before the salesman wakes.
    why: “Worked” is past for Kafka’s life, “wakes” and “worries” are present for the plot, and “has become” marks the earlier change.
allow: [Lepanto]
