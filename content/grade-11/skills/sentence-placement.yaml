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
    Before 1: At the start, “These blocks” has nothing to refer to.
    After 1: At this point no blocks have been cut or mentioned.
    After 4: By then the trip is over, so it is too late to pack for loading.
  text: '(1) Ice was once a crop. (2) Crews cut it from ponds in blocks. (3) Ships took it south. (4) Much survived the trip.

    **Add:** These blocks were packed in sawdust for loading.'
  hints:
  - “These blocks” must point back to blocks that have already been mentioned.
  - Think about when packing for loading would happen in the order of events.
  why: The sentence belongs after 2. “These blocks” refers to the blocks just cut, and they must be packed before the ships take them south.
- id: a2
  type: ordering
  ask: Order the paragraph.
  order:
  - A clerk found a trunk.
  - Inside it lay a manuscript.
  - Its author proved to be a former governor.
  hints:
  - Ask what “it” and “Its” each refer to.
  - A thing must be named before a pronoun can point back to it.
  why: The trunk comes first so that “Inside it” can refer to it. The manuscript comes next so that “Its author” can refer to that.
exercises:
- id: e1
  type: selection
  ask: Where does the new sentence belong?
  right: After 2
  wrong:
    Before 1: “At last they agreed” cannot come before the people and their dispute are introduced.
    After 1: The poet would then be refusing just after the two had agreed.
    After 4: They could not reach an agreement after they had stopped speaking for good.
  text: '(1) The editor demanded cuts. (2) The poet refused. (3) That compromise satisfied neither. (4) They never spoke again.

    **Add:** At last they agreed to drop one stanza.'
  hint: Find a phrase in the paragraph that points back to something that has not been mentioned.
  why: The sentence belongs after 2. It ends the standoff and supplies the agreement that “That compromise” refers to.
- id: e2
  type: ordering
  ask: Order the paragraph.
  order:
  - Critics raised two objections.
  - The first concerned cost.
  - The second, more serious, concerned safety.
  - Neither stopped the project.
  hint: Find the sentence that says how many things will be discussed, and then follow the counting words.
  why: “Two objections” announces the pair, and “The first” and “The second” take them in turn. “Neither” comes last because it refers to both.
- id: e3
  type: markdown_clickable_text
  ask: Choose the sentence that does not belong.
  pick: '{Lighthouse keepers kept careful logs.} {These record a century of storms.} {*Many lighthouses are now inns.} {Climate scientists mine them for data.}'
  wrong:
    Lighthouse keepers: This sentence introduces the logs, which are the paragraph’s topic.
    These record: This sentence tells what the logs contain, so it is on topic.
    Climate: This sentence tells how the logs are used today, so it is on topic.
  hint: Ask what “them” in the last sentence should refer to, and whether anything gets in the way.
  why: “Many lighthouses are now inns” does not belong. The paragraph is about the logs, and this sentence separates “them” from the logs it refers to.
- id: e4
  type: selection
  ask: Where does the new sentence belong?
  right: After 2
  wrong:
    Before 1: At the start, “But they” has no quilts to refer to and no idea to contrast with.
    After 1: This separates “practical” from the sentence about warmth that explains it.
    After 3: The farm quilt would then be an example of a point that has not yet been made.
  text: '(1) Quilts were practical. (2) They kept families warm. (3) One, for example, maps a farm. (4) Another lists births.

    **Add:** But they were also records.'
  hint: Ask what claim the quilt that maps a farm is an example of.
  why: The sentence belongs after 2. It turns from warmth to record keeping, just before the two examples of quilts as records.
- id: e5
  type: dynamic_selection
  ask: Which sentence fills the gap?
  right: It proved them wrong.
  wrong:
    They were soon proved right.: If they had been right, the bridge would not still be in use.
    Ferries are slower.: Ferries have nothing to do with whether the bridge failed.
    This repair was costly.: “This repair” points back to a repair that was never mentioned.
  text: Everyone expected the bridge to fail. ___ It is still in use.
  hint: Compare what everyone expected with the last sentence. The missing sentence must lead from one to the other.
  why: “It proved them wrong” links the expectation of failure to the fact that the bridge is still in use.
- id: e6
  type: ordering
  ask: Order the paragraph.
  order:
  - Historians long blamed drought.
  - That explanation has a flaw, however.
  - The rains failed only after the town emptied.
  - Some other cause must therefore be sought.
  hint: Ask what must come before “That explanation,” and what evidence must come before “therefore.”
  why: The old view comes first, and “That explanation has a flaw” challenges it. The timing of the rains shows the flaw, and “therefore” draws the conclusion.
