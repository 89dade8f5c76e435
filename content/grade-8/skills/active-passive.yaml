id: g8-active-passive
name: Form the active and passive voice
strand: language
chapter: Voice and Mood
order: 10
standards: [L.8.1.b]
demo:
- tell: In the **active voice**, the subject acts. In the **passive voice**, it receives the action.
  show: Lava **buried** the road. The road **was buried** by lava.
- tell: A passive verb is a form of *be* plus a past participle. The form of *be* carries the tense.
  show: is buried, is being buried, has been buried, will be buried
- tell: To change the voice, move the object to the front and keep the tense.
  show: Crews are clearing the road.
  reveal:
    What is the passive?: The road **is being cleared** by crews.
assisted:
- id: a1
  type: selection
  ask: Which sentence is passive?
  right: The verdict was announced at noon.
  wrong:
    The judge was speaking at noon.: The judge is acting.
    The courtroom was silent at noon.: “Silent” is an adjective.
    The jury had returned by noon.: There is no form of “be.”
  hints: [Look for a form of “be” and a past participle., Check that the subject receives the action.]
  why: The verdict receives the action of “was announced.”
- id: a2
  type: fill_in_the_blank
  ask: Type two words to make it passive in the same tense.
  text: Bats pollinate these flowers.
  fill: These flowers {=are pollinated} by bats.
  hints: [The original is in the present tense., Use a plural form of “be” and a past participle.]
  why: The present passive for a plural subject is “are pollinated.”
exercises:
- id: e1
  type: clickable_text
  ask: Choose the noun that names who or what performs the action.
  pick: The village was warned of the flood by a {*shepherd}.
  hint: In a passive sentence, the subject is not the doer.
  why: The shepherd did the warning, as the “by” phrase shows.
- id: e2
  type: text_drag_and_sort
  ask: Sort the sentences.
  groups:
    Active: [The glacier is retreating., Prices have risen., We camped by the lake.]
    Passive: [The glacier is being measured., Prices have been raised., We were seen by a ranger.]
  hint: Neither “is” nor “by” is proof on its own.
  why: Only the sentences with “be” and a past participle have subjects that receive the action.
- id: e3
  type: unscramble_drag_drop
  ask: Make it active.
  text: The comet was spotted by an amateur.
  tiles: An / amateur / spotted / the / comet.
  hint: Start with the doer.
  why: The amateur becomes the subject, and the comet becomes the object.
- id: e4
  type: fill_in_the_blank
  ask: Type one word to make it active in the same tense.
  text: The route was chosen by Signe.
  fill: Signe {=chose} the route.
  hint: “Was” tells you the tense.
  why: The simple past of “choose” is “chose.”
- id: e5
  type: dynamic_selection
  ask: Make “A robot will sort the mail” passive.
  text: The mail ___ by a robot.
  right: will be sorted
  wrong:
    will be sorting: This has the mail doing the work.
    has been sorted: This changes the tense.
    will have sorted: This is still active.
  hint: Keep “will” and add a form of “be.”
  why: The future passive is “will be sorted.”
- id: e6
  type: pairing
  ask: Match each active verb with its passive.
  pairs:
    builds: is built
    is building: is being built
    has built: has been built
    had built: had been built
    built: was built
  hint: Match the tenses exactly.
  why: In each passive, “be” takes the tense of the active verb.
- id: e7
  type: selection
  ask: Which is the active form in the same tense?
  text: The samples have been contaminated by dust.
  right: Dust has contaminated the samples.
  wrong:
    Dust had contaminated the samples.: This moves to the past perfect.
    Dust have contaminated the samples.: The new subject is singular.
    Dust is contaminating the samples.: This makes the action ongoing.
  hint: Keep the present perfect, but check agreement.
  why: “Has contaminated” is the active present perfect for a singular subject.
- id: e8
  type: markdown_clickable_text
  ask: Choose the passive sentence.
  pick: '{The storm had been building all day.} {By evening, the streets were empty.} {*Two ferries were sent back to port.} {Their passengers slept by the docks.}'
  wrong:
    The storm: “Building” is not a past participle.
    By evening: “Empty” is an adjective.
    Their passengers: Here “by” shows a place.
  hint: A passive sentence need not name the doer.
  why: The ferries receive the action of “were sent.”
- id: e9
  type: dynamic_selection
  ask: Make “Officials were questioning the pilot” passive.
  text: The pilot ___ by officials.
  right: was being questioned
  wrong:
    has been questioned: This changes the tense.
    were being questioned: The new subject is singular.
    was questioning: This has the pilot asking.
  hint: Keep the sense of an action in progress.
  why: “Was being questioned” is the past progressive passive.
- id: e10
  type: text_drag_drop
  ask: Make “Someone must have taken it” passive.
  fill: It must {*have} {*been} {*taken}.
  wrong:
    took: A passive needs the past participle.
    being: This cannot follow “have.”
  hint: Insert a form of “be” before the last verb.
  why: “Must have been taken” keeps the helpers and adds “been.”
- id: e11
  type: selection
  ask: Which sentence cannot be made passive?
  right: The guests arrived that evening.
  wrong:
    The guests praised the meal.: “The meal” could become the subject.
    The guests signed the register.: “The register” could become the subject.
    The guests enjoyed the concert.: “The concert” could become the subject.
  hint: A passive needs something that receives the action.
  why: “Arrived” has no object, since “that evening” only tells when.
- id: e12
  type: multi_selection
  ask: Choose the three passive sentences.
  right: [Was the will ever found?, Helmets must be worn., Nothing has been decided.]
  wrong:
    Has the dog been digging?: The dog is acting.
    Nothing could be simpler.: “Simpler” is an adjective.
  hint: Questions and sentences with “must” can be passive too.
  why: “Was found,” “be worn” and “been decided” each pair “be” with a past participle.
- id: e13
  type: selection
  ask: Which passive sentence keeps the meaning?
  text: The academy awarded Keiko a medal.
  right: Keiko was awarded a medal by the academy.
  wrong:
    The academy was awarded a medal by Keiko.: The roles are reversed.
    Keiko was awarding the academy a medal.: This is active and reversed.
    A medal was awarded to Keiko’s academy.: The receiver has changed.
  hint: An indirect object can become the subject.
  why: Keiko still receives the medal, and the academy still gives it.
- id: e14
  type: table_with_dropdown
  ask: Label each verb in “The letter, which had been hidden for years, proves that she was telling the truth and was wronged.”
  columns: [Verb, Voice]
  choices: [active, passive]
  rows:
    had been hidden: passive
    proves: active
    was telling: active
    was wronged: passive
  hint: Test each verb against its own subject.
  why: The letter proves and she tells, but others did the hiding and the wronging.
allow: [Signe, Keiko]
