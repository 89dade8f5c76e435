id: g6-sentence-variety
name: Vary sentence patterns
strand: language
chapter: Sentence Craft
order: 14
standards:
  - L.6.3.a
demo:
  - tell: Sentences that share one opening and length become dull.
    show: We reached the cave. We lit a lamp. We went in.
  - tell: Vary them by combining ideas or by opening with a phrase, a clause, or an adverb.
    show: '**After reaching the cave,** we lit a lamp and went in.'
  - tell: A short sentence after long ones gains force. Any revision must keep the meaning.
    show: We crept along for an hour, following the dripping walls deeper. Then the lamp died.
    reveal:
      Why is the last sentence short?: Its sudden stop matches the shock.
assisted:
  - id: a1
    type: selection
    ask: Which revision changes the opening but keeps the meaning?
    text: The fox crossed the road at dusk.
    right: At dusk, the fox crossed the road.
    wrong:
      The fox, at dusk, crossed the road.: It still opens with the subject.
      Before dusk, the fox crossed the road.: This changes the time.
      At dusk, the fox crossing the road.: “Crossing” is not a complete verb, so this is a fragment.
    hints:
      - Find a phrase that can move.
      - Check that nothing else changes.
    why: Moving “at dusk” to the front varies the opening.
  - id: a2
    type: selection
    ask: Which best combines the sentences?
    text: Nell is a welder. Nell repairs ships.
    right: Nell, a welder, repairs ships.
    wrong:
      Nell is a welder, she repairs ships.: A comma alone cannot join sentences.
      Nell is a welder, but she repairs ships.: “But” signals a surprise, and it is no surprise that a welder repairs ships.
      Nell, a welder who repairs ships.: This never finishes saying anything about Nell, so it is a fragment.
    hints:
      - Look for repeated words to cut.
      - Turn one sentence into a phrase.
    why: “Nell, a welder, repairs ships” turns one sentence into a phrase, so it keeps both facts without repeating her name.
