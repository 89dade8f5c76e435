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
  ask: Why is “notice everything” ironic?
  right: We see a change behind her that she has missed.
  wrong:
    We know that Tam has already read the true date.: Tam sees the date only on the tower.
    We saw her walk straight past a warning sign.: No posted sign appears in the story.
    We know that she is holding the map upside down.: Her error concerns a tide table, not a map.
  why: She praises alertness while the tide slides in behind her.
- id: b-r2
  skill: g8-counterarguments
  type: selection
  passage: g8-lionfish
  ask: Which of the author’s details is irrelevant to the claim?
  right: What photographers think of the fish
  wrong:
    What diners think of the fish’s spines: A worry about eating the fish bears on serving it.
    How volunteers feel after many dives: Their tiredness shows why paid divers are needed.
    How far down the fish is able to live: This is the strongest objection that the author must answer.
  why: Being photographed has no bearing on whether restaurants should serve it.
- id: b-r3
  skill: g8-dialogue-incident
  type: selection
  passage: g8-tide
  ask: What does Sunniva mean by “You did”?
  right: A small remark of his had been a warning.
  wrong:
    His silence had told her more than words.: He was not silent on the beach.
    His shouting had been lost in the wind.: She heard him and replied.
    His question about the date had been fair.: He never asked about the date.
  why: She admits that he warned her and that she failed to listen.
- id: b-r4
  skill: g8-allusion-tone
  type: selection
  passage: g8-lionfish
  ask: What does the allusion to Troy emphasize?
  right: The victims do not recognize an enemy.
  wrong:
    People brought the trouble in themselves.: The author never says how the fish arrived.
    One invader can conceal a whole army.: The sentence concerns how small fish react, not the eggs.
    Beauty can set off a ruinous struggle.: The allusion is to the horse, not to the cause of the war.
  why: Like the Trojans, small fish fail to recognize an enemy.
- id: b-r5
  skill: g8-strongest-evidence
  type: selection
  passage: g8-lionfish
  ask: Which detail best shows that removal, rather than chance, helped native fish?
  right: What happened on reefs that were left alone
  wrong:
    What happened on one reef in just five weeks: That study shows the harm a lionfish does, not the effect of removal.
    What happened after the divers stopped coming: No such result is reported.
    What happened in the fish’s native oceans: Nobody is said to remove them there.
  why: Similar reefs without removal kept declining, so removal made the difference.
- id: b-r6
  skill: g8-theme
  type: selection
  passage: g8-tide
  ask: Which theme do both cousins’ changes develop?
  right: Knowledge helps only when it is shared and heard.
  wrong:
    Courage can mean admitting that one is afraid.: Neither cousin confesses to fear.
    Rivals may need danger to see how alike they are.: They stay quite different, and Tam never competes.
    Forgiving oneself is harder than forgiving others.: Neither is shown struggling to forgive.
  why: Tam learns to speak up, and Sunniva learns to listen.
- id: b-r7
  skill: g8-idea-development
  type: selection
  passage: g8-lionfish
  ask: What job does the gardener do in the argument?
  right: She shows that an endless job can be worthwhile.
  wrong:
    She shows that a pest is only a thing out of place.: She pulls weeds without excusing them.
    She shows that a problem must be attacked at its root.: The deepest lionfish will never be reached.
    She shows that meddling with nature has hidden costs.: Her weeding is presented as wholly useful.
  why: Weeding is worthwhile although it is never finished, and so is fishing for lionfish.
- id: b-r8
  skill: g8-strongest-evidence
  type: selection
  passage: g8-tide
  ask: Which detail best shows that Tam chooses compassion over triumph?
  right: He hands her something to eat.
  wrong:
    He lets her lead the way home.: The story ends while they are on the tower.
    He says she can be right later.: That sharp remark comes before he has been proved right.
    He takes the blame for the date.: He regrets only that he did not speak up.
  why: He has remarks ready, but he sees the paper shaking and passes a sandwich.
