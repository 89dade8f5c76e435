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
    The judge was speaking at noon.: The judge is the one doing the speaking, so this is active.
    The courtroom was silent at noon.: “Silent” is an adjective that describes the courtroom, so no action is done to it.
    The jury had returned by noon.: The jury did the returning, and “had returned” has no form of “be.”
  hints: [Look for a form of “be” and a past participle., Check that the subject receives the action.]
  why: “The verdict was announced” is passive. It pairs “was” with a past participle, and the verdict receives the action instead of doing it.
- id: a2
  type: fill_in_the_blank
  ask: Type two words to make it passive in the same tense.
  text: Bats pollinate these flowers.
  fill: These flowers {=are pollinated} by bats.
  hints: [The original is in the present tense., Use a plural form of “be” and a past participle.]
  why: “Are pollinated” is the passive. “Are” keeps the present tense and agrees with “flowers,” and the past participle follows it.
exercises:
- id: e1
  type: clickable_text
  ask: Choose the noun that names who or what performs the action.
  pick: The village was warned of the flood by a {*shepherd}.
  hint: This sentence is passive, so its subject receives the action. Ask who gave the warning.
  why: The shepherd did the warning, as the “by” phrase shows.
- id: e2
  type: text_drag_and_sort
  ask: Sort the sentences.
  groups:
    Active: [The glacier is retreating., Prices have risen., We camped by the lake.]
    Passive: [The glacier is being measured., Prices have been raised., We were seen by a ranger.]
  hint: “Is” and “by” can appear in either voice. Ask whether each subject does the action or has it done to it.
  why: “Is being measured,” “have been raised” and “were seen” are passive, since each joins a form of “be” to a past participle. In the other three, the subject does the action.
- id: e3
  type: unscramble_drag_drop
  ask: Make it active.
  text: The comet was spotted by an amateur.
  tiles: An / amateur / spotted / the / comet.
  hint: Ask who did the spotting. In an active sentence, the doer comes first.
  why: In “An amateur spotted the comet,” the doer is the subject, and the comet, which receives the action, is the object.
- id: e4
  type: fill_in_the_blank
  ask: Type one word to make it active in the same tense.
  text: The route was chosen by Signe.
  fill: Signe {=chose} the route.
  hint: “Was” tells you the tense. Use the form of “choose” that shows that time with no helping verb.
  why: “Was chosen” is in the simple past, so the active verb is the simple past of “choose,” which is “chose.”
- id: e5
  type: dynamic_selection
  ask: Make “A robot will sort the mail” passive.
  text: The mail ___ by a robot.
  right: will be sorted
  wrong:
    will be sorting: This is active, so it says that the mail will do the sorting.
    has been sorted: This is passive, but it says that the sorting is already done, and the original is about the future.
    will have sorted: This has no form of “be,” so it is active and makes the mail the sorter.
  hint: Check each choice twice. Is it still about the future, and does the mail receive the action?
  why: “Will be sorted” keeps “will” for the future and adds “be” and a past participle, so the mail receives the action.
- id: e6
  type: pairing
  ask: Match each active verb with its passive.
  pairs:
    builds: is built
    is building: is being built
    has built: has been built
    had built: had been built
    built: was built
  hint: Ignore “built” in each passive, and look at the helping verbs. Do they show the same time as the active verb?
  why: The form of “be” carries the tense. “Builds” becomes “is built,” “built” becomes “was built,” “is building” adds “being,” and “has built” and “had built” add “been.”
- id: e7
  type: selection
  ask: Which is the active form in the same tense?
  text: The samples have been contaminated by dust.
  right: Dust has contaminated the samples.
  wrong:
    Dust had contaminated the samples.: “Had” moves the action further into the past than the original “have.”
    Dust have contaminated the samples.: The subject is now the singular “dust,” so “have” does not agree with it.
    Dust is contaminating the samples.: “Is contaminating” says that it is happening now, but the original says that it has already happened.
  hint: The tense must match “have been,” and the verb must agree with its new subject.
  why: “Dust has contaminated the samples” keeps the present perfect tense. “Have” changes to “has” because the new subject is singular.
