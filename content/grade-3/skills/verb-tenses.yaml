id: g3-verb-tenses
name: Use regular and irregular verbs in three tenses
strand: language
chapter: Parts of Speech
order: 3
standards: [L.3.1.d, L.3.1.e]
demo:
- tell: A verb’s **tense** tells when. Regular verbs add -ed for the past. Use **will** for the future.
  show: |
    Past: I **climbed**.
    Present: I **climb**.
    Future: I **will climb**.
- tell: '**Irregular** verbs do not add -ed. They change in their own way.'
  show: catch → caught, freeze → froze, bring → brought
- tell: Look for time words to choose the tense.
  show: Last night, the wind ___ hard. (blow)
  reveal:
    Which form fits?: “Last night” is past, and “blow” is irregular. The word is **blew**.
assisted:
- id: a1
  type: dynamic_selection
  ask: Which verb completes the sentence?
  text: Tomorrow we ___ the zoo.
  right: will visit
  wrong:
    visited: “Visited” is past tense, but tomorrow has not come yet.
    were visiting: “Were visiting” tells about the past, not about tomorrow.
  hints: [Find the time word., Has tomorrow happened yet?]
  why: “Tomorrow” is in the future, so use **will visit**.
- id: a2
  type: fill_in_the_blank
  ask: Choose the past tense.
  fill: Zoe {*caught|catched|catches} a firefly last night.
  wrong:
    catched: “Catch” is irregular, so it does not take -ed.
    catches: “Catches” is present tense, but this happened last night.
  hints: [“Catch” is irregular., Its past tense rhymes with “taught.”]
  why: “Last night” calls for the past. “Catch” is irregular, and its past tense is **caught**.
exercises:
- id: e1
  type: text_drag_and_sort
  ask: Sort the sentences by tense.
  groups:
    Past: [We laughed., She jumped.]
    Present: [He cooks., They listen.]
    Future: [I will help., It will snow.]
  hint: Look for -ed and for “will.”
  why: The -ed verbs are past, the “will” verbs are future, and the others are present.
- id: e2
  type: fill_in_the_blank
  ask: Type the past tense of **plant**.
  fill: Last spring, we {=planted} beans.
  hint: This verb is regular. Which ending do regular verbs take in the past?
  why: “Plant” is a regular verb, so add -ed to make **planted**.
- id: e3
  type: dynamic_selection
  ask: Which verb completes the sentence?
  text: The pond ___ last winter.
  right: froze
  wrong:
    freezed: “Freeze” is irregular, so it does not take -ed.
    freezes: “Freezes” is present tense, but last winter is over.
  hint: Find the time words. Then remember that “freeze” is irregular.
  why: “Last winter” calls for the past, and the past tense of “freeze” is **froze**.
- id: e4
  type: clickable_text
  ask: Choose the verb in the past tense.
  pick: I {like} the story that you {*wrote}, and I {will share} it.
  wrong:
    like: “Like” is present tense. It tells how I feel right now.
    will share: “Will share” is future tense. It has not happened yet.
  hint: Which action is already finished?
  why: “Wrote” is the past tense of “write.”
- id: e5
  type: pairing
  ask: Match each verb with its past tense.
  pairs: {bring: brought, buy: bought, bite: bit, beat: beat}
  hint: Two look almost alike. Watch for the letter r.
  why: “Bring” keeps its r in “brought.” “Buy” becomes “bought,” “bite” becomes “bit,” and “beat” stays the same.
- id: e6
  type: selection
  ask: Which sentence is in the present tense?
  right: Owls hunt at night.
  wrong:
    Owls hunted in the barn.: The -ed shows the past.
    Owls will hunt soon.: “Will” shows the future.
  hint: Find what happens now or all the time.
  why: “Owls hunt at night” is present tense. It tells what owls do now and all the time.
- id: e7
  type: fill_in_the_blank
  ask: Type the past tense of **throw**.
  fill: Andre {=threw} the ball over the fence.
  hint: Think about how “grow” changes in the past. “Throw” changes the same way.
  why: “Throw” is irregular. Its o changes to e to make **threw**.
- id: e8
  type: text_drag_drop
  ask: Put the verbs in the gaps.
  fill: Yesterday I {*swam} one lap. Next week I {*will swim} two.
  wrong:
    swimmed: “Swim” is irregular, so it does not take -ed.
  hint: Match each verb to its time words.
  why: “Yesterday” needs **swam**, and “next week” needs **will swim**.
- id: e9
  type: clickable_text
  ask: Choose the verb that is not formed correctly.
  pick: We {rode} to the lake, {*builded} a fire, and {sang} songs.
  wrong:
    rode: This is the right past tense of “ride.”
    sang: This is the right past tense of “sing.”
  hint: All three verbs are irregular. Which one is treated as if it were regular?
  why: “Build” does not take -ed. Its past tense is **built**.
- id: e10
  type: selection
  text: Mei fed the hens.
  ask: Which sentence changes this to the future tense?
  right: Mei will feed the hens.
  wrong:
    Mei will fed the hens.: “Fed” is a past form, so it cannot follow “will.”
    Mei was feeding the hens.: “Was feeding” still tells about the past.
  hint: Use the plain form of the verb after the helping word.
  why: “Mei will feed the hens” is future tense. It uses “will” and the plain verb “feed.”
- id: e11
  type: fill_in_the_blank
  ask: Choose the correct verb.
  fill: An hour ago, Dad {*cut|cutted|cuts} the melon.
  wrong:
    cutted: This verb is irregular, so it does not take -ed.
    cuts: “Cuts” is present tense, but this happened an hour ago.
  hint: Think about the past tense of “hit.” This verb works the same way.
  why: “An hour ago” calls for the past, and **cut** stays the same in the past tense.
- id: e12
  type: table_with_dropdown
  ask: Choose the tense of each sentence.
  columns: [Sentence, Tense]
  choices: [past, present, future]
  rows:
    The baby slept.: past
    The bees need water.: present
    The bell will ring.: future
    Lin kept the ticket.: past
  hint: A past verb may not end in -ed, and a word that ends in -ed may not be past.
  why: “Slept” and “kept” are past, “need” is present, and “will ring” is future.
- id: e13
  type: fill_in_the_blank
  ask: Type the past tense of **think** and **know**.
  fill: I {=thought} hard, and then I {=knew} the answer.
  hint: Neither one takes -ed, and each has silent letters.
  why: “Think” becomes **thought**, and “know” becomes **knew**.
- id: e14
  type: markdown_clickable_text
  ask: This story happened last Sunday. Choose the sentence in the wrong tense.
  pick: '{We drove to the beach.} {My sister dug a deep hole.} {*A wave fills it up.} {She began all over again.}'
  wrong:
    We drove: “Drove” is the past tense of “drive,” so it fits the story.
    My sister: “Dug” is the past tense of “dig,” so it fits the story.
    She began: “Began” is the past tense of “begin,” so it fits the story.
  hint: The whole story should be in the past. Check the verb in each sentence.
  why: “Fills” is present tense. It should be **filled**.
allow: [builded]
