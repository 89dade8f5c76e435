id: g8-verbal-combining
name: Combine sentences with verbals
strand: language
chapter: Verbals
order: 4
standards: [L.8.1.a, L.8.3]
demo:
- tell: Verbals fold one sentence into another. Use an infinitive for a purpose, a gerund for an activity and a participle for a description.
  show: She saved **to travel**. **Saving** took a year. **Exhausted**, she slept.
- tell: Decide how these ideas relate before combining them.
  show: The crane was damaged by wind. It stood idle.
  reveal:
    Which verbal suits them?: The first sentence describes the crane, so a participle works.
- tell: Check that the result is complete and that the phrase sits beside the right noun.
  show: Damaged by wind, the crane stood idle.
assisted:
- id: a1
  type: selection
  ask: Which combination keeps the meaning?
  text: Ines dimmed the lights. She wanted to calm the owl.
  right: Ines dimmed the lights to calm the owl.
  wrong:
    Ines calmed the owl to dim the lights.: This reverses the ideas, making dim lights her purpose and calming the owl her method.
    Calmed by the owl, Ines dimmed the lights.: This says that the owl calmed Ines, instead of the other way around.
    Ines dimming the lights to calm the owl.: “Dimming” cannot be a main verb alone, so this is a fragment.
  hints: [The second sentence gives a purpose., An infinitive can express that purpose.]
  why: The infinitive phrase “to calm the owl” tells why she dimmed the lights, just as the second sentence did.
- id: a2
  type: unscramble_drag_drop
  ask: Combine the ideas.
  text: Oskar proofreads menus. This has sharpened his spelling.
  tiles: Proofreading / menus / has sharpened / Oskar’s / spelling.
  hints: [Replace “This” with the activity itself., Put that activity before the verb.]
  why: The gerund phrase “Proofreading menus” replaces “This” and becomes the subject of “has sharpened.”
exercises:
- id: e1
  type: fill_in_the_blank
  ask: Type one word to combine the sentences.
  text: The fox sniffed the air. It crept forward.
  fill: The fox crept forward, {=sniffing} the air.
  hint: Turn “sniffed” into a form that shows the action going on while the fox creeps.
  why: The present participle “sniffing” describes the fox and shows that it sniffs while it creeps.
- id: e2
  type: dynamic_selection
  ask: Fold in the idea “The vase was stolen in 1950.”
  text: ___ in 1950, the vase resurfaced last year.
  right: Stolen
  wrong:
    Stealing: “Stealing” would make the vase the thief.
    To steal: “To steal” gives a purpose, as though the vase planned a theft.
    It was stolen: “It was stolen in 1950” is a full sentence, and a comma alone cannot join it to another.
  hint: You need a form that describes the vase. Did the vase do the stealing or have it done to it?
  why: The past participle “Stolen” describes what was done to the vase.
- id: e3
  type: unscramble_drag_drop
  ask: Combine the ideas.
  text: Leila studied the tides. That is how she found the wreck.
  tiles: Leila / found / the wreck / by studying / the tides.
  hint: Put her method after her achievement.
  why: “By studying the tides” uses a gerund to tell how.
- id: e4
  type: selection
  ask: Which combination is correct?
  text: The goalie was blinded by the sun. She missed the ball.
  right: Blinded by the sun, the goalie missed the ball.
  wrong:
    Blinded by the sun, the ball got past the goalie.: The opening phrase describes the subject, so this says that the ball was blinded.
    Blinding the sun, the goalie missed the ball.: “Blinding” is active, so this says that the goalie blinded the sun.
    The goalie, blinded by the sun, missing the ball.: “Missing” cannot be a main verb alone, so this is a fragment.
  hint: In each version, ask who is blinded, and check that there is a main verb.
  why: In “Blinded by the sun, the goalie missed the ball,” the phrase sits beside the goalie, whom it describes, and “missed” is the main verb.
- id: e5
  type: pairing
  ask: Match each phrase with the relationship that it shows.
  pairs:
    to cut costs: a purpose
    by cutting costs: a method
    having cut costs: an earlier action
    despite cutting costs: a contrast
  hint: Put each phrase before “the shop stayed open,” and ask whether it tells why, how, when or in spite of what.
  why: “To cut” gives a purpose, “by cutting” gives a method, “having cut” shows an earlier action, and “despite cutting” shows a contrast.
- id: e6
  type: fill_in_the_blank
  ask: Type two words to combine the sentences.
  text: The town built a wall. Its purpose was that it would stop floods.
  fill: The town built a wall {=to stop|to prevent|to block} floods.
  hint: The second sentence tells why the wall was built. Use the kind of verbal that can follow “in order.”
  why: An infinitive expresses purpose, so “to stop” can replace all of “Its purpose was that it would stop.”
- id: e7
  type: selection
  ask: Which combination uses a gerund?
  text: Tomas repairs bikes. It earns him money.
  right: Repairing bikes earns Tomas money.
  wrong:
    Tomas repairs bikes to earn money.: “To earn money” is an infinitive phrase, and there is no “-ing” word here.
    Repairing bikes, Tomas earns money.: Here “Repairing bikes” describes Tomas, so it is a participial phrase.
    Tomas repairs bikes, earning money.: “Earning money” describes Tomas, so it is a participial phrase.
  hint: A gerund acts as a noun. Try replacing each “-ing” phrase with “it.”
  why: “Repairing bikes” is the subject of “earns,” so it is a gerund phrase.
