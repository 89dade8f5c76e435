id: g6-roots
name: Use roots such as aud, bene and chron
strand: language
chapter: Word Knowledge
order: 19
standards:
  - L.6.4.b
demo:
  - tell: Greek and Latin roots carry meaning from word to word.
    show: |
      aud = hear; vis = see; cred = believe; scrib = write
      bene = good; mal = bad; chron = time; path = feeling
  - tell: Split an unfamiliar word, and add up its parts.
    show: in + aud + ible
    reveal:
      What does it mean?: The parts give “not able to be heard.”
  - tell: Then check the context, since shared letters do not always mean a shared root.
    show: “Malfunction” contains *mal*, but “mallet” does not use that root.
assisted:
  - id: a1
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: Her whisper was barely **audible**.
    right: able to be heard
    wrong:
      able to be trusted: That meaning uses “cred.”
      able to be seen: That meaning uses “vis.”
      able to be written: That meaning uses “scrib.”
    hints:
      - Find the root before “-ible.”
      - Think of “audio.”
    why: “Aud” means hear, so the whisper could barely be heard.
  - id: a2
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: A **benefactor** visited the school.
    right: one who gives help
    wrong:
      one who keeps time: Time is “chron.”
      one who does harm: Harm is “mal.”
      one who writes reports: Writing is “scrib.”
    hints:
      - Look at the first four letters.
      - Think of “benefit.”
    why: “Bene” means good, so a benefactor does good for others.
exercises:
  - id: e1
    type: pairing
    ask: Match each root with its meaning.
    pairs:
      cred: believe
      chron: time
      path: feeling
      scrib: write
    hint: Think of a familiar word with each root.
    why: “Credit,” “chronic,” “sympathy,” and “scribble” all show their roots’ meanings.
  - id: e2
    type: text_drag_drop_small
    ask: Add the root that completes the word.
    fill: The jeweler will in{*scrib}e your name inside the ring.
    wrong:
      aud: This root concerns hearing.
      chron: This root concerns time.
    hint: Ask what is being done with the name.
    why: To **inscribe** is to write in or on something.
  - id: e3
    type: dynamic_selection
    ask: Which word fits?
    text: A timeline lists events in ___ order.
    right: chronological
    wrong:
      pathological: “Path” concerns feeling or disease.
      audiovisual: These roots concern hearing and sight.
      beneficial: “Bene” means good.
    hint: Decide what a timeline is based on.
    why: “Chron” means time, so **chronological** order is time order.
  - id: e4
    type: text_drag_and_sort
    ask: Sort the words by what their roots suggest.
    groups:
      Good:
        - benevolent
        - benediction
      Bad:
        - malice
        - malady
      Seeing:
        - vista
        - envision
    hint: Find the root inside each word.
    why: “Bene” means good, “mal” means bad, and “vis” means see.
  - id: e5
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: The reporter needed a **credible** source.
    right: believable
    wrong:
      well-known: The root is not about fame.
      talkative: The root is not about speech.
      sympathetic: Feeling is “path.”
    hint: Think about “incredible.”
    why: “Cred” means believe, so a credible source can be believed.
  - id: e6
    type: text_drag_drop_small
    ask: Add the root that completes the word.
    fill: Years of poor diet left the dog {*mal}nourished.
    wrong:
      bene: This would suggest good feeding.
      vis: This concerns sight.
    hint: Decide whether the feeding was good.
    why: “Mal” means badly, so **malnourished** means badly fed.
  - id: e7
    type: clickable_text
    ask: Choose the word whose root means “feeling.”
    pick: The visitor’s {*empathy} was a benefit to the whole audience.
    hint: Several words have roots, so translate each one.
    why: '**Empathy** contains “path” and means sharing another’s feelings.'
  - id: e8
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: The prefix “a-” can mean “without.” The voters’ **apathy** worried the mayor.
    right: lack of interest
    wrong:
      lack of time: Time is “chron.”
      lack of trust: Belief is “cred.”
      lack of information: The root is not about knowing.
    hint: Add the prefix to the root’s meaning.
    why: “Apathy” is being without feeling or concern.
  - id: e9
    type: text_drag_drop
    ask: Complete the sentence.
    fill: A clerk will {*transcribe} the speech onto paper so that we can check its claims and judge its {*credibility}.
    wrong:
      visibility: Claims are not judged by how easily they are seen.
      audition: This is a tryout.
    hint: One gap involves writing, and one involves belief.
    why: “Scrib” gives **transcribe**, and “cred” gives **credibility**.
  - id: e10
    type: multi_selection
    ask: Choose the three words in which “mal” means bad.
    right:
      - malpractice
      - maltreat
      - malformed
    wrong:
      mallard: This is simply a kind of duck.
      mammal: These letters are not the root.
    hint: See whether “bad” helps define the word.
    why: The three words mean bad practice, treat badly, and badly formed.
  - id: e11
    type: selection
    ask: Which is an **anachronism** in a film about ancient Rome?
    right: a soldier wearing a wristwatch
    wrong:
      a senator forgetting his speech: This could happen in any age.
      a merchant cheating a customer: Dishonesty is unrelated to the root.
      a crowd too loud to hear over: Hearing is “aud.”
    hint: Find the root in the middle.
    why: “Chron” means time, and an anachronism belongs to the wrong time.
  - id: e12
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: The swindler looked for **credulous** people.
    right: too quick to believe
    wrong:
      too slow to forgive: The root is not about forgiving.
      too rich to worry: The root is not about wealth.
      too proud to listen well: Hearing is “aud.”
    hint: Combine the root with what a swindler needs.
    why: Credulous people believe things too easily.
  - id: e13
    type: table_with_dropdown
    ask: The root “vol” means wish, and “dict” means speak. Define each word.
    columns:
      - Word
      - Meaning
    choices:
      - a blessing
      - a curse
      - wishing good
      - wishing harm
    rows:
      malevolent: wishing harm
      benevolent: wishing good
      malediction: a curse
      benediction: a blessing
    hint: Translate both parts of each word.
    why: “Mal” or “bene” makes each wish or speech bad or good.
  - id: e14
    type: selection
    ask: “Circum” means around. What did **circumscribe** first mean?
    right: to draw a line around
    wrong:
      to take a look around: Looking needs “vis” or “spec.”
      to carry a load around: Carrying needs “port.”
      to spread a rumor around: Speaking needs “dict.”
    hint: Translate the second part.
    why: “Scrib” means write, so the word meant to write or draw around something.
allow: [bene, chron, scrib, ible, Bene, Chron, Scrib, Circum]
