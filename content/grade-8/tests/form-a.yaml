language:
- id: a-l1
  skill: g8-active-passive
  type: selection
  ask: Which sentence is in the passive voice?
  right: The harbor was dredged in May.
  wrong:
    The harbor was freezing in May.: This is an active progressive verb.
    The harbor was shallow in May.: “Shallow” is an adjective.
    The harbor had reopened by May.: This is an active perfect verb.
  why: “Was dredged” shows the subject receiving the action.
- id: a-l2
  skill: g8-spelling
  type: dynamic_selection
  ask: Choose the correct spelling.
  text: The moth’s ___ hid it against the bark.
  right: camouflage
  wrong:
    camoflage: A vowel is missing.
    camouflauge: The ending has an extra vowel.
    camaflouge: The vowels are misplaced.
  why: “Camouflage” keeps the French “ou” and “age.”
- id: a-l3
  skill: g8-irony-puns
  type: selection
  ask: The bus is an hour late. Which remark is verbal irony?
  right: “Punctual as ever.”
  wrong:
    “This is taking a century.”: This exaggerates.
    “It must be a snail.”: This is a metaphor.
    “We should have walked.”: This is literal.
  why: Calling a late bus punctual says the opposite of what is meant.
- id: a-l4
  skill: g8-loaded-words
  type: dynamic_selection
  ask: Which word keeps the report neutral?
  text: The governor described her ___ for the coastline.
  right: proposal
  wrong:
    scheme: This suggests trickery.
    fantasy: This suggests foolishness.
    masterstroke: This praises.
  why: “Proposal” names the idea without judging it.
- id: a-l5
  skill: g8-agreement
  type: dynamic_selection
  ask: Which verb completes the sentence?
  text: Restoring antique clocks ___ steady hands.
  right: requires
  wrong:
    require: “Clocks” is not the subject.
    have required: This is plural.
    are requiring: This is plural.
  why: The gerund phrase is a singular subject, so it takes “requires.”
- id: a-l6
  skill: g8-roots
  type: vocabulary_selection
  ask: Judging by its root, what does “gregarious” mean?
  right: fond of company
  wrong:
    quick to yield: That suggests “cede.”
    changing in shape: That suggests “morph.”
    holding on tightly: That suggests “ten.”
  why: “Greg” means flock, so a gregarious person likes company.
- id: a-l7
  skill: g8-gerunds
  type: selection
  ask: Which sentence contains a gerund?
  right: Fencing demands quick feet.
  wrong:
    The rivals are fencing today.: Here it is part of the verb.
    A grinning rival saluted us.: “Grinning” describes a noun.
    Lunging, she scored a point.: “Lunging” describes “she.”
  why: “Fencing” acts as a noun when it is the subject of “demands.”
- id: a-l8
  skill: g8-pauses-breaks
  type: selection
  ask: Which sentence is punctuated correctly?
  right: The pilot—a former nurse—stayed calm.
  wrong:
    The pilot—a former nurse, stayed calm.: The marks do not match.
    The pilot, a former nurse—stayed calm.: A comma cannot pair with a dash.
    The pilot a former nurse—stayed calm.: The opening mark is missing.
  why: An interruption needs matching marks on both sides.
- id: a-l9
  skill: g8-word-relationships
  type: dynamic_selection
  ask: Which word is most exact?
  text: From the tracks alone, the ranger could ___ that a bear had passed.
  right: infer
  wrong:
    imply: To imply is to hint.
    impose: To impose is to force.
    induce: To induce is to bring about.
  why: To infer is to conclude from evidence.
- id: a-l10
  skill: g8-verb-moods
  type: selection
  ask: Which sentence uses the subjunctive mood?
  right: We ask that he remain seated.
  wrong:
    We know that he remains seated.: This is indicative.
    Please remain seated for now.: This is imperative.
    Will he remain seated for long?: This is interrogative.
  why: The base form “remain” after a request is subjunctive.
- id: a-l11
  skill: g8-voice-mood-shifts
  type: dynamic_selection
  ask: Which ending avoids a shift in voice or mood?
  text: Unplug the toaster, and then ___.
  right: empty the crumb tray
  wrong:
    the tray is emptied: This shifts to the passive.
    you should empty it: This shifts away from a command.
    the tray gets emptied: This shifts to the passive.
  why: “Unplug” and “empty” are both active commands.
