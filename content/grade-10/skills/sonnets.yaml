id: g10-sonnets
name: Read the sonnet's argument and imagery
strand: reading
chapter: From Beowulf to Shakespeare
order: 8
standards:
  - RL.9-10.4
  - RL.9-10.5
demo:
  - tell: A sonnet is an argument in fourteen lines. The English form has three quatrains and a couplet; the Italian has an eight-line **octave** and a six-line **sestet**.
  - tell: A **conceit** is a comparison sustained through many details. Translate each one.
    show: |-
      My heart’s a house I’ve shuttered, room by room,
      And sheeted all the chairs against the dust.
    reveal:
      What are the shutters and sheets?: They are the speaker’s precautions against feeling.
  - tell: The **volta** is the turn in thought. Ask what it changes.
    show: |-
      Yet why, if no one’s coming through the gloom,
      Do I still oil the lock for fear of rust?
  - tell: 'Put the two halves together: the speaker claims to be finished with love, **but his care for the lock betrays hope**.'
assisted:
  - id: a1
    passage: g10-mapmaker-sonnet
    type: selection
    ask: What does the map stand for?
    right: The speaker’s early idea of his wife
    wrong:
      The couple’s plans to travel together: The journeys are figurative.
      The career that kept him from home: He has spent thirty years “ashore.”
      His wife’s memories of her youth: He is the one who draws it.
    hints:
      - Who is “you” in line 1?
      - Notice how quickly the drawing was made.
    why: He “drew” her in a day, forming a quick and flattering idea of her.
  - id: a2
    passage: g10-sonnet-to-sleep
    type: selection
    ask: What role does the speaker take in the octave?
    right: A lender demanding payment
    wrong:
      A borrower begging for time: The speaker says, “You owe me.”
      A judge passing a sentence: The speaker has no power over Sleep.
      A servant asking for leave: The speaker is not asking to go anywhere.
    hints:
      - Read the first three words.
      - Notice “figures” and “claim.”
    why: The speaker is a creditor to whom Sleep owes many nights.
