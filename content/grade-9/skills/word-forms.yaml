id: g9-word-forms
name: Change a word's form to fit its job
strand: language
chapter: Words Across Cultures
order: 19
standards:
  - L.9-10.4.b
demo:
  - tell: A word changes its ending to change its job.
    show: |-
      verb: analyze
      noun: analysis
      adjective: analytical
      adverb: analytically
  - tell: Find the job of the gap first.
    show: Her ___ of the poem was brilliant.
    reveal:
      Which form fits?: The noun “analysis,” because it follows “her” and is the subject.
  - tell: Some families have two forms for one job. Then meaning decides.
    show: |-
      a **sensible** plan (wise)
      a **sensitive** child (easily affected)
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which form fits?
    text: The essay offers a sharp ___ of empire.
    right: critique
    wrong:
      critical: “Critical” is an adjective, but “a sharp” needs a noun after it.
      criticize: “Criticize” is a verb, so it cannot follow “a sharp.”
      critic: A critic is a person, and an essay cannot offer one.
    hints:
      - What part of speech must follow “a sharp”?
      - An essay offers a thing, not a person.
    why: “Critique” is the noun for a careful judgment, which is something that an essay can offer.
  - id: a2
    type: dynamic_selection
    ask: Which form fits?
    text: The ending is deliberately ___.
    right: ambiguous
    wrong:
      ambiguity: “Ambiguity” is a noun, and the adverb “deliberately” cannot modify a noun.
      ambiguously: “Ambiguously” is an adverb, so it cannot describe the noun “ending.”
      ambiguities: “Ambiguities” is a plural noun, so it cannot describe one ending.
    hints:
      - The missing word follows “is” and describes “ending.”
      - Try a simple word such as “sad” in the gap. Which choice is the same part of speech?
    why: “Ambiguous” is the adjective, as its suffix “-ous” shows, and an adjective is needed to describe “ending.”
