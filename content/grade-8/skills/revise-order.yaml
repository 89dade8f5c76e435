id: g8-revise-order
name: Put sentences in a logical order
strand: language
chapter: Punctuation and Polish
order: 22
standards: [L.8.3]
demo:
- tell: Sentences hook together. Words such as *this*, *such* and *they* point back, so what they refer to must come first.
- tell: Transitions are hooks too. *However* needs something to oppose, and *therefore* needs a cause.
  show: This oil sheds water. Ducks spread oil on their feathers. They therefore stay dry.
  reveal:
    Which sentence must open?: The ducks must come first, because “This oil” points back to them.
- tell: Move from what the reader already knows to what is new.
  show: Ducks spread oil on their feathers. This oil sheds water. They therefore stay dry.
assisted:
- id: a1
  type: ordering
  ask: Order the sentences.
  order: [Some seeds are sealed in resin., This coating melts only in a fire., The seeds it releases then sprout in the ash.]
  hints: [Start with the sentence that points back to nothing., “This coating” needs a coating before it.]
  why: The sentence about resin comes first, because “This coating” points back to it. The coating must melt before the seeds that it releases can sprout.
- id: a2
  type: selection
  ask: Which sentence could best open a paragraph?
  right: Maps reflect the choices of their makers.
  wrong:
    Such choices are rarely noticed.: “Such choices” points back to choices that have not been mentioned yet.
    For example, north need not be up.: “For example” needs an earlier claim to illustrate.
    They also leave a great deal out.: “They” and “also” both point back to something that has not been said.
  hints: [An opening must stand alone., Rule out words that point backward.]
  why: “Maps reflect the choices of their makers” names its own subject and points back to nothing, so it can come first.
exercises:
- id: e1
  type: ordering
  ask: Order the sentences.
  order: [The museum faced two problems., The first was a leaking roof., The other was a lack of money to fix it.]
  hint: “The first” and “the other” need something before them. Which sentence tells what is being counted?
  why: “Two problems” announces the list, so it comes first. “The first” names the leaking roof, and “the other” follows, with “it” pointing back to the roof.
- id: e2
  type: clickable_text
  ask: Choose the word that proves this sentence cannot open an essay.
  pick: Many sailors ignored {*these} warnings about ice.
  hint: Imagine reading this as an essay’s first line. Which word assumes that you have already been told something?
  why: “These” refers to warnings that must already have been described.
- id: e3
  type: ordering
  ask: Order the sentences.
  order: [Many people assume that deserts are lifeless., A night walk quickly corrects that belief., 'On such a walk, you might meet a kangaroo rat.', This animal can survive without drinking.]
  hint: Find “that,” “such” and “this,” and put each sentence after the one that it points back to.
  why: “That belief” points to the idea that deserts are lifeless, “such a walk” points to the night walk, and “This animal” points to the kangaroo rat.
- id: e4
  type: selection
  ask: Where does “That plan failed” belong?
  text: (1) Geese overran the park. (2) Officials set out plastic owls. (3) Next they hired a dog. (4) The geese left for good.
  right: after sentence 2
  wrong:
    before sentence 1: At the very start, no plan has been mentioned for “That plan” to point to.
    after sentence 1: Sentence 1 describes the problem, and nobody has made a plan yet.
    after sentence 4: The geese left for good, so the last plan did not fail.
  hint: Find the attempt that had to be replaced.
  why: It belongs after sentence 2. “That plan” means the plastic owls, and their failure explains why officials next hired a dog.
- id: e5
  type: markdown_clickable_text
  ask: Choose the sentence that breaks the paragraph’s logic.
  pick: '{Sleep strengthens memory.} {During the night, the brain replays new skills.} {*Some mattresses are filled with wool.} {This rehearsal makes the skills last.}'
  wrong:
    Sleep strengthens: This states the topic that the paragraph explains.
    During the: This tells how sleep helps memory, so it belongs.
    This rehearsal: This finishes the explanation by giving the result of the replaying.
  hint: Decide what the paragraph is about, and check that each sentence helps to explain it.
  why: The sentence about mattresses has nothing to do with memory, and it separates “This rehearsal” from the replaying that it points back to.
- id: e6
  type: pairing
  ask: Match each sentence with the one that should follow.
  pairs:
    The tickets were expensive.: Even so, they sold out.
    The tickets were free.: No wonder they vanished in minutes.
    The tickets had two errors.: Both were in the date.
  hint: Look at how each follow-up begins. Does it need a surprise, an obvious cause or two things before it?
  why: “Even so” fits selling out despite a high price, “No wonder” fits free tickets vanishing, and “Both” points back to two errors.
