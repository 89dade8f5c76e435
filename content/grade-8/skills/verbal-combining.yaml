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
    Ines calmed the owl to dim the lights.: The purpose is reversed.
    Calmed by the owl, Ines dimmed the lights.: Now Ines is the one calmed.
    Ines dimming the lights to calm the owl.: This lacks a main verb.
  hints: [The second sentence gives a purpose., An infinitive can express that purpose.]
  why: “To calm the owl” tells why she dimmed the lights.
- id: a2
  type: unscramble_drag_drop
  ask: Combine the ideas.
  text: Oskar proofreads menus. This has sharpened his spelling.
  tiles: Proofreading / menus / has sharpened / Oskar’s / spelling.
  hints: [Replace “This” with the activity itself., Put that activity before the verb.]
  why: The gerund phrase “Proofreading menus” becomes the subject.
exercises:
- id: e1
  type: fill_in_the_blank
  ask: Type one word to combine the sentences.
  text: The fox sniffed the air. It crept forward.
  fill: The fox crept forward, {=sniffing} the air.
  hint: Turn the first verb into a present participle.
  why: “Sniffing” describes the fox as it moves.
- id: e2
  type: dynamic_selection
  ask: Fold in the idea “The vase was stolen in 1950.”
  text: ___ in 1950, the vase resurfaced last year.
  right: Stolen
  wrong:
    Stealing: The vase was not the thief.
    To steal: This states a purpose.
    It was stolen: This creates a comma splice.
  hint: The vase received the action.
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
    Blinded by the sun, the ball got past the goalie.: The ball was not blinded.
    Blinding the sun, the goalie missed the ball.: She did not blind the sun.
    The goalie, blinded by the sun, missing the ball.: This lacks a main verb.
  hint: Check both the participle and the subject.
  why: “Blinded by the sun” correctly describes the goalie.
- id: e5
  type: pairing
  ask: Match each phrase with the relationship that it shows.
  pairs:
    to cut costs: a purpose
    by cutting costs: a method
    having cut costs: an earlier action
    despite cutting costs: a contrast
  hint: Try each one in a sentence about a business.
  why: “To” signals purpose, “by” method, “having” earlier time and “despite” contrast.
- id: e6
  type: fill_in_the_blank
  ask: Type two words to combine the sentences.
  text: The town built a wall. Its purpose was that it would stop floods.
  fill: The town built a wall {=to stop|to prevent|to block} floods.
  hint: Use the verbal that expresses purpose.
  why: The infinitive “to stop” replaces the whole explanation.
- id: e7
  type: selection
  ask: Which combination uses a gerund?
  text: Tomas repairs bikes. It earns him money.
  right: Repairing bikes earns Tomas money.
  wrong:
    Tomas repairs bikes to earn money.: This uses an infinitive.
    Repairing bikes, Tomas earns money.: This phrase describes Tomas.
    Tomas repairs bikes, earning money.: “Earning” is a participle.
  hint: The activity must act as a noun.
  why: “Repairing bikes” is the subject of “earns,” so it is a gerund phrase.
- id: e8
  type: text_drag_drop
  ask: Complete the combined sentence.
  text: Mina was alarmed by smoke. She ran outside. She meant to get help.
  fill: '{*Alarmed} by smoke, Mina ran outside {*to get} help.'
  wrong:
    Alarming: Mina did not cause the alarm.
    gotten: This cannot express her purpose.
  hint: One gap gives a cause and the other a purpose.
  why: The participle gives her state, and the infinitive gives her aim.
- id: e9
  type: selection
  ask: Which combination keeps the order of events clear?
  text: Arun laced his boots. Then he hiked ten miles.
  right: Having laced his boots, Arun hiked ten miles.
  wrong:
    Arun hiked ten miles, lacing his boots.: This makes the actions simultaneous.
    Arun hiked ten miles to lace his boots.: This invents a purpose.
    Hiking ten miles, Arun laced his boots.: This has him lacing while he hikes.
  hint: One action ends before the other begins.
  why: “Having laced” marks the earlier, completed action.
- id: e10
  type: markdown_clickable_text
  ask: Choose the attempt that produced a fragment.
  pick: '{Needing a mascot, we held a vote.} {*The heron, chosen by a wide margin and appearing on every shirt.} {Sewing the costume took weeks.} {To wear it is an honor.}'
  wrong:
    Needing a: “We held” is a complete clause.
    Sewing the: “Took” is the main verb.
    To wear: “Is” is the main verb.
  hint: A verbal cannot serve as a main verb.
  why: The heron has two participles but no main verb.
- id: e11
  type: dynamic_selection
  ask: Complete the combination without a dangling phrase.
  text: To qualify for the finals, ___.
  right: a diver must score eighty points
  wrong:
    eighty points must be scored: Points do not qualify.
    the judges require eighty points: The judges are not competing.
    scoring eighty points is required: The activity does not qualify.
  hint: Ask who hopes to qualify.
  why: The subject must be the diver, who has the purpose.
- id: e12
  type: selection
  ask: Which combination makes the discovery the main clause?
  text: Noemi was cleaning the attic. She discovered a will.
  right: Cleaning the attic, Noemi discovered a will.
  wrong:
    Discovering a will, Noemi cleaned the attic.: The cleaning is the main clause.
    Noemi cleaned the attic to discover a will.: The discovery becomes a purpose.
    Cleaning the attic, a will was discovered.: The will seems to be cleaning.
  hint: Put the background action into the phrase.
  why: The participle makes cleaning the background, leaving “discovered” as the main verb.
- id: e13
  type: collapsible_selection
  ask: Which version combines all of the ideas correctly?
  text: The beavers were released in May. They felled trees. Their aim was a dam. The dam slowed the creek.
  right: Released in May, the beavers felled trees to build a dam, slowing the creek that ran through their new home.
  wrong:
    Released in May, trees were felled by the beavers to build a dam, slowing the creek that ran through their new home.: The trees were not released.
    The beavers, released in May and felling trees to build a dam, slowing the creek that ran through their new home.: There is no main verb.
    Having slowed the creek that ran through their new home, the beavers were released in May to fell trees for a dam.: The order of events is reversed.
  hint: Check the subject, the main verb and the sequence.
  why: The version with “the beavers felled” attaches each verbal logically and keeps the sequence.
- id: e14
  type: selection
  ask: Which combination keeps the contrast?
  text: Cyrus rehearsed daily. He still forgot his lines.
  right: Despite rehearsing daily, Cyrus forgot his lines.
  wrong:
    By rehearsing daily, Cyrus forgot his lines.: This makes rehearsal the cause.
    Cyrus rehearsed daily to forget his lines.: This makes forgetting his aim.
    Forgetting his lines, Cyrus rehearsed daily.: This makes forgetting the reason.
  hint: “Still” signals an unexpected result.
  why: “Despite” and a gerund show that the result defied his effort.
allow: [Oskar, Mina, Arun]