- id: e7
  type: clickable_text
  ask: Choose the word showing that a similar case must come earlier.
  pick: Sailors in the Pacific {*likewise} steered by the stars.
  hint: Imagine this as the first sentence of an essay. Which word would make you feel that you had missed something?
  why: “Likewise” means “in the same way,” so an earlier sentence must have described other people who steered by the stars.
- id: e8
  type: selection
  ask: Where does the new sentence belong?
  right: After 2
  wrong:
    After 1: “The former” has no meaning until the two dialects have been named in order.
    After 3: This leaves “by contrast” with nothing before it, and separates the inland dialect from “it.”
    After 4: The contrast in sentence 3 would come before the thing it contrasts with.
  text: '(1) Ruiz studied two dialects. (2) One was coastal, the other inland. (3) The latter, by contrast, had barely changed. (4) Isolation had preserved it.

    **Add:** The former had absorbed many foreign words.'
  hint: Find “by contrast,” and ask what the reader must already know for that contrast to work.
  why: The sentence belongs after 2. “The former” then means the coastal dialect, and its many changes set up “by contrast” in sentence 3.
- id: e9
  type: pairing
  ask: Match each opening to what must precede it.
  pairs:
    Such praise: a compliment
    This delay: a postponement
    Worse still: a first misfortune
    The latter: two alternatives
  hint: Each opening points backward. Ask what a reader must just have been told for it to make sense.
  why: “Such praise” refers to a compliment, and “This delay” to a postponement. “Worse still” adds to a first misfortune, and “The latter” picks the second of two alternatives.
- id: e10
  type: selection
  ask: Where does the new sentence belong?
  right: After 3
  wrong:
    After 1: The shoot would appear before the seeds had been planted.
    After 2: “For months nothing happened” describes the wait after planting, and a shoot here would interrupt it.
    After 4: A first shoot cannot appear after the palm is ten feet tall.
  text: '(1) The seeds looked dead. (2) Botanists planted them anyway. (3) For months nothing happened. (4) Today the palm is ten feet tall.

    **Add:** Then a single shoot appeared.'
  hint: Put the events in time order, and ask what “Then” would most naturally follow.
  why: The sentence belongs after 3. The shoot ends the months of waiting and leads on to the grown palm.
- id: e11
  type: dynamic_selection
  ask: Choose the best opening.
  right: Rural teachers seldom saw much cash.
  wrong:
    Rural schools had one room.: The examples are about how people were paid, not about school buildings.
    Firewood was plentiful.: This connects with only one example and does not say who “Some” are.
    They disliked this custom.: At the start of a paragraph, “They” and “this custom” have nothing to refer to.
  text: ___ Some were paid in firewood. Others boarded with pupils’ families in place of wages.
  hint: An opening should cover both examples and tell us who “Some” and “Others” are.
  why: “Rural teachers seldom saw much cash” names the people and makes the point that both examples support, since firewood and board replaced money.
- id: e12
  type: ordering
  ask: Order the paragraph.
  order:
  - A translation can be faithful in two ways.
  - It can keep the sense or keep the music.
  - Choosing the music, Okada altered many images.
  - Those alterations angered scholars.
  - Their anger, oddly, made the book famous.
  hint: Start with the sentence that points back to nothing. Then look for a word in each sentence that echoes another.
  why: Each sentence takes up the one before. “Two ways” leads to sense and music, “the music” to altered images, “Those alterations” to angered scholars, and that to “Their anger.”
- id: e13
  type: selection
  ask: Where does the new sentence belong?
  right: After 2
  wrong:
    Before 1: At the start, “The error” has nothing to refer to.
    After 1: At this point the reader does not yet know that the island is an error.
    After 4: The paragraph would give a motive before saying that anything was done on purpose.
  text: '(1) The map shows an island. (2) No such island exists. (3) The motive was commercial. (4) Any rival who printed it stood exposed as a copier.

    **Add:** The error was deliberate.'
  hint: “The error” must already be known to the reader. Also ask what makes it sensible to speak of a “motive.”
  why: The sentence belongs after 2. That sentence reveals the error, and calling it deliberate prepares for “The motive” in sentence 3.
- id: e14
  type: selection
  ask: Where does the new sentence belong?
  right: After 2
  wrong:
    Before 1: At the start, “the slang” and “the matter” have nothing to refer to.
    After 1: The slang has not yet been mentioned at this point.
    After 4: This reopens the objection after the paragraph has answered it and reached its conclusion.
  text: '(1) Some call the diary a fake. (2) They note its modern slang. (3) Every such phrase, however, occurs in letters of the time. (4) The diary is probably genuine.

    **Add:** If the slang were truly modern, that would settle the matter.'
  hint: The new sentence admits the force of an objection. Find where that objection is made and where it is answered.
  why: The sentence belongs after 2. It grants that modern slang would be decisive, and “however” in sentence 3 then shows that the slang is not modern.
allow: [Okada]
