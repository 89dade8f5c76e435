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
      being tactful: A gerund phrase breaks the run of nouns.
      she had tact: A clause cannot follow “for” here.
      how tactful she was: This is a clause among nouns.
    hints:
      - Look at the first two items.
      - Each is “her” plus a noun.
    why: “Her tact” repeats the pattern.
  - id: a2
    type: markdown_clickable_text
    ask: Choose the item that breaks the pattern.
    pick: The pilgrims spent the winter {mending sandals}, {copying scriptures}, {*they studied maps}, and {waiting for the thaw}.
    wrong:
      mending: This reads smoothly after “spent the winter.”
      copying: This reads smoothly after “spent the winter.”
      waiting: This reads smoothly after “spent the winter.”
    hints:
      - Find the shared stem.
      - Read each item after “spent the winter.”
    why: The clause should be “studying maps.”
exercises:
  - id: e1
    type: fill_in_the_blank
    ask: Choose the parallel wording.
    fill: The ambassador answered briefly, coldly, and {*evasively|evasive|with evasion|was evasive}.
    wrong:
      evasive: An adjective cannot modify “answered.”
      with evasion: A phrase breaks the run of single words.
      was evasive: This adds a verb to a list of modifiers.
    hint: Name the part of speech of “coldly.”
    why: All three items should be adverbs.
  - id: e2
    type: dynamic_selection
    ask: Which choice keeps the list parallel?
    text: The treaty required the city to disarm, to pay tribute, and ___.
    right: to free its captives
    wrong:
      freeing all its captives: The other items are infinitives.
      free its captives: Once repeated, “to” must precede every item.
      that captives go free: This is a clause.
    hint: Notice how the second item begins.
    why: Each item starts with “to.”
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
    hint: Label each item’s form.
    why: The faulty lists mix infinitives with a gerund and adjectives with a noun.
  - id: e4
    type: clickable_text
    ask: Choose the one verb whose form breaks the series.
    pick: By dawn the rebels had {seized} the bridge, {cut} the wires, {*took} the armory, and {hidden} the boats.
    wrong:
      seized: This form can follow “had.”
      cut: This form can follow “had.”
      hidden: This form can follow “had.”
    hint: Put “had” before each verb.
    why: The series needs “taken.”
  - id: e5
    type: selection
    ask: Which sentence is parallel?
    right: The novel explores how rumors start, why they spread, and whom they harm.
    wrong:
      The novel explores how rumors start, their spread, and whom they harm most.: A noun phrase interrupts two clauses.
      The novel explores the start of rumors, why they spread, and their victims.: A clause interrupts two noun phrases.
      The novel explores starting rumors, to spread them, and the harm they do.: Three forms are mixed.
    hint: Look for three items built alike.
    why: “How,” “why,” and “whom” each open a clause.
  - id: e6
    type: text_drag_drop
    ask: Complete the series.
    fill: The scribe’s duties were recording harvests, {*drafting} letters, and {*settling} disputes over land.
    wrong:
      drafted: A past form does not match “recording.”
      to settle: An infinitive does not match “recording.”
    hint: Match the first duty, then check the sense.
    why: One drafts letters and settles disputes; both verbs need “-ing.”
  - id: e7
    type: dynamic_selection
    ask: Which choice keeps the list parallel?
    text: The prophet warned that the wells would fail, that the herds would die, and ___.
    right: that the king would flee
    wrong:
      of the king’s coming flight: This is a phrase among clauses.
      the king fleeing: This has no complete verb.
      for the king to flee: This uses an infinitive.
    hint: Each warning has a subject and verb.
    why: A third “that” clause completes the series.
  - id: e8
    type: markdown_clickable_text
    ask: Choose the item that breaks the pattern.
    pick: A good interpreter {listens closely}, {speaks plainly}, {admits doubt}, and {*discretion is essential}.
    wrong:
      listens: This tells what the interpreter does.
      speaks: This tells what the interpreter does.
      admits: This tells what the interpreter does.
    hint: Which item has its own subject?
    why: The last should be a verb phrase, such as “keeps secrets.”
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
    hint: Track the preposition.
    why: “In” must come once or all three times.
  - id: e10
    type: dynamic_selection
    ask: Which choice keeps the list parallel?
    text: The council was accused of ignoring the flood, concealing the damage, and ___.
    right: blaming the victims
    wrong:
      the victims were blamed: A clause cannot follow “of.”
      it blamed the victims: This adds a new subject.
      blamed the victims: This does not fit after “accused of.”
    hint: Read each choice after “accused of.”
    why: The charges are all gerund phrases.
  - id: e11
    type: fill_in_the_blank
    ask: Choose the wording that lets every item connect with “the old laws.”
    fill: The young queen was curious about, {*respectful of|respectful|respecting|respectfully}, and bound by the old laws.
    wrong:
      respectful: This cannot lead straight into “the old laws.”
      respecting: This lacks the two-word pattern of the others.
      respectfully: An adverb cannot take an object.
    hint: Each item needs its own link to the noun.
    why: “Respectful of” matches “curious about” and “bound by.”
  - id: e12
    type: multi_selection
    ask: Choose the three parallel sentences.
    right:
      - He came as a guest, stayed as a friend, and left as a son.
      - What she saw, what she heard, and what she guessed filled a book.
      - The road was steep, the mule lame, and the guide lost.
    wrong:
      The inn was cheap, clean, and had a view.: “Was had a view” fails.
      They asked for water, for shade, and to rest.: An infinitive breaks the series.
    hint: An understood verb can be omitted without harming the pattern.
    why: The sound sentences repeat one structure three times.
  - id: e13
    type: selection
    ask: Which revision repairs the sentence?
    text: The manuscript is fragile, incomplete, and has no title.
    right: The manuscript is fragile and incomplete and has no title.
    wrong:
      The manuscript is fragile, is incomplete, and without a title.: The last item lacks the repeated verb.
      The manuscript is fragile, incomplete, and it has no title.: A clause ends a list of adjectives.
      The manuscript is fragile, incomplete, and lacks a title.: “Is lacks” still fails.
    hint: There may be two pairs rather than one trio.
    why: One “and” joins the adjectives; the other joins the verbs.
  - id: e14
    type: selection
    ask: Which sentence is parallel?
    right: Exile taught her not only to observe but also to wait.
    wrong:
      Exile not only taught her to observe but also to wait.: “Taught” is paired with “to wait.”
      Exile taught her not only observation but also to wait.: A noun is paired with an infinitive.
      Exile taught not only her to observe but also waiting.: A pronoun is paired with a gerund.
    hint: Compare what follows each half of the connector.
    why: Both halves introduce infinitives.