exercises:
  - id: e1
    type: pairing
    ask: Match each sentence with its kind of opening.
    pairs:
      Silently, the owl dove.: adverb
      Over the barn, the owl dove.: prepositional phrase
      When a mouse stirred, the owl dove.: dependent clause
      Folding its wings, the owl dove.: '-ing phrase'
    hint: Study the words before each comma.
    why: “Silently” is an adverb, “Over the barn” begins with a preposition, and “Folding its wings” begins with an -ing word. “When a mouse stirred” has a subject and a verb, so it is a clause.
  - id: e2
    type: selection
    ask: What most needs revising?
    text: I woke up. I ate toast. I missed the bus. I walked.
    right: The sentences share one pattern.
    wrong:
      The verbs shift in tense.: “Woke,” “ate,” “missed,” and “walked” are all in the past tense.
      The events are out of order.: They follow in time order.
      The sentences are all fragments.: The sentences are short, but each has a subject and a verb.
    hint: Read it aloud and listen to the rhythm.
    why: Every sentence is short and begins with “I.”
  - id: e3
    type: dynamic_selection
    ask: Which opener joins the ideas logically?
    text: ___ the hill was steep, Oona never once shifted gears.
    right: Although
    wrong:
      Because: A steep hill is a reason to shift gears, not a reason to avoid it.
      Unless: This sets a condition that makes no sense.
      Despite: This cannot introduce a full clause.
    hint: Decide whether the second idea is expected.
    why: You would expect Oona to shift gears on a steep hill, so **Although** signals the surprise.
  - id: e4
    type: unscramble_drag_drop
    ask: Build a sentence that opens with a dependent clause.
    tiles: As soon as / the curtain fell, / the audience / leaped / to its feet.
    hint: The comma marks the end of the opener.
    why: “As soon as the curtain fell” leads into the main clause.
  - id: e5
    type: text_drag_and_sort
    ask: Sort the sentences by structure.
    groups:
      Simple:
        - Kai and Lu swam and dove.
        - After lunch, we left.
      Compound:
        - Kai swam, but Lu read.
        - It rained, so we left.
      Complex:
        - When it rained, we left.
        - Lu read because she was tired.
    hint: Count the clauses, and see whether each can stand alone.
    why: A simple sentence has one clause, even with two subjects or an opening phrase. “But” and “so” join equal clauses in compound sentences, while “when” and “because” make complex ones.
  - id: e6
    type: markdown_clickable_text
    ask: Choose the sentence that uses its length to deliver a shock.
    pick: '{All afternoon we stacked cards, barely daring to breathe.} {By five, the tower had risen past the top of the lamp.} {*Dad sneezed.} {We were still finding cards under the sofa in June.}'
    wrong:
      All afternoon: This long sentence builds up slowly, as the tower does.
      By five: This long sentence keeps building toward the surprise.
      We were: This tells what happened long after the shock.
    hint: Listen for a break in the rhythm.
    why: “Dad sneezed” is just two words after two long sentences, so the disaster feels sudden.
  - id: e7
    type: selection
    ask: Which best combines the sentences?
    text: The dam cracked. The valley flooded.
    right: When the dam cracked, the valley flooded.
    wrong:
      The dam cracked after the valley flooded.: This reverses the order.
      Although the dam cracked, the valley flooded.: “Although” signals a surprise, but a flood is what you expect when a dam cracks.
      The dam cracked, the valley flooded.: A comma alone cannot join two complete sentences.
    hint: Keep the cause ahead of its effect.
    why: The “when” clause links the cause to its result.
  - id: e8
    type: multi_selection
    ask: Choose the three sentences that do not begin with their subject.
    right:
      - Without warning, the ice split.
      - Exhausted, we sat down.
      - If it snows, school closes.
    wrong:
      The old wooden pier swayed.: The opening words are the subject.
      Swimming builds strength.: “Swimming” is the subject here.
    hint: Find the main verb and its subject.
    why: “Without warning,” “Exhausted,” and “If it snows” come before the subjects “ice,” “we,” and “school.”
  - id: e9
    type: selection
    ask: Which revision best fixes the rambling?
    text: We fished and it got dark and we rowed in and we ate.
    right: We fished until dark. After rowing in, we ate.
    wrong:
      We fished. It got dark. We rowed in. We ate.: Four tiny sentences in a row sound choppy, which is no better than rambling.
      We fished, it got dark, we rowed in, we ate.: Commas alone cannot join these.
      We fished, so it got dark, so we rowed in and ate.: Fishing did not cause the dark.
    hint: Look for different patterns that show time.
    why: “We fished until dark. After rowing in, we ate” drops the string of “and”s and uses “until” and “after” to show the order.
  - id: e10
    type: dynamic_selection
    ask: Which ending fits the opener?
    text: Peering through the telescope, ___.
    right: Inga spotted a comet
    wrong:
      a comet came into view: This makes the comet do the peering.
      the sky looked enormous: The sky cannot peer.
      the moon’s craters were clear: Craters cannot do the peering.
    hint: The subject must do the opening action.
    why: Inga is the one peering, so she must be the subject.
  - id: e11
    type: text_drag_drop
    ask: Complete the combined sentence.
    fill: '{*Because} the bridge was closed, the driver, {*who} knew the area, took a back road.'
    wrong:
      Although: “Although” signals a surprise, but a closed bridge is a good reason to take a back road.
      which: “Which” is for things, and the driver is a person.
    hint: One gap gives a cause, and one describes a person.
    why: '**Because** introduces the reason, and **who** adds a detail about the driver.'
  - id: e12
    type: selection
    ask: Which sentence puts the main emphasis on the win?
    right: Although she was injured, Tess won.
    wrong:
      Although she won, Tess was injured.: The win is in the weaker clause.
      Tess, who won, was injured.: The win is just an aside.
      Tess was injured while winning.: The main verb concerns the injury.
    hint: The main clause carries the most weight.
    why: “Tess won” is the main clause and comes last.
  - id: e13
    type: selection
    ask: Which keeps all three facts in one correct sentence?
    text: The kite was red. It snapped its string. It sailed away.
    right: Snapping its string, the red kite sailed away.
    wrong:
      Snapping its string, the kite sailed away.: This leaves out the fact that the kite was red.
      The red kite snapping its string and sailing away.: “Snapping” and “sailing” are not complete verbs, so this is a fragment.
      The red kite snapped its string, it sailed away.: A comma alone cannot join two complete sentences.
    hint: Count the facts, and check for a complete sentence.
    why: “Snapping its string, the red kite sailed away” keeps the color, the string, and the flight in one complete sentence.
  - id: e14
    type: collapsible_selection
    ask: Which paragraph varies its sentences most effectively?
    right: At midnight, the first turtle hauled herself ashore. While we crouched behind a dune, she dug a nest with her flippers. Nobody spoke.
    wrong:
      The first turtle came ashore at midnight. The turtle dug a nest with her flippers. The group crouched behind a dune. The group was quiet.: Every sentence has the same pattern.
      At midnight, a turtle came ashore. With her flippers, she dug a nest. Behind a dune, we crouched down. In silence, we watched her.: Every opener is the same kind of phrase.
      The first turtle came ashore at midnight, and she dug a nest with her flippers, and we crouched behind a dune, and nobody spoke at all.: This strings everything together with “and.”
    hint: Compare both openings and lengths.
    why: The paragraph that ends “Nobody spoke” opens each sentence in a different way and follows longer sentences with a short one.
allow: [Oona, Inga]
