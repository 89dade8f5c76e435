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
    conceive: This is a verb, so it cannot follow “its.”
    conceivable: The suffix -able makes an adjective, and there is no noun here for it to describe.
    conceptually: The suffix -ly makes an adverb, which cannot follow “from its” alone.
  hints:
  - Ask what part of speech can follow “from its” and end the sentence.
  - You need a noun, so check the suffix of each choice.
  why: “Its” must be followed by a noun, and “conception” is the noun, meaning the forming of an idea.
- id: a2
  type: fill_in_the_blank
  ask: Type the noun ending in -tion.
  fill: They deceived us, and the {=deception} lasted years.
  hints:
  - Think of the noun that comes from “receive.”
  - The end of the stem changes before -tion, and “deceive” changes in the same way.
  why: The noun is “deception.” Verbs ending in -ceive form nouns in -ception, as “receive” gives “reception.”
exercises:
- id: e1
  type: pairing
  ask: Match each verb to its noun’s ending.
  pairs:
    compel: -ulsion
    resolve: -ution
    retain: -ention
    acquire: -isition
  hint: Try rhyming verbs whose nouns you know, such as “expel,” “evolve” and “detain.”
  why: The nouns are compulsion, resolution, retention and acquisition. In each, the end of the verb changes before the suffix is added.
- id: e2
  type: fill_in_the_blank
  ask: Type the noun for declining to vote.
  fill: Six members abstained, and each {=abstention} was recorded.
  hint: Think of the noun that comes from “detain,” and change “abstain” in the same way.
  why: Declining to vote is an “abstention.” The ending -tain becomes -tention, as in “detain” and “detention.”
- id: e3
  type: fill_in_the_blank
  ask: Choose the form that fits.
  fill: A {*judicious|judicial|judiciary|judiciously} editor cuts only what should go.
  wrong:
    judicial: This adjective refers to courts and judges, not to good sense.
    judiciary: This word names the system of courts, which has nothing to do with editing.
    judiciously: This is an adverb, so it cannot describe the noun “editor.”
  hint: The blank needs an adjective, and it should praise the editor’s good sense.
  why: “Judicious” means showing sound judgment, which describes an editor who cuts only what should go.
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
  hint: Look at each ending, and try the word in “her ___,” “very ___” and “to ___ it.”
  why: The suffix -ity marks the nouns “acuity” and “tenacity,” while -ate and -ify mark the verbs “attenuate” and “vilify.” “Acute” and “tenable” are adjectives, as in “an acute pain” and “a tenable claim.”
- id: e5
  type: fill_in_the_blank
  ask: Choose the form that fits.
  fill: He was {*contemptuous|contemptible|contempt|contemptuously} of his rivals and sneered at their work.
  wrong:
    contemptible: This means deserving scorn, but he is the one doing the sneering.
    contempt: This is a noun, and the blank needs a word that describes him.
    contemptuously: This is an adverb, so it cannot describe him after “was.”
  hint: The blank needs an adjective. Ask whether he feels scorn or deserves it.
  why: “Contemptuous” means feeling scorn, which fits a man who sneers at his rivals.
- id: e6
  type: text_drag_drop_small
  ask: Add the suffixes.
  fill: The evidence is irrefut{*able}, and its author is incorrupt{*ible}.
  wrong:
    ance: This suffix makes nouns, but both gaps need adjectives.
    ity: This suffix makes nouns such as “purity,” but the words after “is” here must describe.
  hint: Both words must be adjectives. A verb with a noun in -ation, like “refutation,” usually takes the suffix with the same first vowel.
  why: The words are “irrefutable” and “incorruptible.” Both suffixes mean “able to be,” but “refute” takes -able and “corrupt” takes -ible.
- id: e7
  type: fill_in_the_blank
  ask: Type the noun related to “disparate.”
  fill: The region is prosperous, but its neighbor is poor; the two are disparate, and the {=disparity} is growing.
  hint: Drop the ending -ate, and add the suffix that turns “equal” into a noun.
  why: The noun is “disparity,” meaning a large difference. The -ate of “disparate” gives way to the noun suffix -ity.
