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
      hided: “Hide” does not add ed. It changes in another way.
      hides: “Hides” tells about now, but this happened yesterday.
    hints:
      - “Yesterday” shows that it already happened.
      - “Hide” does not add ed. It changes its vowel sound.
    why: “Yesterday” needs the past. Today cats hide, but yesterday the cat hid.
  - id: a2
    type: dynamic_selection
    ask: Choose the past verb.
    text: Last week we ___ to the zoo.
    right: went
    wrong:
      goed: “Go” does not add ed. It turns into a new word.
      go: “Go” tells about now, but this happened last week.
    hints:
      - “Last week” shows that it already happened.
      - “Go” turns into a whole new word in the past.
    why: “Last week” needs the past. Today we go, but last week we went.
exercises:
  - id: e1
    type: dynamic_selection
    ask: Choose the past verb.
    text: I ___ a plum an hour ago.
    right: ate
    wrong:
      eated: Many verbs add ed, but “eat” is not one of them.
      eat: “Eat” tells about now, but this happened an hour ago.
    hint: “An hour ago” is in the past. Say the sentence with each choice.
    why: “Eat” changes to “ate” in the past. It does not add ed.
  - id: e2
    type: pairing
    ask: Match each verb to its past.
    pairs:
      sit: sat
      see: saw
      say: said
      sing: sang
    hint: Say “Today I sit. Yesterday I…” and finish it. Try that with each verb.
    why: Sit becomes sat, see becomes saw, say becomes said, and sing becomes sang. None of them adds ed.
  - id: e3
    type: clickable_text
    ask: Tap the past verb.
    pick: Yuki {*drew} a map of her street.
    hint: A verb is an action word. What did Yuki do?
    why: “Drew” tells what Yuki did. It is the past of “draw.”
  - id: e4
    type: fill_in_the_blank
    ask: Choose the past verb.
    fill: The pitcher {*threw|throwed|throws} the ball.
    wrong:
      throwed: “Throw” does not add ed. Its vowel changes.
      throws: “Throws” tells about now, not the past.
    hint: Think how “grow” changes in the past. “Throw” works the same way.
    why: “Throw” changes to “threw” in the past, just as “grow” changes to “grew.”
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
    hint: Say each verb after “Yesterday I.” Does it sound right?
    why: Swam, rode and took tell about the past. Swim, ride and take tell about now.
  - id: e6
    type: text_drag_drop
    ask: Fill the gap.
    fill: Last night Gran {*told} me a riddle.
    wrong:
      telled: “Tell” does not add ed. Its vowel changes.
      tells: “Tells” is about now, but this happened last night.
    hint: This happened last night. “Tell” changes the way “sell” does.
    why: “Last night” needs the past, and the past of “tell” is “told.”
  - id: e7
    type: dynamic_selection
    ask: Choose the past verb.
    text: Papa ___ a fish on Sunday.
    right: caught
    wrong:
      catched: Many verbs add ed, but “catch” is not one of them.
      catch: “Catch” does not show that it already happened.
    hint: Think how “teach” changes in the past. “Catch” works the same way.
    why: “Catch” changes to “caught” in the past, just as “teach” changes to “taught.”
  - id: e8
    type: clickable_text
    ask: Tap the verb that is wrong.
    pick: I slipped and {*falled} when I jumped.
    hint: Three verbs end in ed. Which one should change its vowel instead?
    why: “Falled” is wrong. The past of “fall” is “fell.”
  - id: e9
    type: fill_in_the_blank
    ask: Type the past of **make**.
    fill: We {=made} muffins.
    hint: Say “Today we make. Yesterday we…” Only one letter changes.
    why: The past of “make” is “made.” The k changes to d.
  - id: e10
    type: multi_selection
    ask: Choose three correct past verbs.
    right:
      - slept
      - found
      - gave
    wrong:
      runned: “Run” does not add ed. We say “I ran.”
      comed: “Come” does not add ed. We say “I came.”
    hint: Say each word after “Yesterday I.” Watch for verbs that should not add ed.
    why: Slept, found and gave are right. They are the past of sleep, find and give.
  - id: e11
    type: dynamic_selection
    ask: Choose the past verb.
    text: Ali ___ his pet snail to school.
    right: brought
    wrong:
      brang: “Sing” becomes “sang,” but “bring” does not change that way.
      bringed: Many verbs add ed, but “bring” is not one of them.
    hint: Think how “think” changes in the past. “Bring” gets the same ending.
    why: “Bring” changes to “brought” in the past, just as “think” changes to “thought.”
  - id: e12
    type: fill_in_the_blank
    ask: Type the past of **fly**.
    fill: The geese {=flew} south.
    hint: “Fly” does not add ed. Its past rhymes with “new.”
    why: The past of “fly” is “flew.” The y changes to ew.
  - id: e13
    type: selection
    ask: Which sentence is right?
    right: She woke up and stood.
    wrong:
      She waked up and standed.: “Stand” does not add ed. It changes in another way.
      She woke up and stoods.: Look at the end of the last verb. A past verb does not add s.
    hint: Each sentence has two verbs. Check that both are real past verbs.
    why: The past of “wake” is “woke,” and the past of “stand” is “stood.”
  - id: e14
    type: markdown_clickable_text
    ask: Tap the sentence with a mistake.
    pick: '{We dug a hole.} {*We putted a seed in it.} {A bean grew.}'
    wrong:
      We dug: This sentence is right. “Dug” is the past of “dig.”
      A bean: This sentence is right. “Grew” is the past of “grow.”
    hint: Find the verb in each sentence. One of them should not change at all in the past.
    why: “Putted” is the mistake. “Put” stays the same in the past, so we say “We put a seed in it.”
allow: [Yuki, falled]