- id: e8
  type: markdown_clickable_text
  ask: Choose the passive sentence.
  pick: '{The storm had been building all day.} {By evening, the streets were empty.} {*Two ferries were sent back to port.} {Their passengers slept by the docks.}'
  wrong:
    The storm: The storm is doing the building, so this is active even though it has “been.”
    By evening: “Empty” is an adjective, so nothing is being done to the streets.
    Their passengers: The passengers do the sleeping, and “by the docks” only tells where.
  hint: Look for a subject that has something done to it. A passive sentence does not always name the doer.
  why: “Two ferries were sent back” is passive, because the ferries receive the action. Someone else sent them.
- id: e9
  type: dynamic_selection
  ask: Make “Officials were questioning the pilot” passive.
  text: The pilot ___ by officials.
  right: was being questioned
  wrong:
    has been questioned: This says that the questioning is finished, but the original shows it in progress.
    were being questioned: The subject is now the singular “pilot,” so “were” does not agree with it.
    was questioning: This is active, so it makes the pilot the one who asks the questions.
  hint: “Were questioning” shows an action in progress in the past. Keep that, and check agreement with “pilot.”
  why: “Was being questioned” is right. “Was” agrees with “pilot,” “being” keeps the action in progress, and the past participle makes it passive.
- id: e10
  type: text_drag_drop
  ask: Make “Someone must have taken it” passive.
  fill: It must {*have} {*been} {*taken}.
  wrong:
    took: “Took” is the simple past, and it cannot follow a helping verb.
    being: “Being” cannot come right after “must” or “have.”
  hint: Keep the helping verbs in their order, and add a form of “be” just before the last verb.
  why: “It must have been taken” keeps “must have” and adds “been” before the past participle to make the passive.
- id: e11
  type: selection
  ask: Which sentence cannot be made passive?
  right: The guests arrived that evening.
  wrong:
    The guests praised the meal.: 'This can be made passive: “The meal was praised by the guests.”'
    The guests signed the register.: 'This can be made passive: “The register was signed by the guests.”'
    The guests enjoyed the concert.: 'This can be made passive: “The concert was enjoyed by the guests.”'
  hint: Try turning each sentence around so that it ends with “by the guests.”
  why: “Arrived” has no object that could become the subject of a passive. “That evening” only tells when.
- id: e12
  type: multi_selection
  ask: Choose the three passive sentences.
  right: [Was the will ever found?, Helmets must be worn., Nothing has been decided.]
  wrong:
    Has the dog been digging?: The dog is the one doing the digging, so this is active.
    Nothing could be simpler.: “Simpler” is an adjective, not a past participle, so nothing receives an action.
  hint: Turn any question into a statement, and then look for a form of “be” followed by a past participle.
  why: “Was found,” “must be worn” and “has been decided” are passive, because each pairs a form of “be” with a past participle.
- id: e13
  type: selection
  ask: Which passive sentence keeps the meaning?
  text: The academy awarded Keiko a medal.
  right: Keiko was awarded a medal by the academy.
  wrong:
    The academy was awarded a medal by Keiko.: This has Keiko giving the medal to the academy, which is backward.
    Keiko was awarding the academy a medal.: “Was awarding” is active, and it makes Keiko the giver.
    A medal was awarded to Keiko’s academy.: This gives the medal to an academy instead of to Keiko herself.
  hint: In the original, find who gives and who receives. Both must keep their roles.
  why: In “Keiko was awarded a medal by the academy,” Keiko becomes the subject, but she still receives the medal and the academy still gives it.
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
  hint: Find the subject of each verb, and ask whether it does that action or has it done to it.
  why: “Proves” and “was telling” are active, because the letter and the woman do those things. “Had been hidden” and “was wronged” are passive, because someone else did them.
allow: [Signe, Keiko]