- id: a-l12
  skill: g8-conditional-subjunctive
  type: dynamic_selection
  ask: Which is correct in formal writing?
  text: If the crew ___ the reef, they would have turned.
  right: had seen
  wrong:
    would have seen: “Would have” belongs in the result.
    has seen: This does not mark an unreal past.
    sees: This is present tense.
  why: An unreal past condition takes “had” and a past participle.
reading:
- id: a-r1
  skill: g8-dramatic-irony
  type: selection
  passage: g8-appraisal
  ask: When Leopold says “Take your time,” what do readers know that he does not?
  right: Mrs. Adeyemi has met this violin before.
  wrong:
    Mrs. Adeyemi has already finished.: She has only begun her examination.
    Mrs. Adeyemi is late for a train.: She has nowhere else to be.
    Mrs. Adeyemi is being paid by the minute.: No fee is mentioned.
  why: He thinks that she has never seen anything like it, but she has recognized her own repair.
- id: a-r2
  skill: g8-idea-development
  type: selection
  passage: g8-montgomery
  ask: How is the paragraph about transportation organized?
  right: As a list from least to most costly
  wrong:
    As a series of problems and solutions: No method is presented as the answer to another’s failure.
    As one day from morning to night: The paragraph does not follow the hours of a day.
    As a comparison of two cities: Only Montgomery’s arrangements are described.
  why: It moves from walking, which was free, to taxis, the car pool and new station wagons.
- id: a-r3
  skill: g8-dialogue-incident
  type: selection
  passage: g8-appraisal
  ask: What does Leopold’s last question reveal?
  right: He wants to hear more about his aunt.
  wrong:
    He wants to learn to play.: He shows no interest in playing.
    He wants to give the violin away.: He proposes no new owner.
    He still hopes to make a profit.: He ignores the offer of money.
  why: He asks what else his aunt said during her visits, and he sits down to listen.
- id: a-r4
  skill: g8-allusion-tone
  type: selection
  passage: g8-montgomery
  ask: What does the author’s analogy stress about Gilmore’s group?
  right: How quickly it multiplied
  wrong:
    How well it stayed hidden: The analogy concerns new growth, not secrecy.
    How its small gifts added up: The analogy is about the number of clubs, not the size of gifts.
    How steadily it kept going: The analogy describes spreading, not lasting.
  why: Like a strawberry plant sending out a runner, one club soon became two.
- id: a-r5
  skill: g8-strongest-evidence
  type: selection
  passage: g8-montgomery
  ask: Which evidence does the author give that the boycott was not a sudden idea?
  right: An earlier protest in another state
  wrong:
    An earlier letter to the mayor: No letter is mentioned.
    An earlier arrest of a teenager: The only arrest mentioned is that of Parks.
    An earlier workshop for activists: No workshop is mentioned.
  why: The author points to the boycott in Baton Rouge, Louisiana, two years before.
- id: a-r6
  skill: g8-theme
  type: selection
  passage: g8-appraisal
  ask: Which theme does the great-aunt’s history develop?
  right: Love may mean giving up a dream.
  wrong:
    A thing can be worth doing badly.: She was good enough to win a place at a conservatory.
    It is never too late to begin.: She began young and then stopped.
    A promise can last a lifetime.: Nobody says that she made a promise.
  why: She gave up the conservatory to raise her sister’s boy.
- id: a-r7
  skill: g8-counterarguments
  type: selection
  passage: g8-montgomery
  ask: How does the author respond to those who credit the lawsuit?
  right: By saying that the protest changed people
  wrong:
    By arguing that the protest produced it: The author does not trace the lawsuit’s origin.
    By noting that the ruling had limits: The author does not question the ruling’s reach.
    By pointing to the leaders it launched: The author speaks of ordinary riders, not of leaders’ careers.
  why: The author grants the legal point but says that the boycott changed how its participants saw themselves.
- id: a-r8
  skill: g8-strongest-evidence
  type: selection
  passage: g8-appraisal
  ask: Which detail gives Mrs. Adeyemi her best evidence about the great-aunt?
  right: The receipts inside the case
  wrong:
    The wear on the fingerboard: The fingerboard tells her nothing, because it was replaced.
    The notes on some sheet music: There is no music in the case.
    The repairs along the side: The repair identifies the violin but says nothing about its owner’s life.
  why: The dated receipts show lessons ending just as a child’s expenses begin.
