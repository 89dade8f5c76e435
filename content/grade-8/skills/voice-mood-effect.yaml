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
    You were overcharged.: This passive sentence never says who did the overcharging.
    An error was made.: This admits an error but does not say who made it.
    Overcharging occurred.: This makes it sound as though the overcharging happened by itself.
  hints: [Taking responsibility means saying who did it., 'After each apology, ask who is at fault. Does the sentence tell you?']
  why: “We overcharged you” is active, so its subject names the people who are at fault.
- id: a2
  type: selection
  ask: Which is best for an emergency sign?
  right: Leave by the stairs.
  wrong:
    Stairs would be wise.: “Would be wise” sounds like a gentle suggestion that readers could ignore.
    Could you use the stairs?: A question lets readers answer no, which is unsafe in an emergency.
    Stairs are often used.: This reports what people often do and tells nobody what to do now.
  hints: [Readers must act at once., Find the mood that gives orders.]
  why: “Leave by the stairs” is imperative, so it tells readers exactly what to do, at once.
exercises:
- id: e1
  type: selection
  ask: Which sentence emphasizes the rescuer?
  right: A teenager pulled the pilot to safety.
  wrong:
    The pilot was pulled to safety.: This passive sentence does not mention the rescuer at all.
    The pilot was saved by a teenager.: The subject is the pilot, so the rescuer is pushed to the end.
    A rescue was made by a teenager.: The subject is “a rescue,” so the event gets more attention than the person.
  hint: The subject of a sentence gets the most attention. Find the subject of each one.
  why: “A teenager pulled the pilot to safety” is active, so the rescuer is the subject and gets the attention.
- id: e2
  type: pairing
  ask: Match each sentence with its effect.
  pairs:
    Lower the fee.: It commands.
    Why keep the fee?: It challenges by asking.
    A lower fee might help.: It suggests cautiously.
    If only the fee were lower!: It expresses longing.
  hint: Say each sentence aloud as if to the person who sets the fee, and listen to how forceful it sounds.
  why: “Lower the fee” commands, and “Why keep the fee?” challenges. “Might help” is a cautious suggestion, and “If only” with “were” expresses longing.
- id: e3
  type: selection
  ask: Why is the passive a good choice here?
  text: The cave was painted about 17,000 years ago.
  right: The artists are unknown.
  wrong:
    The date is a firm command.: The sentence states a fact and gives no command.
    The event is imaginary.: The painting really happened, and the passive does not make an event imaginary.
    The writer is hiding guilt.: The writer was not there 17,000 years ago and has nothing to be guilty about.
  hint: Try rewriting the sentence in the active voice. What would you use as the subject?
  why: The artists are unknown, so the passive lets the writer leave them out and focus on the cave.
- id: e4
  type: dynamic_selection
  ask: Which verb shows that the scientist is uncertain?
  text: A warmer sea ___ the reef.
  right: might damage
  wrong:
    will damage: “Will damage” predicts the harm with confidence.
    has damaged: “Has damaged” reports harm that has certainly happened.
    is damaging: “Is damaging” states as a fact that the harm is happening now.
  hint: Read the sentence with each verb, and ask whether it leaves room for the reef to be unharmed.
  why: “Might damage” presents the harm as only a possibility, which shows that the scientist is not sure.
- id: e5
  type: markdown_clickable_text
  ask: Choose the sentence that uses the passive to avoid blame.
  pick: '{We value our neighbors.} {Our plant employs ninety people.} {*Some chemicals were released into the river.} {We have hired a cleanup crew.}'
  wrong:
    We value: This is active, and the company names itself as “we.”
    Our plant: This is active, and it reports something that the company is proud of.
    We have: This is active, and the company takes credit for the cleanup.
  hint: Notice where the company stops naming itself as the doer.
  why: “Some chemicals were released” is passive and leaves out who released them, so the company avoids saying “we did it.”
- id: e6
  type: selection
  ask: Which request to a stranger is most courteous?
  right: I would be grateful for a reply.
  wrong:
    Send me a reply this week.: A bare command sounds abrupt to a stranger.
    You will reply to this letter.: “You will reply” assumes that the reader must obey.
    I insist that you reply soon.: “I insist” makes a demand and leaves the reader no choice.
  hint: Courtesy leaves the reader a choice.
  why: The conditional “I would be grateful” asks for a reply without ordering one, so it is the most courteous.
