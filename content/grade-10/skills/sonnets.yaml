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
    ask: What does the way in which the map was drawn suggest about the speaker’s first idea of his wife?
    right: He assumed that she was like someone else.
    wrong:
      He assumed that she had no faults at all.: The coast that he copies is one where he has already been wrecked.
      He assumed that she would be hard to approach.: He keeps to the deck out of haste, and nothing on her shore warns him off.
      He assumed that he would be able to improve her.: He decorates the map, but plans no changes to the country.
    hints:
      - Notice how much he looks at the shore.
      - Where do the capes and bays come from?
    why: He “traced from an older chart,” giving her the character of his first love.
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
      {Traced from an older chart each cape and bay}
      {I inked the borders, gilded every name}
      {*But thirty years ashore have spoiled my chart}
      {And weather I shall never understand}
    wrong:
      Traced from: This line still describes how he made his first hasty map.
      I inked: Inking the borders continues his early confidence, so nothing has turned yet.
      And weather: This line develops a change that began earlier in the poem.
    hint: Find where early certainty first meets experience.
    why: '“But thirty years ashore” is the turn: “But” moves from the confident map to the marriage that proved it wrong.'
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
      A glance from the deck: A hasty first impression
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
    why: Thirty years after lecturing about his wife, he says that his “guilt still grows.”
  - id: e5
    passage: g10-sonnet-to-sleep
    type: selection
    ask: What changes at the volta?
    right: A happy memory displaces a present trouble.
    wrong:
      Concern for another displaces a grievance.: The father works late, but the speaker shows no worry about him.
      A confession of guilt displaces an accusation.: The speaker admits no fault.
      A thought of death displaces a wish for rest.: Nobody’s death is mentioned in the sestet.
    hint: Ask when line 9 takes place, and how the speaker responds in line 12.
    why: “Yet once” carries the speaker back to childhood, and the complaint ends in a smile.
  - id: e6
    passage: g10-sonnet-to-sleep
    type: ordering
    ask: Order the steps of the poem’s argument.
    order:
      - A bill is presented.
      - Luckier sleepers are cited.
      - A household sound is heard.
      - The accounts are set aside.
      - Payment is offered.
    hint: Track the language of money.
    why: The octave presses the claim; the sestet drifts away from it, and only then does Sleep offer to pay.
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
      The speaker has finally driven sorrow away.: The lodger is still there, playing cards with the speaker.
      The speaker’s sorrow grows sharper with the years.: The lodger “grows old,” which suggests a grief that is weakening.
      The speaker gambles in order to forget.: The card game is part of the comparison.
    hint: How does the relationship change in line 3?
    why: Grief begins as an unwelcome lodger and ends as a partner at cards, so the speaker has learned to live with sorrow.
  - id: e8
    passage: g10-sonnet-to-sleep
    type: selection
    ask: How does the sound of line 11 support its sense?
    right: Its crowded stresses suggest repeated blows.
    wrong:
      Its even beats suggest walking to and fro.: Nobody in the line is walking.
      Its soft consonants suggest a soothing whisper.: Its many t, p and b sounds are sharp.
      Its long pauses suggest a voice dropping off.: The line stays brisk to its last word.
    hint: Say the line aloud and picture what is being done.
    why: In “Tap tacks, drive pegs, beat boot soles flat,” nearly every syllable lands like the cobbler’s hammer.
  - id: e9
    passage: g10-mapmaker-sonnet
    type: selection
    ask: How do the first two quatrains work together?
    right: The first forms an impression; the second shows it off to others.
    wrong:
      The first forms an impression; the second begins to correct it.: The map is not spoiled until the third quatrain.
      The first forms an impression; the second gives her reply to it.: The wife never speaks in the poem.
      The first forms an impression; the second presses her to fit it.: He asks nothing of her in these lines.
    hint: Follow what happens to the map once it has been inked.
    why: He sketches her privately, then tours the town and lectures “crowds,” so that the volta upsets a public boast.
  - id: e10
    passage: g10-sonnet-to-sleep
    type: selection
    ask: What irony closes the poem?
    right: The speaker is offered rest when it is time to rise.
    wrong:
      The speaker finds wakefulness sweeter than rest.: The speaker enjoys a memory but never says that waking is better.
      The speaker turns out to be the one in debt.: Sleep is still the one who comes “to pay.”
      The speaker falls asleep and dreams of lying awake.: The closing lines describe no dream.
    hint: Picture the scene in the last two lines.
    why: Sleep arrives “prepared to pay” at daybreak, when the speaker can no longer accept.
  - id: e11
    text: |-
      *For twelve lines, a poet boasts that his verse will make his beloved immortal. He ends:*

      So ages hence shall know my matchless flame,
      And only wonder what had been your name.
    type: selection
    ask: What does this closing couplet do to the argument before it?
    right: It reveals that the poem preserves the poet instead.
    wrong:
      It confirms that the beloved’s fame will be secure.: Later ages will “only wonder” what her name was, so her fame is lost.
      It concedes that no one will read the poem in time.: Later ages do know of his passion.
      It blames the beloved for proving unfaithful.: She is accused of nothing.
    hint: What will be known, and what forgotten?
    why: Readers will know “my matchless flame” but not her name, so the poem preserves the poet instead of the beloved.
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
          “I drew you in a day”: This describes his early haste, not how he feels now.
          “gilded every name”: The gilded names belong to the false map that he has given up.
          “each cape and bay”: The capes and bays are part of his first, mistaken sketch.
    hint: What does he possess that younger men do not?
    why: “I have the country” means that he has the real person in place of a picture, so he is content to be lost in someone he cannot fully know.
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
    ask: What do the turns of the two sonnets share?
    right: Each turn crosses a gap of many years, though one poem moves forward in time and the other moves back.
    wrong:
      Each turn brings in a second voice, though one comes to correct the speaker and the other to give comfort.: Neither the wife nor the father says a word.
      Each turn admits a mistake, though one speaker is glad to have been wrong and the other is ashamed of it.: The sleepless speaker admits no mistake.
      Each turn addresses a new listener, though one speaker looks to a loved one and the other to the reader.: The mapmaker speaks to his wife both before and after line 9.
    hint: In each poem, compare line 9 with the lines before it.
    why: “But thirty years ashore” leaps ahead from the first meeting, and “Yet once” returns to childhood.
allow: [ sestet, sheeted, volta, mapmaking ]
