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
    why: “Aud” means hear, so **audible** means able to be heard.
  - id: a2
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: A **benefactor** visited the school.
    right: one who gives help
    wrong:
      one who keeps time: A word about time would have the root “chron.”
      one who does harm: A word about doing harm would begin with “mal.”
      one who writes reports: A word about writing would have the root “scrib.”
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
    hint: Think of “incredible,” “chronological,” “sympathy,” and “scribble.” What is each word about?
    why: “Cred” means believe, as in “incredible,” and “chron” means time, as in “chronological.” “Path” means feeling, as in “sympathy,” and “scrib” means write, as in “scribble.”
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
      beneficial: “Beneficial” means helpful, from “bene,” and it does not name an order.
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
      well-known: A source can be well known and still be wrong, and “cred” is not about fame.
      talkative: “Cred” has nothing to do with how much someone talks.
      sympathetic: A word about feeling would have the root “path.”
    hint: Think about what you mean when you call a story “incredible.”
    why: “Cred” means believe, so a credible source can be believed.
  - id: e6
    type: text_drag_drop_small
    ask: Add the root that completes the word.
    fill: Years of poor diet left the dog {*mal}nourished.
    wrong:
      bene: This would suggest good feeding.
      vis: “Vis” means see, which has nothing to do with diet.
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
      lack of time: A word about time would have the root “chron.”
      lack of trust: A word about trust would have the root “cred.”
      lack of information: The root is not about knowing.
    hint: The root is the same one as in “sympathy.” Add “without” to its meaning.
    why: “A-” means without and “path” means feeling, so **apathy** is a lack of feeling or interest.
  - id: e9
    type: text_drag_drop
    ask: Complete the sentence.
    fill: A clerk will {*transcribe} the speech onto paper so that we can check its claims and judge its {*credibility}.
    wrong:
      visibility: Claims are not judged by how easily they are seen.
      audition: An audition is a tryout, from “aud,” meaning hear, and it fits neither gap.
    hint: One gap involves writing, and one involves belief.
    why: To **transcribe** is to write something out (“scrib” means write). **Credibility** is how believable something is (“cred” means believe).
  - id: e10
    type: multi_selection
    ask: Choose the three words in which “mal” means bad.
    right:
      - malpractice
      - maltreat
      - malformed
    wrong:
      mallard: This is simply a kind of duck.
      mammal: A mammal is not a bad anything; the letters “mal” are there by chance.
    hint: See whether “bad” helps define the word.
    why: “Malpractice” is bad practice, “maltreat” means to treat badly, and “malformed” means badly formed.
  - id: e11
    type: selection
    ask: Which is an **anachronism** in a film about ancient Rome?
    right: a soldier wearing a wristwatch
    wrong:
      a senator forgetting his speech: Forgetting a speech could happen in any age, including ancient Rome.
      a merchant cheating a customer: Cheating is wrong, but it could have happened in ancient Rome.
      a crowd too loud to hear over: Ancient Rome had loud crowds too, so nothing is out of place.
    hint: Find the root in the middle.
    why: “Chron” means time, so an anachronism is something in the wrong time. Ancient Romans had no wristwatches.
  - id: e12
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: The swindler looked for **credulous** people.
    right: too quick to believe
    wrong:
      too slow to forgive: The root is not about forgiving.
      too rich to worry: The root is not about wealth.
      too proud to listen well: A word about listening would have the root “aud.”
    hint: Combine the root with what a swindler needs.
    why: “Cred” means believe, so **credulous** people are too quick to believe. That makes them easy for a swindler to trick.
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
    why: “Bene” means good, so “benevolent” is wishing good and a benediction is a blessing. “Mal” means bad, so “malevolent” is wishing harm and a malediction is a curse.
  - id: e14
    type: selection
    ask: “Circum” means around. What did **circumscribe** first mean?
    right: to draw a line around
    wrong:
      to take a look around: Looking needs “vis” or “spec.”
      to carry a load around: Carrying needs “port.”
      to spread a rumor around: Speaking needs “dict.”
    hint: The second part of the word is also in “scribble” and “inscribe.” What does it mean?
    why: “Scrib” means write, so the word meant to write or draw around something.
allow: [bene, chron, scrib, ible, Bene, Chron, Scrib, Circum]
