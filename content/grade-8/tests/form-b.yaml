language:
- id: b-l1
  skill: g8-active-passive
  type: selection
  ask: Which sentence has a passive verb?
  right: The mural has been restored.
  wrong:
    The mural has been peeling.: The mural does the peeling.
    The mural has been popular.: “Popular” is an adjective.
    The mural has faded over time.: This verb is active.
  why: In “has been restored,” the subject receives the action.
- id: b-l2
  skill: g8-spelling
  type: dynamic_selection
  ask: Choose the correct spelling.
  text: The ___ saluted the captain.
  right: lieutenant
  wrong:
    leutenant: A vowel is missing.
    liutenant: A vowel is missing.
    lieutennant: No consonant is doubled here.
  why: “Lieutenant” begins with the French word “lieu.”
- id: b-l3
  skill: g8-irony-puns
  type: selection
  ask: Which sentence contains a pun?
  right: The tailor’s job suits him.
  wrong:
    The tailor works like a bee.: This is a simile.
    The tailor owns a billion pins.: This exaggerates.
    The tailor’s scissors sang.: This personifies.
  why: “Suits” means both “fits” and the clothes that a tailor makes.
- id: b-l4
  skill: g8-loaded-words
  type: dynamic_selection
  ask: Which word slants the report against the residents?
  text: Residents ___ about the new fee.
  right: whined
  wrong:
    spoke: This is neutral.
    inquired: This is polite.
    testified: This is formal and neutral.
  why: “Whined” makes their objections sound childish.
- id: b-l5
  skill: g8-agreement
  type: dynamic_selection
  ask: Which verb completes the sentence?
  text: Neither the violinists nor the conductor ___ arrived.
  right: has
  wrong:
    have: The nearer subject is singular.
    are: This is plural and does not fit.
    were: This is plural and does not fit.
  why: After “nor,” the verb agrees with the nearer subject, “conductor.”
- id: b-l6
  skill: g8-roots
  type: vocabulary_selection
  ask: Judging by its parts, what does “amorphous” mean?
  right: lacking a shape
  wrong:
    lacking a leader: The root does not mean lead.
    resembling a human: That suggests “anthrop.”
    turning aside: That suggests “vert.”
  why: “A” means without, and “morph” means form.
- id: b-l7
  skill: g8-participles
  type: selection
  ask: In which sentence is “cracked” a participle that describes a noun?
  right: Cracked by frost, the pipe leaked.
  wrong:
    Frost cracked the pipe last night.: Here it is the main verb.
    The pipe cracked and then leaked.: Here it is a main verb.
    When it cracked, the old pipe leaked.: Here it is the verb of a clause.
  why: “Cracked by frost” acts as an adjective describing “pipe.”
- id: b-l8
  skill: g8-needless-commas
  type: selection
  ask: Which sentence has no needless comma?
  right: After dusk, the bats that roost here emerge.
  wrong:
    After dusk, the bats that roost here, emerge.: A comma splits subject and verb.
    After dusk, the bats, that roost here emerge.: A comma cuts off an essential clause.
    After, dusk the bats that roost here emerge.: A comma splits a phrase.
  why: Only the introductory phrase needs a comma after it.
- id: b-l9
  skill: g8-word-relationships
  type: dynamic_selection
  ask: Which word is most exact?
  text: The two trends rise together, but this ___ does not show that one produces the other.
  right: correlation
  wrong:
    causation: That is what has not been shown.
    contradiction: The trends do not conflict.
    compensation: Nothing is being repaid.
  why: A correlation is a pattern of changing together.
- id: b-l10
  skill: g8-infinitives
  type: selection
  ask: In which sentence does the infinitive act as an adverb?
  right: She knelt to tie her skate.
  wrong:
    She wants to tie the record.: It is an object here.
    She has a skate to tie.: It describes a noun here.
    To tie the record is her goal.: It is the subject here.
  why: “To tie her skate” tells why she knelt.
- id: b-l11
  skill: g8-voice-mood-shifts
  type: dynamic_selection
  ask: Which ending avoids a shift in voice?
  text: The divers located the anchor and ___.
  right: hauled it to the surface
  wrong:
    it was hauled to the surface: This turns passive.
    it was raised by them: This turns passive.
    the hauling was begun: This turns passive.
  why: “Located” and “hauled” are both active and share a subject.