- id: e8
  type: fill_in_the_blank
  ask: Choose the form that fits.
  fill: Her {*exhaustive|exhausted|exhaustible|exhaustion} study omitted nothing.
  wrong:
    exhausted: This means tired out or used up, which does not describe a thorough study.
    exhaustible: This means able to be used up, like a supply of fuel.
    exhaustion: This is a noun meaning great tiredness, and the blank needs an adjective.
  hint: The blank needs an adjective that means the same as “omitted nothing.”
  why: “Exhaustive” means thorough and complete, which describes a study that omitted nothing.
- id: e9
  type: clickable_text
  ask: Choose the word in the wrong form.
  pick: No one could {*prophecy} how the prophetic novel would be received.
  hint: Name the part of speech that each position needs. One noun is standing where a verb should be.
  why: “Prophecy” is the noun. After “could,” the sentence needs the verb, which is spelled “prophesy.”
- id: e10
  type: fill_in_the_blank
  ask: Choose the form that fits.
  fill: The clerk was {*deferential|deferred|differential|deference}, bowing to every opinion of the judge.
  wrong:
    deferred: After “was,” this means postponed, which does not describe the clerk’s manner.
    differential: This comes from “differ” and concerns differences, not respect.
    deference: This is a noun, and the blank needs a word that describes the clerk.
  hint: The blank needs an adjective for someone who bows to another’s opinions. Look closely at the first vowels.
  why: “Deferential” means respectfully yielding, which describes a clerk who bows to every opinion of the judge.
- id: e11
  type: fill_in_the_blank
  ask: Type the noun related to “maintains.”
  fill: He maintains the engines, and their {=maintenance} is costly.
  hint: This verb does not follow “retain” and “retention.” It follows “sustain” and “sustenance.”
  why: The noun is “maintenance.” The -tain of the verb becomes -ten- before the suffix -ance.
- id: e12
  type: fill_in_the_blank
  ask: Choose the form that fits.
  fill: It was {*presumptuous|presumptive|presumable|presumably} of the intern to rewrite the director’s speech unasked.
  wrong:
    presumptive: This means expected or probable, as in “the presumptive nominee,” and it names no fault.
    presumable: This means reasonable to suppose, so it cannot describe a person’s behavior.
    presumably: This is an adverb, but “It was ___ of the intern” needs an adjective.
  hint: The blank needs an adjective. Ask what fault an intern shows by rewriting the director’s speech unasked.
  why: “Presumptuous” means too bold for one’s position, which fits an intern who rewrites a speech unasked.
- id: e13
  type: fill_in_the_blank
  ask: Choose the form that fits.
  fill: The crowd was {*incredulous|incredible|incredulity|discredited}, unable to believe the news.
  wrong:
    incredible: This means hard to believe, so it would describe the news and not the crowd.
    incredulity: This is a noun, and the blank needs a word that describes the crowd.
    discredited: This means no longer trusted, but the crowd is the one doing the doubting.
  hint: Ask whether the crowd is hard to believe or is finding something hard to believe.
  why: “Incredulous” describes people who cannot believe something, as this crowd cannot believe the news.
- id: e14
  type: selection
  ask: Which pair follows the pattern of “pronounce, pronunciation”?
  right: renounce, renunciation
  wrong:
    announce, announcement: The verb rhymes with “pronounce,” but this noun keeps the stem unchanged and adds -ment.
    produce, production: This noun adds -tion, but no vowel drops from the middle of the stem.
    denote, denotation: This noun adds -ation, but the vowel in the middle of the stem stays.
  hint: Compare the middle of “pronounce” with the middle of “pronunciation,” letter by letter.
  why: “Renounce, renunciation” follows the pattern. In both pairs, -ounce loses its o and becomes -unciation.
