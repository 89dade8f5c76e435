id: g2-irregular-past
name: Use sat, hid, told and other past verbs
strand: language
chapter: Nouns, Verbs and More
order: 12
standards:
  - L.2.1.d
demo:
  - tell: Many verbs add **ed** for the past. Some change instead.
    show: |-
      jump → jumped
      sit → **sat**
  - tell: Learn these by heart.
    show: hide → hid, tell → told, go → went
  - tell: Time words show when you need the past.
    show: Yesterday I (run) home.
    reveal:
      What is the past form?: Ran.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Choose the past verb.
    text: Yesterday the cat ___ under my bed.
    right: hid
    wrong:
      hided: Hide does not take -ed.
      hides: That is for now.
    hints:
      - It already happened.
      - Hide gets shorter.
    why: The past of hide is hid.
  - id: a2
    type: dynamic_selection
    ask: Choose the past verb.
    text: Last week we ___ to the zoo.
    right: went
    wrong:
      goed: Go does not take -ed.
      go: That is for now.
    hints:
      - It already happened.
      - Go changes completely.
    why: The past of go is went.
exercises:
  - id: e1
    type: dynamic_selection
    ask: Choose the past verb.
    text: I ___ a plum an hour ago.
    right: ate
    wrong:
      eated: Eat does not take -ed.
      eat: That is for now.
    hint: It rhymes with late.
    why: The past of eat is ate.
  - id: e2
    type: pairing
    ask: Match each verb to its past.
    pairs:
      sit: sat
      see: saw
      say: said
      sing: sang
    hint: Say “Yesterday I…”
    why: Each verb changes its vowel sound.
  - id: e3
    type: clickable_text
    ask: Tap the past verb.
    pick: Yuki {*drew} a map of her street.
    hint: What did she do?
    why: Drew is the past of draw.
  - id: e4
    type: fill_in_the_blank
    ask: Choose the past verb.
    fill: The pitcher {*threw|throwed|throws} the ball.
    wrong:
      throwed: Throw does not take -ed.
      throws: That is for now.
    hint: It changes like grow.
    why: The past of throw is threw.
  - id: e5
    type: text_drag_and_sort
    ask: Sort the verbs.
    groups:
      Now:
        - swim
        - ride
        - take
      Past:
        - swam
        - rode
        - took
    hint: Try “yesterday” with each.
    why: Swam, rode and took are past.
  - id: e6
    type: text_drag_drop
    ask: Fill the gap.
    fill: Last night Gran {*told} me a riddle.
    wrong:
      telled: Tell does not take -ed.
      tells: That is for now.
    hint: It changes like sell.
    why: The past of tell is told.
  - id: e7
    type: dynamic_selection
    ask: Choose the past verb.
    text: Papa ___ a fish on Sunday.
    right: caught
    wrong:
      catched: Catch does not take -ed.
      catch: That is for now.
    hint: It changes like teach.
    why: The past of catch is caught.
  - id: e8
    type: clickable_text
    ask: Tap the verb that is wrong.
    pick: I slipped and {*falled} when I jumped.
    hint: One should not end in ed.
    why: The past of fall is fell.
  - id: e9
    type: fill_in_the_blank
    ask: Type the past of **make**.
    fill: We {=made} muffins.
    hint: Change one letter.
    why: Make becomes made.
  - id: e10
    type: multi_selection
    ask: Choose three correct past verbs.
    right:
      - slept
      - found
      - gave
    wrong:
      runned: Run does not take -ed.
      comed: Come does not take -ed.
    hint: Say each after “I.”
    why: Slept, found and gave are correct.
  - id: e11
    type: dynamic_selection
    ask: Choose the past verb.
    text: Ali ___ his pet snail to school.
    right: brought
    wrong:
      brang: Bring does not change like sing.
      bringed: Bring does not take -ed.
    hint: It changes like think.
    why: The past of bring is brought.
  - id: e12
    type: fill_in_the_blank
    ask: Type the past of **fly**.
    fill: The geese {=flew} south.
    hint: It rhymes with new.
    why: Fly becomes flew.
  - id: e13
    type: selection
    ask: Which sentence is right?
    right: She woke up and stood.
    wrong:
      She waked up and standed.: Stand does not take -ed.
      She woke up and stoods.: A past verb takes no s.
    hint: Check both verbs.
    why: Woke and stood are past forms.
  - id: e14
    type: markdown_clickable_text
    ask: Tap the sentence with a mistake.
    pick: '{We dug a hole.} {*We putted a seed in it.} {A bean grew.}'
    wrong:
      We dug: Dug is the past of dig.
      A bean: Grew is the past of grow.
    hint: One verb should not change at all.
    why: The past of put is put.
allow: [Yuki, falled]
