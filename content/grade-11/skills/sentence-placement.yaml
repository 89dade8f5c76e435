id: g11-sentence-placement
name: Place a sentence where it belongs
strand: language
chapter: Revising for Purpose
order: 25
standards:
- L.11-12.3
demo:
- tell: Pronouns and pointing words need something to point to.
  show: “This refusal” must follow a refusal.
- tell: A sentence must also prepare for what comes next.
  show: (1) She applied. (2) Undeterred, she applied again.
- tell: Test both sides of the gap.
  show: 'Add: “She was rejected.”'
  reveal:
    Where?: After 1, so that “Undeterred” makes sense.
assisted:
- id: a1
  type: selection
  ask: Where does the new sentence belong?
  right: After 2
  wrong:
    Before 1: No blocks have appeared.
    After 1: The blocks are not yet cut.
    After 4: The trip is over.
  text: '(1) Ice was once a crop. (2) Crews cut it from ponds in blocks. (3) Ships took it south. (4) Much survived the trip.

    **Add:** These blocks were packed in sawdust for loading.'
  hints:
  - Find “blocks.”
  - Packing precedes shipping.
  why: It links cutting to shipping.
- id: a2
  type: ordering
  ask: Order the paragraph.
  order:
  - A clerk found a trunk.
  - Inside it lay a manuscript.
  - Its author proved to be a former governor.
  hints:
  - Track each pronoun.
  - Introduce before referring.
  why: Each sentence picks up the last one’s noun.
exercises:
- id: e1
  type: selection
  ask: Where does the new sentence belong?
  right: After 2
  wrong:
    Before 1: No dispute exists yet.
    After 1: Refusal would follow agreement.
    After 4: They no longer speak.
  text: '(1) The editor demanded cuts. (2) The poet refused. (3) That compromise satisfied neither. (4) They never spoke again.

    **Add:** At last they agreed to drop one stanza.'
  hint: What lacks a referent?
  why: It supplies “that compromise.”
- id: e2
  type: ordering
  ask: Order the paragraph.
  order:
  - Critics raised two objections.
  - The first concerned cost.
  - The second, more serious, concerned safety.
  - Neither stopped the project.
  hint: Follow the counting words.
  why: The pair is announced, listed and dismissed.
- id: e3
  type: markdown_clickable_text
  ask: Choose the sentence that does not belong.
  pick: '{Lighthouse keepers kept careful logs.} {These record a century of storms.} {*Many lighthouses are now inns.} {Climate scientists mine them for data.}'
  wrong:
    Lighthouse keepers: That introduces the logs.
    These record: That gives their content.
    Climate: That gives their use.
  hint: What should “them” mean?
  why: The inns interrupt the discussion of logs.
- id: e4
  type: selection
  ask: Where does the new sentence belong?
  right: After 2
  wrong:
    Before 1: “They” has no referent.
    After 1: It splits the practical point.
    After 3: The example needs it first.
  text: '(1) Quilts were practical. (2) They kept families warm. (3) One, for example, maps a farm. (4) Another lists births.

    **Add:** But they were also records.'
  hint: What do the examples illustrate?
  why: It turns from warmth to record keeping.
- id: e5
  type: dynamic_selection
  ask: Which sentence fills the gap?
  right: It proved them wrong.
  wrong:
    They were soon proved right.: It still stands.
    Ferries are slower.: That is off topic.
    This repair was costly.: No repair was named.
  text: Everyone expected the bridge to fail. ___ It is still in use.
  hint: Connect expectation and fact.
  why: It supplies the reversal.
- id: e6
  type: ordering
  ask: Order the paragraph.
  order:
  - Historians long blamed drought.
  - That explanation has a flaw, however.
  - The rains failed only after the town emptied.
  - Some other cause must therefore be sought.
  hint: Start with the old view.
  why: View, objection, evidence and conclusion follow in turn.
- id: e7
  type: clickable_text
  ask: Choose the word showing that a similar case must come earlier.
  pick: Sailors in the Pacific {*likewise} steered by the stars.
  hint: Find the comparison signal.
  why: “Likewise” points back to a parallel.
- id: e8
  type: selection
  ask: Where does the new sentence belong?
  right: After 2
  wrong:
    After 1: The two are not yet distinguished.
    After 3: The contrast needs it first.
    After 4: It comes too late for the contrast.
  text: '(1) Ruiz studied two dialects. (2) One was coastal, the other inland. (3) The latter, by contrast, had barely changed. (4) Isolation had preserved it.

    **Add:** The former had absorbed many foreign words.'
  hint: “By contrast” with what?
  why: It names the first half of the contrast.
- id: e9
  type: pairing
  ask: Match each opening to what must precede it.
  pairs:
    Such praise: a compliment
    This delay: a postponement
    Worse still: a first misfortune
    The latter: two alternatives
  hint: Each points backward.
  why: A linking phrase needs its referent.
- id: e10
  type: selection
  ask: Where does the new sentence belong?
  right: After 3
  wrong:
    After 1: They are not yet planted.
    After 2: “Nothing happened” would be false.
    After 4: The palm is already grown.
  text: '(1) The seeds looked dead. (2) Botanists planted them anyway. (3) For months nothing happened. (4) Today the palm is ten feet tall.

    **Add:** Then a single shoot appeared.'
  hint: What ends the wait?
  why: It bridges waiting and growth.
- id: e11
  type: dynamic_selection
  ask: Choose the best opening.
  right: Rural teachers seldom saw much cash.
  wrong:
    Rural schools had one room.: The details concern pay.
    Firewood was plentiful.: That covers one detail.
    They disliked this custom.: The pronouns point nowhere.
  text: ___ Some were paid in firewood. Others boarded with pupils’ families in place of wages.
  hint: Cover both examples.
  why: Both illustrate payment without money.
- id: e12
  type: ordering
  ask: Order the paragraph.
  order:
  - A translation can be faithful in two ways.
  - It can keep the sense or keep the music.
  - Choosing the music, Okada altered many images.
  - Those alterations angered scholars.
  - Their anger, oddly, made the book famous.
  hint: Follow the echoed words.
  why: Each sentence takes up a term from the one before.
- id: e13
  type: selection
  ask: Where does the new sentence belong?
  right: After 2
  wrong:
    Before 1: No error is known.
    After 1: The error is not yet revealed.
    After 4: “The motive” needs it earlier.
  text: '(1) The map shows an island. (2) No such island exists. (3) The motive was commercial. (4) Any rival who printed it stood exposed as a copier.

    **Add:** The error was deliberate.'
  hint: What makes a motive relevant?
  why: It follows the error and prepares for the motive.
- id: e14
  type: selection
  ask: Where does the new sentence belong?
  right: After 2
  wrong:
    Before 1: No slang has been mentioned.
    After 1: The evidence is not yet given.
    After 4: It reopens a closed case.
  text: '(1) Some call the diary a fake. (2) They note its modern slang. (3) Every such phrase, however, occurs in letters of the time. (4) The diary is probably genuine.

    **Add:** If the slang were truly modern, that would settle the matter.'
  hint: It concedes before a rebuttal.
  why: It weighs the objection that sentence 3 answers.
allow: [Okada]
