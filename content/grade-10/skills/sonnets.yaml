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
    right: His first impression of his wife’s nature
    wrong:
      His plan for their life together: He drew her, not their future.
      His memory of a wife who has died: He still has “the country.”
      His record of their years of marriage: It was drawn in a day, when they met.
    hints:
      - Who is “you” in line 1?
      - Notice how quickly the drawing was made.
    why: He “drew” her in a day, forming a quick and flattering idea of her.
  - id: a2
    passage: g10-sonnet-to-sleep
    type: selection
    ask: What role does the speaker take toward Sleep in the octave?
    right: A lender pursuing a debtor
    wrong:
      A worker demanding back pay: The speaker has done no job for Sleep.
      A customer awaiting goods: The speaker has ordered no goods.
      An heir cheated of a share: No will or inheritance is mentioned.
    hints:
      - Collect the words about money.
      - Who has given what to whom?
    why: The speaker acts “as creditors should” and wants interest on a “loan.”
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
    ask: What is the speaker’s complaint in lines 3 and 4?
    right: Sleep comes only when it is not wanted.
    wrong:
      Sleep favors those who do least to earn it.: A plowman and a smith both work hard for their rest.
      Sleep used to be far more dependable.: The lines do not recall a better past.
      Sleep sends only a poor imitation of itself.: The lines say nothing about the quality of the sleep.
    hint: Notice when Sleep visits the speaker.
    why: Sleep calls “just when my guests appear,” instead of at night.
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
    ask: What tone does the speaker take toward his younger self in line 8?
    right: Lasting remorse
    wrong:
      Amused mockery: A guilt that keeps growing is too painful for amusement.
      Wistful envy: He shows no wish to be that man again.
      Gentle excuse: He offers no defense of his conduct.
    hint: Weigh the second sentence of the line.
    why: Thirty years after lecturing his wife, he says that his “guilt still grows.”
  - id: e5
    passage: g10-sonnet-to-sleep
    type: selection
    ask: What changes at the volta?
    right: Concern for another displaces a grievance.
    wrong:
      A happy memory displaces a present trouble.: The sestet takes place now.
      A confession of guilt displaces an accusation.: The speaker admits no fault.
      A thought of death displaces a wish for rest.: Death is not mentioned.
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
    right: Its even beats suggest walking to and fro.
    wrong:
      Its even beats suggest a bell striking the hours.: The bells belong to the octave.
      Its piled-up verbs suggest rising anger.: The speaker has turned tender.
      Its pauses suggest a voice dropping off to sleep.: The speaker is still on foot.
    hint: Say it aloud and picture the movement.
    why: The even, repeated phrases imitate pacing and rocking.
  - id: e9
    passage: g10-mapmaker-sonnet
    type: selection
    ask: How do the first two quatrains work together?
    right: The first forms an impression; the second treats it as final.
    wrong:
      The first forms an impression; the second begins to correct it.: Correction waits for the third quatrain.
      The first gives his view of her; the second gives hers of him.: Her view is never given.
      The first describes her looks; the second explores her mind.: He admits that he had not traveled there.
    hint: Compare “sketch” with “inked.”
    why: A quick impression hardens into a framed certainty, ready for the volta to upset.
  - id: e10
    passage: g10-sonnet-to-sleep
    type: selection
    ask: What paradox closes the poem?
    right: The speaker gets rest by ceasing to demand it.
    wrong:
      The speaker finds wakefulness sweeter than rest.: The poem ends with Sleep’s arrival.
      The speaker turns out to be the one in debt.: The claim is dropped, not reversed.
      The speaker is given rest only when it is time to rise.: It comes at ten past three, and no rising is mentioned.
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
        right: Contentment with what he cannot fully know
        wrong:
          Loneliness beside someone who has changed: It was his chart that was wrong, and he does not complain.
          Regret for the years that he spent in error: He counts himself better off than younger men.
          Helplessness now that his guide is gone: His wife is still with him.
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
    right: Each speaker begins by trusting a written record of some kind, and receives something better after letting it go.
    wrong:
      Each speaker begins by blaming another for a disappointment, and ends by discovering that the fault lay closer to home.: The mapmaker begins with praise, not blame.
      Each speaker begins by admiring someone from a distance, and learns through long years to love what is really there.: The sleepless speaker begins with a complaint and changes in one night.
      Each speaker begins by fearing the passage of time, and finds in a family bond something that will outlast it.: Neither begins with a fear of time.
    hint: In each poem, compare what the speaker is doing before and after the turn.
    why: The chart and the account are both abandoned, and love or rest follows.
allow: [ sestet, sheeted, volta, mapmaking ]
