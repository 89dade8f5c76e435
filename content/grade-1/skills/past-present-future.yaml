id: g1-past-present-future
name: Tell about yesterday, today and tomorrow
strand: language
chapter: Words with Jobs
order: 21
standards: [L.1.1.e]
demo:
  - tell: Verbs tell when. This one tells about now, the **present**.
    show: Today I **walk**.
    picture: <person-walking>
  - tell: If it already happened, it is in the **past**. Add E and D.
    show: Yesterday I **walked**.
  - tell: If it has not happened yet, it is in the **future**. Use **will**.
    show: Tomorrow I **will walk**.
    reveal:
      How do you say “I jump” for yesterday?: I jumped.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which verb fits?
    text: Yesterday we ___ a cake.
    picture: <birthday-cake>
    right: baked
    wrong:
      will bake: That has not happened yet.
      bake: That tells about now.
    hints:
      - Yesterday is over.
      - Look for the ending that shows the past.
    why: It already happened, so we **baked** it.
  - id: a2
    type: selection
    ask: When does this happen?
    text: I will feed the fish.
    picture: <tropical-fish>
    right: later
    wrong:
      yesterday: Then it would be done already.
      last week: That time is over.
    hints:
      - Find the word “will.”
      - Has the fish been fed yet?
    why: “Will” shows that it happens **later**.
exercises:
  - id: e1
    type: dynamic_selection
    ask: Which verb fits?
    text: Last night it ___.
    picture: <cloud-with-rain>
    right: rained
    wrong:
      will rain: That is for a time still to come.
      rains: That tells about now.
    hint: Last night is over. Which verb has the ending for the past?
    why: Last night is in the past, so we add E and D. It **rained**.
  - id: e2
    type: dynamic_selection
    ask: Which verb fits?
    text: Tomorrow I ___ Grandma.
    picture: <old-woman>
    right: will visit
    wrong:
      visited: That already happened.
      was visiting: That tells about a time that is over.
    hint: Tomorrow has not come yet. Which verb tells about a time still to come?
    why: Tomorrow is in the future, so we use “will.” I **will visit** Grandma.
  - id: e3
    type: selection
    ask: Which one already happened?
    right: The pig rolled.
    wrong:
      The pig will roll.: That has not happened yet.
      The pig rolls.: That happens now.
    hint: Listen to the end of each verb.
    why: “The pig **rolled**” already happened. The E and D at the end show the past.
  - id: e4
    type: text_drag_drop_small
    ask: Add the ending that tells about the past.
    picture: <soccer-ball>
    fill: Last week, Zara kick{*ed} a goal.
    wrong:
      s: That ending tells about now.
      ing: “Kicking” needs a helper word, like “was.”
    hint: Last week is over. Use the same ending as in “jumped.”
    why: Last week is in the past, so we add E and D to make **kicked**.
  - id: e5
    type: selection
    ask: Which one is happening now?
    right: Eli is painting.
    wrong:
      Eli painted.: “Painted” means that Eli is already done.
      Eli will paint.: “Will paint” means that Eli has not started.
    hint: Which Eli has a wet brush in his hand?
    why: '**Is painting** tells about right now.'
  - id: e6
    type: clickable_text
    ask: Tap the word that shows it has not happened yet.
    pick: The {seed} {*will} {grow}.
    picture: <seedling>
    wrong:
      seed: That names a thing.
      grow: That tells the action, but not when.
    hint: Look for a small helper word.
    why: '**Will** shows the future. The seed has not grown yet.'
  - id: e7
    type: dynamic_selection
    ask: Which time fits?
    text: ___, we planted beans.
    right: Last spring
    wrong:
      Next week: Next week has not come yet, but the beans are already planted.
      Tomorrow: Tomorrow is in the future, but “planted” tells about the past.
    hint: Look at the ending on “planted.” Is that time over, or still to come?
    why: “Planted” is in the past, and so is **last spring**.
  - id: e8
    type: fill_in_the_blank
    ask: Pick the verb that fits.
    fill: Next year, I {*will be|was|were} seven.
    wrong:
      was: “Was” tells about the past, but next year has not come yet.
      were: That is for the past, too.
    hint: Has next year come yet?
    why: Next year is the future, so use **will be**.
  - id: e9
    type: pairing
    ask: Match each time to its sentence.
    pairs:
      Yesterday: I skated.
      Right now: I am skating.
      Tomorrow: I will skate.
    hint: Find the one that is already done.
    why: “Skated” is past, “am skating” is now, and “will skate” is future.
  - id: e10
    type: clickable_text
    ask: Tap the verb that tells about the past.
    pick: I {*crawled} as a baby, but now I {walk} and {run}.
    wrong:
      walk: That is what I do now.
      run: That also tells about now.
    hint: What did I do when I was little?
    why: '**Crawled** ends with E and D, so it tells about the past.'
  - id: e11
    type: text_drag_and_sort
    ask: Sort the verbs.
    groups:
      Past: [washed, called]
      Present: [looks, claps]
      Future: [will help, will sing]
    hint: Look at the endings, and look for a helper word.
    why: “Washed” and “called” are past. “Looks” and “claps” are present. “Will” shows the future.
  - id: e12
    type: fill_in_the_blank
    ask: Type the word “play” so that it tells about the past.
    fill: Yesterday we {=played} tag.
    hint: Think how “jump” turns into “jumped.” Do the same to “play.”
    why: Yesterday is in the past, so add E and D to make **played**.
  - id: e13
    type: markdown_clickable_text
    ask: This all happened yesterday. Tap the sentence that needs fixing.
    pick: '{We hiked to a lake.} {*We will cook lunch there.} {Then we walked home.}'
    wrong:
      We hiked: “Hiked” is right for yesterday.
      Then we: “Walked” is right for yesterday.
    hint: Which one sounds as if it has not happened yet?
    why: “Will cook” tells about the future. For yesterday, say, “We **cooked** lunch there.”
  - id: e14
    type: text_drag_drop
    ask: Fill both gaps.
    picture: <snowman>
    fill: Last night it {*snowed}. Tomorrow it {*will snow} again.
    wrong:
      snowing: “Snowing” needs a helper word, like “is.”
    hint: Find the time words in each sentence.
    why: Last night is past, so it **snowed**. Tomorrow is the future, so it **will snow**.
allow: [ing]
