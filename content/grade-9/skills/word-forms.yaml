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
      critical: This is an adjective.
      criticize: This is a verb.
      critic: This names a person.
    hints:
      - “A sharp” needs a noun.
      - An essay offers a thing, not a person.
    why: “Critique” names the assessment.
  - id: a2
    type: dynamic_selection
    ask: Which form fits?
    text: The ending is deliberately ___.
    right: ambiguous
    wrong:
      ambiguity: An adverb cannot modify this noun.
      ambiguously: “Is” needs a describing word for the subject.
      ambiguities: This is a plural noun.
    hints:
      - The gap describes “ending.”
      - You need an adjective.
    why: The suffix “-ous” makes the adjective.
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
    hint: Look at the suffixes.
    why: “-ence” and “-ity” make nouns, “-ify” and “-ize” verbs, “-al” and “-ive” adjectives.
  - id: e2
    type: fill_in_the_blank
    ask: Type the noun formed from “perceive.”
    fill: Travel altered her {=perception|perceptions} of home.
    hint: Compare “deceive” and its noun.
    why: “Perceive” becomes **perception**.
  - id: e3
    type: text_drag_drop_small
    ask: Complete the words.
    fill: Storms symbol{*ize} disorder, and this symbol{*ism} runs through the play.
    wrong:
      ic: Neither gap needs an adjective.
    hint: The first gap needs a verb.
    why: “Symbolize” is the action, and “symbolism” is the subject.
  - id: e4
    type: clickable_text
    ask: Choose the word in the wrong form.
    pick: The {narrator} speaks {*ironic} about his {supposedly} {heroic} past.
    wrong:
      narrator: A noun is right for the subject.
      supposedly: This properly modifies an adjective.
      heroic: This properly modifies a noun.
    hint: What tells how he speaks?
    why: The verb needs “ironically.”
  - id: e5
    type: dynamic_selection
    ask: Which form fits?
    text: The oracle continued to ___ disaster.
    right: prophesy
    wrong:
      prophecy: This is the noun.
      prophetic: This is the adjective.
      prophet: This names the person.
    hint: Two forms differ by one letter.
    why: The verb is spelled with s.
  - id: e6
    type: text_drag_drop
    ask: Complete the sentence.
    fill: Scholars {*hypothesize} a lost source, but their {*hypothesis} remains purely {*hypothetical}.
    wrong:
      hypothetically: No gap needs an adverb.
    hint: Label each gap’s job.
    why: The sentence needs a verb, a noun, and an adjective.
  - id: e7
    type: fill_in_the_blank
    ask: Type the adjective formed from “chaos.”
    fill: The retreat was {=chaotic}.
    hint: The final s changes.
    why: “Chaos” becomes **chaotic**.
  - id: e8
    type: dynamic_selection
    ask: Which form fits?
    text: Her style is ___; she never wastes a word.
    right: economical
    wrong:
      economic: This means related to the economy.
      economically: This is an adverb.
      economize: This is a verb.
    hint: Two adjectives differ in meaning.
    why: “Economical” means sparing.
  - id: e9
    type: pairing
    ask: Match each related word with its meaning.
    pairs:
      credible: deserving belief
      credulous: too ready to believe
      creditable: deserving praise
      credence: belief itself
    hint: One is a noun; the rest describe.
    why: Suffixes turn one root toward the claim, the believer, the deed, or the belief.
  - id: e10
    type: dynamic_selection
    ask: Which form fits?
    text: The two ___ of the poem reach opposite conclusions.
    right: analyses
    wrong:
      analysis: This is singular.
      analyzes: This is a verb.
      analytical: This is an adjective.
    hint: Greek nouns in “-is” have a special plural.
    why: The plural is “analyses.”
  - id: e11
    type: clickable_text
    ask: Choose the word in the wrong form.
    pick: Her {*emphasize} on {loyalty} {distinguishes} her from her {cynical} rivals.
    wrong:
      loyalty: A noun properly follows “on.”
      distinguishes: This is the main verb.
      cynical: This properly describes “rivals.”
    hint: Find the subject.
    why: It should be the noun “emphasis.”
  - id: e12
    type: fill_in_the_blank
    ask: Type the noun formed from “allude.”
    fill: The title is an {=allusion} to a Persian legend.
    hint: Compare “conclude” and its noun.
    why: “Allude” becomes **allusion**.
  - id: e13
    type: dynamic_selection
    ask: Which form fits?
    text: The duke sneered, openly ___ of anyone who worked for a living.
    right: contemptuous
    wrong:
      contemptible: This means deserving scorn.
      contemptuously: An adverb cannot take “of” here.
      contempt: “Openly” cannot modify a noun.
    hint: Does he feel the scorn or earn it?
    why: “Contemptuous” means showing scorn.
  - id: e14
    type: multi_selection
    ask: Choose the three sentences with correct word forms.
    right:
      - She advocates reform.
      - Her advocacy was tireless.
      - She is an advocate of reform.
    wrong:
      She is known for her advocate of reform.: This form names a person, not an activity.
      They advocacy reform.: A noun cannot be the verb.
    hint: One spelling serves as both verb and person.
    why: “Advocacy” names the activity; “advocate” is the verb or the person.
