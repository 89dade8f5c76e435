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
  why: The resin is introduced, then melted, and then the seeds sprout.
- id: a2
  type: selection
  ask: Which sentence could best open a paragraph?
  right: Maps reflect the choices of their makers.
  wrong:
    Such choices are rarely noticed.: “Such” points back.
    For example, north need not be up.: An example needs a claim first.
    They also leave a great deal out.: “They” has nothing to refer to.
  hints: [An opening must stand alone., Rule out words that point backward.]
  why: The sentence about maps names its subject and depends on nothing earlier.
exercises:
- id: e1
  type: ordering
  ask: Order the sentences.
  order: [The museum faced two problems., The first was a leaking roof., The other was a lack of money to fix it.]
  hint: Find the sentence that announces a list.
  why: The two problems are announced and then named in turn.
- id: e2
  type: clickable_text
  ask: Choose the word that proves this sentence cannot open an essay.
  pick: Many sailors ignored {*these} warnings about ice.
  hint: Look for a word that points backward.
  why: “These” refers to warnings that must already have been described.
- id: e3
  type: ordering
  ask: Order the sentences.
  order: [Many people assume that deserts are lifeless., A night walk quickly corrects that belief., 'On such a walk, you might meet a kangaroo rat.', This animal can survive without drinking.]
  hint: Follow “that,” “such” and “this.”
  why: Each sentence picks up something named in the one before.
- id: e4
  type: selection
  ask: Where does “That plan failed” belong?
  text: (1) Geese overran the park. (2) Officials set out plastic owls. (3) Next they hired a dog. (4) The geese left for good.
  right: after sentence 2
  wrong:
    before sentence 1: No plan has been mentioned.
    after sentence 1: An invasion of geese is not a plan.
    after sentence 4: The last attempt succeeded.
  hint: Find the attempt that had to be replaced.
  why: The owls’ failure explains why officials next hired a dog.
- id: e5
  type: markdown_clickable_text
  ask: Choose the sentence that breaks the paragraph’s logic.
  pick: '{Sleep strengthens memory.} {During the night, the brain replays new skills.} {*Some mattresses are filled with wool.} {This rehearsal makes the skills last.}'
  wrong:
    Sleep strengthens: This states the topic.
    During the: This explains the process.
    This rehearsal: This completes the explanation.
  hint: Find what “This rehearsal” should directly follow.
  why: The mattress sentence separates the replaying from its result.
- id: e6
  type: pairing
  ask: Match each sentence with the one that should follow.
  pairs:
    The tickets were expensive.: Even so, they sold out.
    The tickets were free.: No wonder they vanished in minutes.
    The tickets had two errors.: Both were in the date.
  hint: Check what each follow-up assumes.
  why: “Even so” needs an obstacle, “No wonder” a cause, and “Both” a pair.
- id: e7
  type: ordering
  ask: Order the argument.
  order: [Our town should light its bike path., Opponents of this idea cite the cost., 'That cost, however, could be met by a grant.', 'With such funding available, no excuse remains.']
  hint: An objection must come before its answer.
  why: The order is claim, objection, rebuttal and conclusion.
- id: e8
  type: dynamic_selection
  ask: Which sentence bridges the gap?
  text: Early bicycles had solid tires. ___ This cushion made riding far more popular.
  right: Later tires were filled with air.
  wrong:
    The roads were rough as well.: This supplies no cushion.
    Riders often complained.: A complaint is not a cushion.
    Their frames were made of iron.: This adds hardness instead.
  hint: “This cushion” needs something to refer to.
  why: Air-filled tires are the cushion that the last sentence mentions.
- id: e9
  type: ordering
  ask: Order the chain of causes.
  order: [A drought ruined the wheat., The resulting shortage raised the price of flour., Bakers passed that increase on to customers., 'Those customers, in turn, bought less bread.']
  hint: Each effect becomes the next cause.
  why: Drought leads to shortage, higher prices and finally lower sales.
- id: e10
  type: selection
  ask: Which change repairs the paragraph?
  text: (1) Octopuses are escape artists. (2) She then slid down a drain. (3) One captive female lifted her tank’s lid. (4) Keepers found only a wet trail.
  right: Swap sentences 2 and 3.
  wrong:
    Swap sentences 1 and 2.: “She” would open the paragraph.
    Swap sentences 3 and 4.: “She” would still be unexplained.
    Move sentence 1 to the end.: The paragraph would begin with “She then.”
  hint: A pronoun should follow its noun.
  why: The female must be introduced before “She then” continues her story.
- id: e11
  type: selection
  ask: Which sentence follows most smoothly, moving from known to new?
  text: At the center of the camera is a sensor.
  right: This sensor converts light into signals.
  wrong:
    Signals come from light, thanks to it.: It opens with two new ideas.
    Light is one of many forms of energy.: It drops the sensor.
    Those signals are stored on a card.: No signals have been mentioned.
  hint: Begin where the last sentence ended.
  why: It starts with the known sensor and then adds its function.
- id: e12
  type: ordering
  ask: Order the sentences.
  order: [Historians once relied mainly on official records., Such documents say little about servants., 'To fill that gap, some turned to diaries.', These private sources have a flaw of their own., That flaw is simply that few servants kept them.]
  hint: Track each problem and the response to it.
  why: One source’s gap leads to another source, whose flaw is announced and then explained.
- id: e13
  type: selection
  ask: Where does “The reverse is true at night” belong?
  text: (1) Coasts have regular breezes. (2) By day, land is warmer than the sea. (3) Air therefore blows inland. (4) Then the breeze heads out to sea.
  right: after sentence 3
  wrong:
    after sentence 1: There is nothing to reverse yet.
    after sentence 2: This would separate a cause from its effect.
    after sentence 4: “Then” would have no time to refer to.
  hint: Finish explaining the day before turning to the night.
  why: It follows the daytime result and gives “Then” its meaning.
- id: e14
  type: ordering
  ask: Order the sentences.
  order: [A translator can be faithful to words or to effects., The former approach keeps a joke’s wording but kills the laugh., 'The latter, by contrast, may require a whole new joke.', 'Either way, then, something is lost.']
  hint: “Former” and “latter” need a pair before them.
  why: Two options are named, examined in turn and then summed up.
