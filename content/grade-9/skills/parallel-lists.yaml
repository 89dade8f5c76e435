id: g9-parallel-lists
name: Use parallel structure in lists
strand: language
chapter: Building Sentences
order: 1
standards:
  - L.9-10.1.a
demo:
  - tell: Items that do the same job should take the same grammatical form. This is **parallel structure**.
    show: |-
      Faulty: A griot must memorize, sing, and **giving advice**.
      Parallel: A griot must memorize, sing, and **advise**.
  - tell: Find the stem that the items share, and read each item directly after it.
    show: The crew has crossed the strait, buried its dead, and ~~sang~~ **sung** a lament.
    reveal:
      Why “sung”?: Every item must follow “has.”
  - tell: A word such as *to*, *of*, or *that* should appear once for the whole list or before every item.
    show: a tale of war, of exile, and return
    reveal:
      How can this be repaired?: Add “of” before “return,” or delete it before “exile.”
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which choice keeps the list parallel?
    text: The envoy was praised for her patience, her learning, and ___.
    right: her tact
    wrong:
      being tactful: “Being tactful” is a verb phrase, while the other items are simple nouns.
      she had tact: “Praised for she had tact” does not work, because a clause cannot follow “for” here.
      how tactful she was: This is a whole clause, while the other items are nouns.
    hints:
      - Look at how the first two items are built.
      - Read each choice right after “her patience, her learning,” and listen for the same pattern.
    why: “Her tact” is “her” plus a noun, just like “her patience” and “her learning.”
  - id: a2
    type: markdown_clickable_text
    ask: Choose the item that breaks the pattern.
    pick: The pilgrims spent the winter {mending sandals}, {copying scriptures}, {*they studied maps}, and {waiting for the thaw}.
    wrong:
      mending: “Spent the winter mending sandals” reads smoothly.
      copying: “Copying scriptures” fits the stem and has the same form as “mending sandals.”
      waiting: “Waiting for the thaw” is longer, but it still fits after “spent the winter.”
    hints:
      - Find the opening words that all four items share.
      - Read each item after “spent the winter.”
    why: “They studied maps” is a full clause among “-ing” phrases. It should be “studying maps.”