exercises:
  - id: e1
    type: text_drag_and_sort
    ask: Sort by part of speech.
    groups:
      Noun:
        - eloquence
        - brevity
      Verb:
        - clarify
        - satirize
      Adjective:
        - rhetorical
        - allusive
    hint: Look at each suffix, or try the word in “the ___,” “to ___,” and “a very ___ speech.”
    why: “Eloquence” and “brevity” have the noun endings “-ence” and “-ity.” “Clarify” and “satirize” have verb endings, and “rhetorical” and “allusive” have adjective endings.
  - id: e2
    type: fill_in_the_blank
    ask: Type the noun formed from “perceive.”
    fill: Travel altered her {=perception|perceptions} of home.
    hint: Think of how “receive” and “deceive” change when they become nouns ending in “-tion.”
    why: “Perceive” becomes **perception**, just as “deceive” becomes “deception.”
  - id: e3
    type: text_drag_drop_small
    ask: Complete the words.
    fill: Storms symbol{*ize} disorder, and this symbol{*ism} runs through the play.
    wrong:
      ic: “Symbolic” is an adjective, and neither gap describes a noun.
    hint: The first word tells what storms do, and the second names a thing that runs through the play.
    why: “-ize” makes the verb “symbolize,” which tells what storms do. “-ism” makes the noun “symbolism,” the subject of “runs.”
  - id: e4
    type: clickable_text
    ask: Choose the word in the wrong form.
    pick: The {narrator} speaks {*ironic} about his {supposedly} {heroic} past.
    wrong:
      narrator: “Narrator” is a noun, which is right for the subject.
      supposedly: The adverb “supposedly” correctly modifies the adjective “heroic.”
      heroic: The adjective “heroic” correctly describes the noun “past.”
    hint: Work out what each describing word modifies. Nouns take adjectives, while verbs and adjectives take adverbs.
    why: “Ironic” should be the adverb “ironically,” because it tells how the narrator speaks.
  - id: e5
    type: dynamic_selection
    ask: Which form fits?
    text: The oracle continued to ___ disaster.
    right: prophesy
    wrong:
      prophecy: “Prophecy” is the noun for a prediction, but “continued to” needs an action.
      prophetic: “Prophetic” is an adjective, so it cannot follow “continued to.”
      prophet: A prophet is the person who predicts, not the act of predicting.
    hint: Decide what part of speech follows “continued to.” Two choices differ as “advice” and “advise” do.
    why: “Prophesy,” with an s, is the verb meaning “to foretell.” “Prophecy,” with a c, is the noun.
  - id: e6
    type: text_drag_drop
    ask: Complete the sentence.
    fill: Scholars {*hypothesize} a lost source, but their {*hypothesis} remains purely {*hypothetical}.
    wrong:
      hypothetically: “Hypothetically” is an adverb, and no gap tells how something is done.
    hint: Ask which gap tells what scholars do, which names something of theirs, and which describes that thing.
    why: Scholars “hypothesize” (verb), the idea is their “hypothesis” (noun), and it remains “hypothetical” (adjective).
  - id: e7
    type: fill_in_the_blank
    ask: Type the adjective formed from “chaos.”
    fill: The retreat was {=chaotic}.
    hint: The final s changes to another consonant before the suffix, as when “hypnosis” becomes an adjective.
    why: “Chaos” changes its s to t and adds “-ic” to make the adjective **chaotic**.
  - id: e8
    type: dynamic_selection
    ask: Which form fits?
    text: Her style is ___; she never wastes a word.
    right: economical
    wrong:
      economic: “Economic” means having to do with money and trade, not with saving words.
      economically: “Economically” is an adverb, so it cannot describe the noun “style.”
      economize: “Economize” is a verb, so it cannot follow “is.”
    hint: Find the choices that can describe a noun, and then let “never wastes a word” decide between them.
    why: “Economical” is the adjective meaning “not wasteful,” which fits a writer who never wastes a word.
  - id: e9
    type: pairing
    ask: Match each related word with its meaning.
    pairs:
      credible: deserving belief
      credulous: too ready to believe
      creditable: deserving praise
      credence: belief itself
    hint: 'Try the words in phrases: a ___ witness, a ___ victim of a trick, a ___ effort, and to give ___ to a rumor.'
    why: A credible story deserves belief, a credulous person believes too easily, a creditable effort deserves praise, and credence is belief itself.
  - id: e10
    type: dynamic_selection
    ask: Which form fits?
    text: The two ___ of the poem reach opposite conclusions.
    right: analyses
    wrong:
      analysis: “Analysis” is singular, so it cannot follow “two.”
      analyzes: “Analyzes” is a verb, as in “she analyzes poems.”
      analytical: “Analytical” is an adjective, but the sentence needs a subject.
    hint: “Two” calls for a plural noun. Think of how “crisis” forms its plural.
    why: “Analyses” is the plural of “analysis.” Like “crisis,” the noun changes “-is” to “-es.”
  - id: e11
    type: clickable_text
    ask: Choose the word in the wrong form.
    pick: Her {*emphasize} on {loyalty} {distinguishes} her from her {cynical} rivals.
    wrong:
      loyalty: “Loyalty” is a noun, which is right after “on.”
      distinguishes: “Distinguishes” is the sentence’s main verb and is in the right form.
      cynical: The adjective “cynical” correctly describes “rivals.”
    hint: Find the subject of the sentence, and check that it is the right part of speech for that job.
    why: “Emphasize” is a verb, but the subject after “Her” must be the noun “emphasis.”
  - id: e12
    type: fill_in_the_blank
    ask: Type the noun formed from “allude.”
    fill: The title is an {=allusion} to a Persian legend.
    hint: Think of how “conclude” changes when it becomes a noun, and follow the same pattern.
    why: “Allude” becomes **allusion**, just as “conclude” becomes “conclusion.”
  - id: e13
    type: dynamic_selection
    ask: Which form fits?
    text: The duke sneered, openly ___ of anyone who worked for a living.
    right: contemptuous
    wrong:
      contemptible: “Contemptible” means deserving scorn, but the duke is the one who is sneering.
      contemptuously: “Contemptuously” is an adverb, so it cannot describe the duke or lead into “of.”
      contempt: “Contempt” is a noun, and the adverb “openly” cannot modify a noun.
    hint: You need a word that describes the duke. Does the sentence say that he feels scorn or that he earns it?
    why: “Contemptuous” means feeling or showing scorn, as the sneering duke does.
  - id: e14
    type: multi_selection
    ask: Choose the three sentences with correct word forms.
    right:
      - She advocates reform.
      - Her advocacy was tireless.
      - She is an advocate of reform.
    wrong:
      She is known for her advocate of reform.: The noun “advocate” names a person, but she is known for an activity.
      They advocacy reform.: “Advocacy” is a noun, so it cannot be the sentence’s verb.
    hint: Decide whether each sentence needs a verb, a word for a person, or a word for an activity.
    why: “Advocacy” names the activity; “advocate” is the verb or the person.