- id: e7
  type: text_drag_and_sort
  ask: Which voice better serves each purpose?
  groups:
    Active: [Crediting an inventor, Admitting your own mistake]
    Passive: [Focusing on what a victim suffered, Describing a process when the doer is irrelevant]
  hint: For each purpose, ask whether readers should notice the doer or the one who receives the action.
  why: Giving credit and admitting a mistake both need the doer as the subject, so they suit the active. The passive puts a victim or a process first.
- id: e8
  type: dynamic_selection
  ask: Which ending keeps the manuscript as the subject?
  text: The manuscript survived a fire. It crossed two oceans. Finally, ___.
  right: it was bought by a library
  wrong:
    a library bought it: “A library” becomes the subject, and the manuscript is only the object.
    a buyer came forward: “A buyer” becomes the subject, and the manuscript is not even mentioned.
    librarians purchased it: “Librarians” becomes the subject, which pulls attention from the manuscript.
  hint: Find the subject of each ending, the word that comes before its verb.
  why: The passive “it was bought by a library” keeps the manuscript as the subject, as it is in the first two sentences.
- id: e9
  type: selection
  ask: Which sentence implies that the town has no hospital?
  right: If a hospital were nearby, we would go.
  wrong:
    If a hospital is nearby, we will go.: “Is” and “will” leave open the chance that a hospital is nearby.
    Since a hospital is nearby, we will go.: “Since” says that there really is a hospital nearby.
    Find out whether a hospital is nearby.: This speaker does not know whether there is one.
  hint: Look for the verb mood that marks something as unreal.
  why: The subjunctive “were” marks a condition that is not true, so “If a hospital were nearby” implies that none is.
- id: e10
  type: unscramble_drag_drop
  ask: Build a passive sentence that saves the surprising culprit for last.
  tiles: The jewels / had been / stolen / by / the detective.
  hint: Begin with what received the action.
  why: “The jewels had been stolen by the detective” is passive, so the doer comes last, where it surprises the reader most.
- id: e11
  type: selection
  ask: What does the passive convey here?
  text: We were lined up, counted, tagged and loaded onto buses.
  right: The speakers felt powerless.
  wrong:
    The speakers doubt that it happened.: The verbs state what happened as plain fact, with no sign of doubt.
    The speakers organized the trip.: The speakers do none of these actions, so they are not in charge.
    The speakers admire the officials.: No officials are mentioned, and no word praises them.
  hint: Count the actions that “we” do and the actions that are done to “us.”
  why: Every action is done to the speakers, as if they were cargo, so the passive shows that they felt powerless.
- id: e12
  type: fill_in_the_blank
  ask: Type the form of “be” that turns the fact into a formal demand.
  text: The park is protected.
  fill: We demand that the park {=be} protected.
  hint: A formal demand takes the subjunctive, which uses the base form of the verb.
  why: After “demand that,” the subjunctive “be” says what must happen, while “is” would say what is already true.
- id: e13
  type: multi_selection
  ask: Choose the three sentences that conceal who decided.
  right: [Your request has been denied., It was felt that cuts were needed., The program will be discontinued.]
  wrong:
    The plan was rejected by the dean.: This is passive, but “by the dean” tells who decided.
    Our board has closed the branch.: This is active, and its subject, the board, is who decided.
  hint: Ask “by whom?” after each one.
  why: “Has been denied,” “was felt” and “will be discontinued” are passives with no “by” phrase, so we never learn who decided.
- id: e14
  type: selection
  ask: What does the change of mood accomplish?
  text: If this were a fair contest, I would concede. It is not.
  right: It sets an imagined case against a blunt fact.
  wrong:
    It softens a command into a polite request.: Neither sentence gives a command or makes a request.
    It moves from a firm belief to growing doubt.: “It is not” is the most certain part, so doubt is not growing.
    It hides who is responsible for the speech.: The speaker says “I,” so nobody is hidden.
  hint: Compare “were” in the first sentence with “is” in the second. Which describes something real?
  why: The subjunctive “were” imagines a fair contest, and then the indicative “It is not” answers with a blunt fact.