exercises:
  - id: e1
    passage: g10-mapmaker-sonnet
    type: markdown_clickable_text
    ask: Choose the line where the argument turns.
    pick: |-
      {And not one rock on which a man might wreck}
      {I inked the borders, gilded every name}
      {*But thirty years ashore have spoiled my chart}
      {And weather I shall never understand}
    wrong:
      And not: This completes the first sketch.
      I inked: This continues his early confidence.
      And weather: This develops a change already made.
    hint: Find where early certainty first meets experience.
    why: Line 9 turns from the confident map to the marriage that disproved it.
  - id: e2
    passage: g10-sonnet-to-sleep
    type: selection
    ask: Why does the speaker mention the plowman and the cat?
    right: To complain that others get what the speaker is denied
    wrong:
      To blame their noises for keeping the whole house awake: They are cited for being “paid.”
      To admit that hard labor is what earns a rest: The cat does no labor.
      To paint a soothing picture of the night: The tone is aggrieved.
    hint: Line 5 begins with “While I.”
    why: Both receive their “wages” of sleep, which sharpens the speaker’s grievance.
  - id: e3
    passage: g10-mapmaker-sonnet
    type: pairing
    ask: Match each image with its meaning.
    pairs:
      A coast seen from the deck: A distant first impression
      A rose on untraveled ground: A pretty guess hiding ignorance
      A framed country: An opinion treated as final
      Rivers in place of sand: Unexpected depths of life
    hint: Turn each mapmaking act into a way of knowing a person.
    why: He glimpses, decorates what he does not know, fixes his view, and is later surprised.
  - id: e4
    passage: g10-mapmaker-sonnet
    type: selection
    ask: What is the tone of “And lectured on it, as a man who knows”?
    right: Self-mocking
    wrong:
      Quietly proud: The next lines show that he knew very little.
      Accusing: He finds no fault with his wife.
      Mournful: The pompous picture is comic.
    hint: The older man is describing the younger.
    why: He laughs at his former confidence.
  - id: e5
    passage: g10-sonnet-to-sleep
    type: selection
    ask: What changes at the volta?
    right: Concern for another displaces a grievance.
    wrong:
      A polite request hardens into an angry threat.: The poem moves toward pleading.
      A present trouble gives way to a memory.: The sestet happens “now.”
      Hope of rest gives way to despair.: Rest arrives in the end.
    hint: What does the speaker leave in line 10?
    why: The speaker abandons the “sums” and begs sleep for the child.
  - id: e6
    passage: g10-sonnet-to-sleep
    type: ordering
    ask: Order the steps of the poem’s argument.
    order:
      - A bill is presented.
      - Luckier sleepers are cited.
      - An interruption comes.
      - A claim is surrendered.
      - A gift arrives.
    hint: Track the language of money.
    why: The octave presses the claim; the sestet gives it up and receives sleep freely.
  - id: e7
    text: |-
      Grief was a lodger I could not evict,
      Who took the best chair and the morning sun;
      But he grows old, and I have grown less strict,
      And some nights we play cards till ten or one.
    type: selection
    ask: What does this conceit imply?
    right: The speaker has learned to live with sorrow.
    wrong:
      The speaker has finally driven sorrow away.: The lodger is still there.
      The speaker’s sorrow grows sharper with the years.: The lodger “grows old.”
      The speaker gambles in order to forget.: The card game is part of the comparison.
    hint: How does the relationship change in line 3?
    why: An unwelcome lodger has become a familiar companion.
  - id: e8
    passage: g10-sonnet-to-sleep
    type: selection
    ask: How does the sound of “And pace, and hum, and beg you” support its sense?
    right: Its short repeated units suggest walking a child to and fro.
    wrong:
      Its harsh consonants suggest the speaker’s mounting fury at Sleep.: The speaker is now soothing and pleading.
      Its broken meter suggests that the speaker has dozed off.: The beat is regular, and the speaker is awake.
      Its legal phrasing suggests a formal demand.: These are plain household verbs.
    hint: Say it aloud and picture the movement.
    why: The even, repeated phrases imitate pacing and rocking.
  - id: e9
    passage: g10-mapmaker-sonnet
    type: selection
    ask: How do the first two quatrains work together?
    right: The first makes a hasty sketch; the second treats it as finished truth.
    wrong:
      The first praises the wife; the second begins to list her faults.: The second adds gilding, not faults.
      The first recalls a voyage; the second mourns a shipwreck.: No wreck occurs.
      The first voices a doubt; the second puts it to rest.: The first has no doubts.
    hint: Compare “sketch” with “inked.”
    why: A quick impression hardens into a framed certainty, ready for the volta to upset.
  - id: e10
    passage: g10-sonnet-to-sleep
    type: selection
    ask: What paradox closes the poem?
    right: The speaker obtains rest by ceasing to demand it.
    wrong:
      The speaker is most awake while dreaming.: No dream is described.
      The child must lose sleep for the parent to gain it.: The child quiets first.
      The debt grows larger with each payment.: No installments are paid.
    hint: Compare “Strike out my claim” with the last line.
    why: Sleep refuses every “fee” but comes once the claim is given away.
  - id: e11
    text: |-
      *For twelve lines, a poet boasts that his verse will make his beloved immortal. He ends:*

      So ages hence shall know my matchless flame,
      And only wonder what had been your name.
    type: selection
    ask: What does this closing couplet do to the argument before it?
    right: It reveals that the poem preserves the poet instead.
    wrong:
      It confirms that the beloved’s fame will be secure.: Her name will be unknown.
      It concedes that no one will read the poem in time.: Later ages do know of his passion.
      It blames the beloved for proving unfaithful.: She is accused of nothing.
    hint: What will be known, and what forgotten?
    why: His passion survives while her name is lost, undercutting the boast.
  - id: e12
    passage: g10-mapmaker-sonnet
    parts:
      - type: selection
        ask: What does “lost” convey in the last line?
        right: Contented wonder at a person he cannot fully know
        wrong:
          Bitter regret over the years he has wasted in error: He prefers his state to having maps.
          Lonely confusion after the death of his wife: He addresses her in the present.
          Shame at the decline of his skill: He does not wish for the skill back.
      - type: selection
        ask: Which words best support that reading?
        right: “I have the country”
        wrong:
          “I drew you in a day”: This describes his early haste.
          “gilded every name”: This belongs to the false map.
          “a sheltered bay”: This is part of the first sketch.
    hint: What does he possess that younger men do not?
    why: He has the real person in place of a picture, so being lost is a happiness.
  - id: e13
    text: |-
      I told the world that I was cured, and not
      A day goes by I do not tell it so.
    type: selection
    ask: What is the effect of the break after “not”?
    right: It delays a remark that undermines the claim of a cure.
    wrong:
      It stresses a denial that proves the cure to be complete.: A cured person would not need to insist daily.
      It closes one thought before an unrelated one starts.: The sentence runs on across the break.
      It marks a change from one speaker to another.: The same “I” continues.
    hint: Why would anyone repeat this every day?
    why: After the pause we learn that the speaker protests daily, and so is hardly cured.
  - id: e14
    passage:
      - g10-mapmaker-sonnet
      - g10-sonnet-to-sleep
    type: collapsible_selection
    ask: What do the two sonnets’ arguments share?
    right: Each speaker begins by trying to master something through exact records, and receives something better after letting the records go.
    wrong:
      ? Each speaker begins by trusting a beloved companion, and turns to keeping exact records after that trust has been disappointed.
      : The records come first in both poems.
      ? Each speaker begins by complaining of an injustice, and wins fair treatment at last by patiently proving the case point by point.
      : The mapmaker has no grievance, and proof wins nothing.
      ? Each speaker begins by recalling the pleasures of youth, and ends by warning younger people against making the same mistakes.
      : The sleepless speaker does neither.
    hint: Think about the chart and the sums.
    why: The chart and the account are both abandoned, and love or rest follows.
allow: [sestet, sheeted, volta, mapmaking]
