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
  ask: Why is Leopold’s “Take your time” speech ironic?
  right: We know she often sees such violins.
  wrong:
    We know she has already spotted a treasure.: She has found the words “Factory Copy.”
    We know he is desperate to hurry away.: He is happily admiring his reflection.
    We know she has heard this violin played.: She has to ask who owned it.
  why: He thinks it a rare treat, but she has seen nine such copies that year.
- id: a-r2
  skill: g8-idea-development
  type: selection
  passage: g8-montgomery
  ask: How is the paragraph about transportation organized?
  right: As obstacles, each met by a solution
  wrong:
    As a sequence of days, each with more riders: The paragraph does not track riders day by day.
    As a popular belief, then facts against it: That pattern opens the passage, not this paragraph.
    As two rival plans, weighed side by side: The car pool replaces the taxis; they are not weighed as rivals.
  why: Each threat is followed by the organizers’ answer to it.
- id: a-r3
  skill: g8-dialogue-incident
  type: selection
  passage: g8-appraisal
  ask: What does Leopold’s question about strings reveal?
  right: He now values the violin for its history.
  wrong:
    He is stalling to hide his disappointment.: His care in wrapping it shows more than a wish to save face.
    He suspects that the offer is far too low.: He never questions her judgment.
    He wants to return to a talent he neglected.: Nothing suggests that he has ever played.
  why: He turns down money after learning what the violin meant to her.
- id: a-r4
  skill: g8-allusion-tone
  type: selection
  passage: g8-montgomery
  ask: What does the clock analogy suggest about people like Gilmore?
  right: They drove the protest from out of sight.
  wrong:
    They were worn down by constant pressure.: The paragraph shows their energy, not their exhaustion.
    They kept the rides running on schedule.: Gilmore raised money; dispatchers handled the rides.
    They turned private anger into public speeches.: The speeches are the clock face, which is set against the gears.
  why: Gears are hidden but drive everything that shows.
- id: a-r5
  skill: g8-strongest-evidence
  type: selection
  passage: g8-montgomery
  ask: Which detail best shows that the boycott was not a sudden idea?
  right: A professor’s message to the mayor
  wrong:
    A cook’s meetings with her secret club: The club raised money once the boycott was under way.
    The leaders’ arrangement with London insurers: This answered a problem that arose later.
    The taxi drivers’ agreement on fares: This shows help during the boycott, not a plan long before it.
  why: Robinson warned of a boycott more than a year before the arrest.
- id: a-r6
  skill: g8-theme
  type: selection
  passage: g8-appraisal
  ask: Which theme does the story develop?
  right: We can overlook the depth of those near us.
  wrong:
    A gift may be meant as an unspoken apology.: Nothing suggests that the great-aunt had wronged him.
    Devotion to art can cost us those we love.: Her playing drove nobody away; he did not know of it.
    We remember the dead as better than they were.: Leopold had thought too little of her, not too much.
  why: Leopold visited weekly without discovering his great-aunt’s devotion to music.
- id: a-r7
  skill: g8-counterarguments
  type: selection
  passage: g8-montgomery
  ask: How does the author respond to the historians?
  right: By arguing that the protest gave rise to the lawsuit
  wrong:
    By granting that the lawsuit gave the protest its start: The author puts the two in the opposite order.
    By noting that the ruling went unenforced for years: The riders returned and sat where they pleased.
    By showing that lost fares had already forced a change: The author never mentions the bus company’s losses.
  why: The author concedes the lawsuit’s role and argues that it grew from the boycott.
- id: a-r8
  skill: g8-strongest-evidence
  type: selection
  passage: g8-appraisal
  ask: Which detail best explains how the great-aunt’s playing went unnoticed?
  right: The marks on the bridge
  wrong:
    The hollows in the fingerboard: These show how much she played.
    The repairs along the side: These show her care.
    The words beneath the name: These show its origin.
  why: The marks were left by a mute, which softened the sound.