- id: b-l12
  skill: g8-conditional-subjunctive
  type: dynamic_selection
  ask: Which is correct in formal writing?
  text: The rules require that each rider ___ a helmet.
  right: wear
  wrong:
    wears: A formal requirement drops the “s.”
    wore: This is past tense.
    is wearing: This states a fact.
  why: A requirement takes the subjunctive base form, “wear.”
reading:
- id: b-r1
  skill: g8-dramatic-irony
  type: selection
  passage: g8-tide
  ask: When Sunniva says “notice everything,” what do readers know that she does not?
  right: Her tide table is out of date.
  wrong:
    Her watch has stopped.: Nothing is wrong with her watch.
    Her compass is being pulled aside.: Her compass is never said to be faulty.
    Her map has fallen from her pack.: She drops nothing.
  why: The narrator has told us that her thumb hides last year’s date.
- id: b-r2
  skill: g8-counterarguments
  type: selection
  passage: g8-lionfish
  ask: Which of the author’s details is irrelevant to the claim?
  right: A remark about photographers
  wrong:
    A remark about aquarium owners: The author does not mention aquariums.
    A remark about jewelry makers: The author does not mention jewelry.
    A remark about museum scientists: The author does not mention museums.
  why: Being photographed has no bearing on whether restaurants should serve the fish.
- id: b-r3
  skill: g8-dialogue-incident
  type: selection
  passage: g8-tide
  ask: What does Sunniva mean by “You did”?
  right: Tam did manage to lead.
  wrong:
    Tam did give her a warning.: Tam said nothing about his doubts on the beach.
    Tam did make a mistake too.: She is not blaming him for anything.
    Tam did keep his promise.: He had made no promise.
  why: She is answering his remark that he could never take charge of anybody.
- id: b-r4
  skill: g8-allusion-tone
  type: selection
  passage: g8-lionfish
  ask: What does the author’s allusion emphasize about lionfish?
  right: How hard they are to wipe out
  wrong:
    How harmless they seem to prey: The author does not describe how prey see the fish.
    How endless their hunger is: The allusion concerns growing back, not eating.
    How people let them loose: The author never says how the fish arrived.
  why: Like the Hydra, which regrew its heads, the population replaces what is cut away.
- id: b-r5
  skill: g8-strongest-evidence
  type: selection
  passage: g8-lionfish
  ask: What is the author’s strongest evidence that the plan can work?
  right: A count from a fishing contest
  wrong:
    A comparison of two sets of reefs: No reefs are compared.
    A record of sales at grocery stores: No sales figures are given.
    A history of another hunted species: No other species’ history is told.
  why: Divers removed about fourteen hundred lionfish in a one-day contest, showing what a reward can do.
- id: b-r6
  skill: g8-theme
  type: selection
  passage: g8-tide
  ask: Which theme does the last exchange between the cousins develop?
  right: Trust is rebuilt in small steps.
  wrong:
    Envy can run in both directions.: Neither cousin admits to envy.
    Laughter can mend hurt pride.: Nobody laughs or jokes at the end.
    Being right can feel lonely.: Tam is not left alone by being right.
  why: Tam will rely on her for one short stretch, and then perhaps for another.
- id: b-r7
  skill: g8-idea-development
  type: selection
  passage: g8-lionfish
  ask: What point does the author make with the gardener?
  right: A small area should be tackled first.
  wrong:
    An endless job can be worthwhile.: The gardener’s lesson is about where to start, not about a job that never ends.
    A chore is easier when it pays.: The gardener earns nothing in the comparison.
    A job needs the right tool.: Her tools are never mentioned.
  why: She clears one bed before the rest, just as divers should begin with a few reefs.
- id: b-r8
  skill: g8-strongest-evidence
  type: selection
  passage: g8-tide
  ask: Which detail best shows Tam’s concern for Sunniva on the tower?
  right: What he does with his boots
  wrong:
    What he does with the food: He eats a sandwich himself and offers none.
    What he does with his jacket: No jacket is mentioned.
    What he does with the whistle: No whistle is mentioned.
  why: Seeing her bare, blue feet, he pushes his own boots across to her.