- id: e8
  type: text_drag_drop
  ask: Complete the combined sentence.
  text: Mina was alarmed by smoke. She ran outside. She meant to get help.
  fill: '{*Alarmed} by smoke, Mina ran outside {*to get} help.'
  wrong:
    Alarming: “Alarming” would mean that Mina frightened someone else.
    gotten: “Gotten” is a past participle, so it cannot tell what she meant to do.
  hint: The first gap describes how the smoke made Mina feel, and the second tells why she ran.
  why: The participle “Alarmed” describes what the smoke did to Mina, and the infinitive “to get” gives her purpose.
- id: e9
  type: selection
  ask: Which combination keeps the order of events clear?
  text: Arun laced his boots. Then he hiked ten miles.
  right: Having laced his boots, Arun hiked ten miles.
  wrong:
    Arun hiked ten miles, lacing his boots.: This has him lacing his boots all the way through the hike.
    Arun hiked ten miles to lace his boots.: This says that he hiked in order to lace his boots.
    Hiking ten miles, Arun laced his boots.: “Hiking” shows an action going on at the same time, so he laces while he hikes.
  hint: The lacing ends before the hike begins. Picture each sentence, and check when the lacing happens.
  why: “Having laced his boots” shows an action completed before the main verb, so the lacing clearly comes first.
- id: e10
  type: markdown_clickable_text
  ask: Choose the attempt that produced a fragment.
  pick: '{Needing a mascot, we held a vote.} {*The heron, chosen by a wide margin and appearing on every shirt.} {Sewing the costume took weeks.} {To wear it is an honor.}'
  wrong:
    Needing a: “We held a vote” has a subject and a main verb, so this is complete.
    Sewing the: “Sewing the costume” is the subject and “took” is the main verb, so this is complete.
    To wear: “To wear it” is the subject and “is” is the main verb, so this is complete.
  hint: Look for the main verb in each attempt. A participle, gerund or infinitive cannot do that job.
  why: The attempt about the heron is a fragment. “Chosen” and “appearing” only describe the heron, which never gets a main verb.
- id: e11
  type: dynamic_selection
  ask: Complete the combination without a dangling phrase.
  text: To qualify for the finals, ___.
  right: a diver must score eighty points
  wrong:
    eighty points must be scored: The subject is “eighty points,” so the points seem to be trying to qualify.
    the judges require eighty points: The subject is “the judges,” but they are not the ones trying to qualify.
    scoring eighty points is required: The subject is “scoring,” and nobody is named who could qualify.
  hint: Ask who hopes to qualify, and then find the subject of each ending.
  why: An opening phrase must fit the subject that follows. “A diver” is the one who wants to qualify.
- id: e12
  type: selection
  ask: Which combination makes the discovery the main clause?
  text: Noemi was cleaning the attic. She discovered a will.
  right: Cleaning the attic, Noemi discovered a will.
  wrong:
    Discovering a will, Noemi cleaned the attic.: Here the main clause is about cleaning, and the discovery is only a phrase.
    Noemi cleaned the attic to discover a will.: This keeps cleaning as the main verb and says that she meant to find a will.
    Cleaning the attic, a will was discovered.: The opening phrase describes the subject, so the will seems to be cleaning the attic.
  hint: Find the main verb in each version, and check that any opening phrase fits its subject.
  why: The participle makes cleaning the background, leaving “discovered” as the main verb.
- id: e13
  type: collapsible_selection
  ask: Which version combines all of the ideas correctly?
  text: The beavers were released in May. They felled trees. Their aim was a dam. The dam slowed the creek.
  right: Released in May, the beavers felled trees to build a dam, slowing the creek that ran through their new home.
  wrong:
    Released in May, trees were felled by the beavers to build a dam, slowing the creek that ran through their new home.: The opening phrase describes the subject, so this says that the trees were released.
    The beavers, released in May and felling trees to build a dam, slowing the creek that ran through their new home.: “Released,” “felling” and “slowing” are all participles, so there is no main verb.
    Having slowed the creek that ran through their new home, the beavers were released in May to fell trees for a dam.: “Having slowed” says that they slowed the creek before they were even released.
  hint: 'Check three things in each version: who was released, whether there is a main verb and what happened first.'
  why: In the version with “the beavers felled,” the opening phrase describes the beavers, “felled” is the main verb, and the events stay in order.
- id: e14
  type: selection
  ask: Which combination keeps the contrast?
  text: Cyrus rehearsed daily. He still forgot his lines.
  right: Despite rehearsing daily, Cyrus forgot his lines.
  wrong:
    By rehearsing daily, Cyrus forgot his lines.: “By rehearsing” says that the rehearsals caused him to forget.
    Cyrus rehearsed daily to forget his lines.: “To forget” says that forgetting was his goal.
    Forgetting his lines, Cyrus rehearsed daily.: This suggests that he rehearsed because he kept forgetting, so the surprise is lost.
  hint: “Still” signals an unexpected result.
  why: “Despite rehearsing daily” shows that he forgot even though he practiced, which is the contrast that “still” made.
allow: [Oskar, Mina, Arun]
