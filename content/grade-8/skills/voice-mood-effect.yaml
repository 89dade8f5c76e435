id: g8-voice-mood-effect
name: Choose voice and mood for effect
strand: language
chapter: Voice and Mood
order: 14
standards: [L.8.3.a]
demo:
- tell: The active voice emphasizes the doer. The passive emphasizes the receiver and can leave out a doer who is unknown, unimportant or embarrassed.
  show: I lost the file. The file was lost.
- tell: The imperative sounds urgent, the conditional sounds cautious or polite, and the subjunctive marks something as unreal or formally required.
  show: Move. I would appreciate some room. If only there were room!
- tell: Start from your purpose, and then choose the form.
  show: You are writing about a bridge, and its builders do not matter.
  reveal:
    Which voice helps?: The passive keeps the focus, as in “The bridge was completed in 1932.”
assisted:
- id: a1
  type: selection
  ask: Which apology takes responsibility most clearly?
  right: We overcharged you.
  wrong:
    You were overcharged.: The doer is missing.
    An error was made.: Nobody owns the error.
    Overcharging occurred.: This makes it seem to happen by itself.
  hints: [Responsibility requires a doer., Look for the speaker in the subject.]
  why: The active “We overcharged” names who is at fault.
- id: a2
  type: selection
  ask: Which is best for an emergency sign?
  right: Leave by the stairs.
  wrong:
    Stairs would be wise.: The conditional sounds optional.
    Could you use the stairs?: A question invites refusal.
    Stairs are often used.: This only reports a habit.
  hints: [Readers must act at once., Find the mood that gives orders.]
  why: The imperative is direct and urgent.
exercises:
- id: e1
  type: selection
  ask: Which sentence emphasizes the rescuer?
  right: A teenager pulled the pilot to safety.
  wrong:
    The pilot was pulled to safety.: The rescuer has vanished.
    The pilot was saved by a teenager.: The subject is the pilot.
    A rescue was made by a teenager.: The subject is the event.
  hint: The subject gets the spotlight.
  why: The active voice makes the teenager the subject.
- id: e2
  type: pairing
  ask: Match each sentence with its effect.
  pairs:
    Lower the fee.: It commands.
    Why keep the fee?: It challenges by asking.
    A lower fee might help.: It suggests cautiously.
    If only the fee were lower!: It expresses longing.
  hint: Identify each mood first.
  why: The imperative orders, the question challenges, “might” hedges, and the subjunctive wishes.
- id: e3
  type: selection
  ask: Why is the passive a good choice here?
  text: The cave was painted about 17,000 years ago.
  right: The artists are unknown.
  wrong:
    The date is a firm command.: Nothing is ordered.
    The event is imaginary.: It is stated as fact.
    The writer is hiding guilt.: Nobody is to blame.
  hint: Try to supply an active subject.
  why: Nobody knows who painted it, so the passive focuses on the cave.
- id: e4
  type: dynamic_selection
  ask: Which verb shows that the scientist is uncertain?
  text: A warmer sea ___ the reef.
  right: might damage
  wrong:
    will damage: This predicts confidently.
    has damaged: This reports a fact.
    is damaging: This reports a present fact.
  hint: Look for possibility rather than fact.
  why: “Might damage” presents the result as possible.
- id: e5
  type: markdown_clickable_text
  ask: Choose the sentence that uses the passive to avoid blame.
  pick: '{We value our neighbors.} {Our plant employs ninety people.} {*Some chemicals were released into the river.} {We have hired a cleanup crew.}'
  wrong:
    We value: The company names itself.
    Our plant: This is an active boast.
    We have: The company takes credit here.
  hint: Notice when “we” disappears.
  why: “Were released” omits who released the chemicals.
- id: e6
  type: selection
  ask: Which request to a stranger is most courteous?
  right: I would be grateful for a reply.
  wrong:
    Send me a reply this week.: A command sounds abrupt.
    You will reply to this letter.: This assumes obedience.
    I insist that you reply soon.: This is a demand.
  hint: Courtesy leaves the reader a choice.
  why: The conditional “would be grateful” softens the request.
- id: e7
  type: text_drag_and_sort
  ask: Which voice better serves each purpose?
  groups:
    Active: [Crediting an inventor, Admitting your own mistake]
    Passive: [Focusing on what a victim suffered, Describing a process when the doer is irrelevant]
  hint: Ask whether the doer should be prominent.
  why: Credit and confession need a doer, while victims and processes put the receiver first.
- id: e8
  type: dynamic_selection
  ask: Which ending keeps the manuscript as the subject?
  text: The manuscript survived a fire. It crossed two oceans. Finally, ___.
  right: it was bought by a library
  wrong:
    a library bought it: The library takes over as subject.
    a buyer came forward: The manuscript disappears.
    librarians purchased it: The librarians take over as subject.
  hint: Look at how the first two sentences begin.
  why: The passive lets “it” remain the subject throughout.
- id: e9
  type: selection
  ask: Which sentence implies that the town has no hospital?
  right: If a hospital were nearby, we would go.
  wrong:
    If a hospital is nearby, we will go.: This leaves the question open.
    Since a hospital is nearby, we will go.: This says that one exists.
    Find out whether a hospital is nearby.: This shows that the speaker is unsure.
  hint: Look for a condition contrary to fact.
  why: The subjunctive “were” signals that no hospital is near.
- id: e10
  type: unscramble_drag_drop
  ask: Build a passive sentence that saves the surprising culprit for last.
  tiles: The jewels / had been / stolen / by / the detective.
  hint: Begin with what received the action.
  why: The passive delays the doer, creating a surprise at the end.
- id: e11
  type: selection
  ask: What does the passive convey here?
  text: We were lined up, counted, tagged and loaded onto buses.
  right: The speakers felt powerless.
  wrong:
    The speakers doubt that it happened.: The verbs state facts.
    The speakers organized the trip.: They perform none of the actions.
    The speakers admire the officials.: No officials are even named.
  hint: Count the things that “we” actually do.
  why: Every action is done to them, so they seem like cargo.
- id: e12
  type: fill_in_the_blank
  ask: Type the form of “be” that turns the fact into a formal demand.
  text: The park is protected.
  fill: We demand that the park {=be} protected.
  hint: Demands use the subjunctive.
  why: “Be protected” states what must happen rather than what is so.
- id: e13
  type: multi_selection
  ask: Choose the three sentences that conceal who decided.
  right: [Your request has been denied., It was felt that cuts were needed., The program will be discontinued.]
  wrong:
    The plan was rejected by the dean.: This is passive but names the dean.
    Our board has closed the branch.: The board is the subject.
  hint: Ask “by whom?” after each one.
  why: These three passives omit the doer altogether.
- id: e14
  type: selection
  ask: What does the change of mood accomplish?
  text: If this were a fair contest, I would concede. It is not.
  right: It sets an imagined case against a blunt fact.
  wrong:
    It softens a command into a polite request.: Neither sentence commands.
    It moves from a firm belief to growing doubt.: The ending is certain.
    It hides who is responsible for the speech.: The speaker says “I.”
  hint: Compare “were” with “is.”
  why: The subjunctive imagines fairness, and the indicative flatly denies it.