exercises:
  - id: e1
    type: fill_in_the_blank
    ask: Choose the parallel wording.
    fill: The ambassador answered briefly, coldly, and {*evasively|evasive|with evasion|was evasive}.
    wrong:
      evasive: “Evasive” is an adjective, so it cannot tell how he answered.
      with evasion: “With evasion” is a phrase, while the other items are single words.
      was evasive: “Was evasive” adds a new verb to a list of words that describe “answered.”
    hint: Work out what part of speech “briefly” and “coldly” are, and match it.
    why: “Evasively” is an adverb, like “briefly” and “coldly,” so all three tell how the ambassador answered.
  - id: e2
    type: dynamic_selection
    ask: Which choice keeps the list parallel?
    text: The treaty required the city to disarm, to pay tribute, and ___.
    right: to free its captives
    wrong:
      freeing all its captives: “Freeing” is an “-ing” form, which does not match “to disarm” and “to pay.”
      free its captives: The second item repeats its opening word, so the third cannot drop it.
      that captives go free: This is a clause with its own subject, unlike the other two items.
    hint: Compare how the first and second items begin, and carry the pattern through.
    why: “To free its captives” matches “to disarm” and “to pay tribute.” Once “to” is repeated, every item needs it.
  - id: e3
    type: text_drag_and_sort
    ask: Sort the lists.
    groups:
      Parallel:
        - proud, rash, and generous
        - by land, by sea, and by air
      Faulty:
        - to plan, to build, and ruling
        - brave, loyal, and a poet
    hint: Name the form of each item, such as adjective, noun, or phrase. Are all three in a list the same?
    why: “Proud, rash, and generous” are all adjectives, and the “by” phrases all match. “Ruling” breaks a list of infinitives, and “a poet” breaks a list of adjectives.
  - id: e4
    type: clickable_text
    ask: Choose the one verb whose form breaks the series.
    pick: By dawn the rebels had {seized} the bridge, {cut} the wires, {*took} the armory, and {hidden} the boats.
    wrong:
      seized: “Had seized” is correct, so this verb fits the series.
      cut: “Cut” keeps the same form after “had,” so it fits.
      hidden: “Had hidden” is correct, so this verb fits the series.
    hint: All four verbs share one helping verb. Say “had” before each, and listen.
    why: “Took” should be “taken,” because every verb in the series follows “had.”
  - id: e5
    type: selection
    ask: Which sentence is parallel?
    right: The novel explores how rumors start, why they spread, and whom they harm.
    wrong:
      The novel explores how rumors start, their spread, and whom they harm most.: “Their spread” is a noun phrase stuck between two clauses.
      The novel explores the start of rumors, why they spread, and their victims.: “Why they spread” is a clause stuck between two noun phrases.
      The novel explores starting rumors, to spread them, and the harm they do.: “Starting,” “to spread,” and “the harm” are three different forms.
    hint: Split each list into its three items, and check whether all are built the same way.
    why: “How rumors start,” “why they spread,” and “whom they harm” are all clauses that open with a question word.
  - id: e6
    type: text_drag_drop
    ask: Complete the series.
    fill: The scribe’s duties were recording harvests, {*drafting} letters, and {*settling} disputes over land.
    wrong:
      drafted: A past form does not match “recording.”
      to settle: An infinitive does not match “recording.”
    hint: Match the form of “recording,” and then ask what a scribe would do with letters and with disputes.
    why: “Drafting” and “settling” match the “-ing” form of “recording.” A scribe drafts letters and settles disputes.
  - id: e7
    type: dynamic_selection
    ask: Which choice keeps the list parallel?
    text: The prophet warned that the wells would fail, that the herds would die, and ___.
    right: that the king would flee
    wrong:
      of the king’s coming flight: This is a phrase with no verb, while the other warnings are clauses.
      the king fleeing: “Fleeing” is not a complete verb like “would fail” and “would die.”
      for the king to flee: “To flee” is an infinitive, which does not match “would fail” and “would die.”
    hint: Compare the first two warnings. Notice how each begins and what kind of verb it has.
    why: “That the king would flee” matches the other warnings, since each has “that,” a subject, and a verb with “would.”
  - id: e8
    type: markdown_clickable_text
    ask: Choose the item that breaks the pattern.
    pick: A good interpreter {listens closely}, {speaks plainly}, {admits doubt}, and {*discretion is essential}.
    wrong:
      listens: “A good interpreter listens closely” reads correctly.
      speaks: “Speaks plainly” is a verb phrase that fits the subject.
      admits: “Admits doubt” ends in a noun, but it is still a verb phrase that fits the subject.
    hint: Read each item directly after “A good interpreter.”
    why: “Discretion is essential” has its own subject, so it cannot follow “A good interpreter.” A verb phrase such as “keeps secrets” would fit.
  - id: e9
    type: table_with_dropdown
    ask: Judge each series.
    columns:
      - Sentence
      - Verdict
    choices:
      - Parallel
      - Faulty
    rows:
      She traded in Cairo, Aden, and Goa.: Parallel
      She traded in Cairo, in Aden, and Goa.: Faulty
      She traded in Cairo, in Aden, and in Goa.: Parallel
    hint: In each sentence, count how many of the three places have their own “in.”
    why: “In” may come once for the whole list or before every item. The sentence that uses it for Cairo and Aden but not Goa is faulty.
  - id: e10
    type: dynamic_selection
    ask: Which choice keeps the list parallel?
    text: The council was accused of ignoring the flood, concealing the damage, and ___.
    right: blaming the victims
    wrong:
      the victims were blamed: “Accused of the victims were blamed” fails, because a clause cannot follow “of.”
      it blamed the victims: This brings in a new subject, “it,” which the other items do not have.
      blamed the victims: “Accused of blamed the victims” does not make sense.
    hint: Read each choice after “accused of.”
    why: “Blaming the victims” matches “ignoring” and “concealing,” and all three can follow “accused of.”
  - id: e11
    type: fill_in_the_blank
    ask: Choose the wording that lets every item connect with “the old laws.”
    fill: The young queen was curious about, {*respectful of|respectful|respecting|respectfully}, and bound by the old laws.
    wrong:
      respectful: “Respectful the old laws” is missing a linking word.
      respecting: “Respecting” is an “-ing” verb, which does not match “curious about” and “bound by.”
      respectfully: “Was respectfully the old laws” makes no sense.
    hint: Read each choice between “The young queen was” and “the old laws,” and compare it with the other two items.
    why: “Respectful of” matches “curious about” and “bound by.” Each has the preposition that it needs to reach “the old laws.”
  - id: e12
    type: multi_selection
    ask: Choose the three parallel sentences.
    right:
      - He came as a guest, stayed as a friend, and left as a son.
      - What she saw, what she heard, and what she guessed filled a book.
      - The road was steep, the mule lame, and the guide lost.
    wrong:
      The inn was cheap, clean, and had a view.: “Was” leads into the list, and “was had a view” makes no sense.
      They asked for water, for shade, and to rest.: “To rest” is an infinitive after two “for” phrases.
    hint: Check that all three items in each list are built alike. A repeated verb may be left out if it is understood.
    why: One sentence repeats a verb with “as,” one repeats “what she,” and one repeats a noun and adjective with “was” understood.
  - id: e13
    type: selection
    ask: Which revision repairs the sentence?
    text: The manuscript is fragile, incomplete, and has no title.
    right: The manuscript is fragile and incomplete and has no title.
    wrong:
      The manuscript is fragile, is incomplete, and without a title.: “Is” is repeated for the second item but missing from the third.
      The manuscript is fragile, incomplete, and it has no title.: “It has no title” is a full clause at the end of a list of adjectives.
      The manuscript is fragile, incomplete, and lacks a title.: The list follows “is,” and “is lacks a title” makes no sense.
    hint: Read each item after “The manuscript is.” If one cannot follow, it may not belong in that list at all.
    why: “Is fragile and incomplete and has no title” makes two matching pairs. One “and” joins the adjectives, and the other joins the verbs “is” and “has.”
  - id: e14
    type: selection
    ask: Which sentence is parallel?
    right: Exile taught her not only to observe but also to wait.
    wrong:
      Exile not only taught her to observe but also to wait.: “Not only” is followed by the verb “taught,” but “but also” by the infinitive “to wait.”
      Exile taught her not only observation but also to wait.: This pairs the noun “observation” with the infinitive “to wait.”
      Exile taught not only her to observe but also waiting.: This pairs the pronoun “her” with the “-ing” word “waiting.”
    hint: Compare the words right after “not only” with the words right after “but also.”
    why: “Not only to observe but also to wait” is parallel, because each half of the connector is followed by an infinitive.
