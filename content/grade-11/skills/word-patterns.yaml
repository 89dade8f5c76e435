id: g11-word-patterns
name: Use patterns of word change
strand: language
chapter: Precision in Words
order: 19
standards:
- L.11-12.4.b
demo:
- tell: Word families change in patterns.
  show: conceive, conception, conceivable; perceive, perception, perceptible
- tell: The slot tells you the part of speech.
  show: 'a barely ___ change needs an adjective: **perceptible**'
- tell: Two adjectives may differ in meaning.
  show: perceptive, perceptible
  reveal:
    Which describes a sharp observer?: Perceptive. A perceptible thing can be noticed.
assisted:
- id: a1
  type: fill_in_the_blank
  ask: Choose the form that fits.
  fill: The plan was flawed from its {*conception|conceive|conceivable|conceptually}.
  wrong:
    conceive: That is a verb.
    conceivable: That is an adjective.
    conceptually: That is an adverb.
  hints:
  - What follows “its”?
  - You need a noun.
  why: “Conception” is the noun.
- id: a2
  type: fill_in_the_blank
  ask: Type the noun ending in -tion.
  fill: They deceived us, and the {=deception} lasted years.
  hints:
  - Think of “receive.”
  - The stem changes.
  why: The ending -ceive becomes -ception.
exercises:
- id: e1
  type: pairing
  ask: Match each verb to its noun’s ending.
  pairs:
    compel: -ulsion
    resolve: -ution
    retain: -ention
    acquire: -isition
  hint: Say each noun.
  why: They are compulsion, resolution, retention and acquisition.
- id: e2
  type: fill_in_the_blank
  ask: Type the noun for declining to vote.
  fill: Six members abstained, and each {=abstention} was recorded.
  hint: Follow “detain.”
  why: The ending -tain becomes -tention.
- id: e3
  type: fill_in_the_blank
  ask: Choose the form that fits.
  fill: A {*judicious|judicial|judiciary|judiciously} editor cuts only what should go.
  wrong:
    judicial: That concerns courts.
    judiciary: That names the courts.
    judiciously: That is an adverb.
  hint: The editor has good sense.
  why: “Judicious” means showing sound judgment.
- id: e4
  type: text_drag_and_sort
  ask: Sort by part of speech.
  groups:
    Noun:
    - acuity
    - tenacity
    Adjective:
    - acute
    - tenable
    Verb:
    - attenuate
    - vilify
  hint: Look at the suffixes.
  why: The suffix -ity marks nouns; -ify and this -ate mark verbs.
- id: e5
  type: fill_in_the_blank
  ask: Choose the form that fits.
  fill: He was {*contemptuous|contemptible|contempt|contemptuously} of his rivals and sneered at their work.
  wrong:
    contemptible: That means deserving scorn.
    contempt: That is a noun.
    contemptuously: That is an adverb.
  hint: Does he feel scorn or earn it?
  why: “Contemptuous” means feeling scorn.
- id: e6
  type: text_drag_drop_small
  ask: Add the suffixes.
  fill: The evidence is irrefut{*able}, and its author is incorrupt{*ible}.
  wrong:
    ance: That makes a noun.
    ity: That makes a noun.
  hint: Both mean “capable of being.”
  why: The words are “irrefutable” and “incorruptible.”
- id: e7
  type: fill_in_the_blank
  ask: Type the noun related to “disparate.”
  fill: The region is prosperous, but its neighbor is poor; the two are disparate, and the {=disparity} is growing.
  hint: Use -ity.
  why: “Disparate” yields “disparity.”
- id: e8
  type: fill_in_the_blank
  ask: Choose the form that fits.
  fill: Her {*exhaustive|exhausted|exhaustible|exhaustion} study omitted nothing.
  wrong:
    exhausted: That means tired.
    exhaustible: That means able to run out.
    exhaustion: That is a noun.
  hint: It was thorough.
  why: “Exhaustive” means complete.
- id: e9
  type: clickable_text
  ask: Choose the word in the wrong form.
  pick: No one could {*prophecy} how the prophetic novel would be received.
  hint: One noun is doing a verb’s job.
  why: The verb is “prophesy.”
- id: e10
  type: fill_in_the_blank
  ask: Choose the form that fits.
  fill: The clerk was {*deferential|deferred|differential|deference}, bowing to every opinion of the judge.
  wrong:
    deferred: That means postponed.
    differential: That concerns differences.
    deference: That is a noun.
  hint: He shows respect.
  why: “Deferential” comes from “defer,” to yield.
- id: e11
  type: fill_in_the_blank
  ask: Type the noun related to “maintains.”
  fill: He maintains the engines, and their {=maintenance} is costly.
  hint: It breaks the “retention” pattern.
  why: The noun is “maintenance.”
- id: e12
  type: fill_in_the_blank
  ask: Choose the form that fits.
  fill: It was {*presumptuous|presumptive|presumable|presumably} of the intern to rewrite the director’s speech unasked.
  wrong:
    presumptive: That means probable.
    presumable: That means able to be supposed.
    presumably: That is an adverb.
  hint: The intern overstepped.
  why: “Presumptuous” means too bold.
- id: e13
  type: fill_in_the_blank
  ask: Choose the form that fits.
  fill: The crowd was {*incredulous|incredible|incredulity|discredited}, unable to believe the news.
  wrong:
    incredible: That describes the news.
    incredulity: That is a noun.
    discredited: That means disgraced.
  hint: Who does the doubting?
  why: People who disbelieve are incredulous.
- id: e14
  type: selection
  ask: Which pair follows the pattern of “pronounce, pronunciation”?
  right: renounce, renunciation
  wrong:
    announce, announcement: The stem is unchanged.
    produce, production: No vowel drops.
    denote, denotation: The stem vowel stays.
  hint: Watch the stem’s vowels.
  why: Both change -ounce to -unciation.