- id: e7
  type: ordering
  ask: Order the argument.
  order: [Our town should light its bike path., Opponents of this idea cite the cost., 'That cost, however, could be met by a grant.', 'With such funding available, no excuse remains.']
  hint: Follow “this idea,” “that cost” and “such funding” back to what each one means.
  why: The claim about lighting comes first, and opponents object to “this idea.” “That cost” answers them with a grant, and “such funding” leads to the conclusion.
- id: e8
  type: dynamic_selection
  ask: Which sentence bridges the gap?
  text: Early bicycles had solid tires. ___ This cushion made riding far more popular.
  right: Later tires were filled with air.
  wrong:
    The roads were rough as well.: Rough roads make the ride harder, so they cannot be “this cushion.”
    Riders often complained.: Complaints are not something that could be called a cushion.
    Their frames were made of iron.: An iron frame is hard, so it cannot be the cushion in the next sentence.
  hint: “This cushion” needs something to refer to.
  why: Air-filled tires are the cushion that the last sentence mentions.
- id: e9
  type: ordering
  ask: Order the chain of causes.
  order: [A drought ruined the wheat., The resulting shortage raised the price of flour., Bakers passed that increase on to customers., 'Those customers, in turn, bought less bread.']
  hint: Each effect becomes the next cause.
  why: The drought causes “the resulting shortage,” which raises the price. Bakers pass on “that increase,” and “those customers” buy less.
- id: e10
  type: selection
  ask: Which change repairs the paragraph?
  text: (1) Octopuses are escape artists. (2) She then slid down a drain. (3) One captive female lifted her tank’s lid. (4) Keepers found only a wet trail.
  right: Swap sentences 2 and 3.
  wrong:
    Swap sentences 1 and 2.: The paragraph would open with “She,” before any female is mentioned.
    Swap sentences 3 and 4.: “She” in sentence 2 would still come before the female is introduced.
    Move sentence 1 to the end.: The paragraph would begin with “She then,” which points back to nothing.
  hint: Find the pronoun that has nothing to refer to yet, and then find the noun that it needs.
  why: Swapping sentences 2 and 3 introduces the captive female before “She then” continues her story.
- id: e11
  type: selection
  ask: Which sentence follows most smoothly, moving from known to new?
  text: At the center of the camera is a sensor.
  right: This sensor converts light into signals.
  wrong:
    Signals come from light, thanks to it.: This opens with two new ideas and leaves the known one until the last word.
    Light is one of many forms of energy.: This changes the subject and never connects to the sensor.
    Those signals are stored on a card.: “Those signals” points back to signals that have not been mentioned.
  hint: Notice what the first sentence ends with. A smooth next sentence starts there and then adds something.
  why: “This sensor converts light into signals” starts with what the reader already knows and then adds what is new.
- id: e12
  type: ordering
  ask: Order the sentences.
  order: [Historians once relied mainly on official records., Such documents say little about servants., 'To fill that gap, some turned to diaries.', These private sources have a flaw of their own., That flaw is simply that few servants kept them.]
  hint: Match “such documents,” “that gap,” “these private sources” and “that flaw” with what each points back to.
  why: “Such documents” are the official records, and “that gap” is their silence about servants. “These private sources” are the diaries, and “That flaw” explains their weakness last.
- id: e13
  type: selection
  ask: Where does “The reverse is true at night” belong?
  text: (1) Coasts have regular breezes. (2) By day, land is warmer than the sea. (3) Air therefore blows inland. (4) Then the breeze heads out to sea.
  right: after sentence 3
  wrong:
    after sentence 1: Nothing has been said about daytime yet, so there is nothing to reverse.
    after sentence 2: This would come between the warm land and its result, so “therefore” would lose its link.
    after sentence 4: “Then” in sentence 4 would have no new time to refer to.
  hint: Decide which sentences describe the day and which describes the night.
  why: It belongs after sentence 3. The daytime explanation is complete there, and “Then” in sentence 4 can mean “at night.”
- id: e14
  type: ordering
  ask: Order the sentences.
  order: [A translator can be faithful to words or to effects., The former approach keeps a joke’s wording but kills the laugh., 'The latter, by contrast, may require a whole new joke.', 'Either way, then, something is lost.']
  hint: “Former” and “latter” need a pair before them.
  why: The first sentence names two choices. “The former” and “The latter” examine them in that order, and “Either way” sums up both.
