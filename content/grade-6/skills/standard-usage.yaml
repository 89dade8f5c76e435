id: g6-standard-usage
name: Edit for standard English
strand: language
chapter: Pronouns Under Control
order: 5
standards:
  - L.6.1.e
demo:
  - tell: People speak many kinds of English. **Standard English** is the kind expected in school and formal writing.
  - tell: Use one negative at a time, and use a past participle after “have” or “had.”
    show: |
      didn’t see nothing → didn’t see **anything**
      had went → had **gone**
  - tell: Adjectives describe nouns, while adverbs describe actions.
    show: The band played good.
    reveal:
      What is the standard form?: Write “played **well**,” because the word describes an action.
assisted:
  - id: a1
    type: fill_in_the_blank
    ask: Choose the standard English form.
    fill: By noon, the ferry had already {*gone|went|goed|go}.
    wrong:
      went: “Went” never follows “had.”
      goed: “Go” is irregular.
      go: The base form cannot follow “had.”
    hints:
      - Notice the helping verb.
      - “Had” needs a past participle.
    why: The past participle of “go” is **gone**.
  - id: a2
    type: fill_in_the_blank
    ask: Choose the standard English form.
    fill: The detective could not find {*anything|nothing|none|no clues} in the attic.
    wrong:
      nothing: This doubles the negative.
      none: This adds a second negative.
      no clues: “No” repeats the work of “not.”
    hints:
      - Find the negative already present.
      - Avoid adding another.
    why: “Not” is enough, so **anything** completes the sentence.
exercises:
  - id: e1
    type: fill_in_the_blank
    ask: Choose the standard English form.
    fill: Marisol handled the interview {*well|good|real good|goodly}.
    wrong:
      good: An adjective cannot describe “handled.”
      real good: Both words are adjectives in formal English.
      goodly: This is not the adverb of “good.”
    hint: The word tells how she did something.
    why: The adverb **well** describes the verb.
  - id: e2
    type: clickable_text
    ask: Choose the word that is not standard English.
    pick: We should {*of} checked the tide chart before leaving.
    hint: Listen for a word that only sounds like a helping verb.
    why: The standard form is “should **have** checked.”
  - id: e3
    type: dynamic_selection
    ask: Which choice is standard English?
    text: Please stack ___ crates by the exit.
    right: those
    wrong:
      them: “Them” cannot point out a noun.
      them there: This is regional speech.
      that: This is singular.
    hint: You need a plural pointing word.
    why: '**Those** is the standard word before a plural noun.'
  - id: e4
    type: text_drag_and_sort
    ask: Sort the phrases.
    groups:
      Standard:
        - has written
        - doesn’t have any
      Needs editing:
        - has took
        - doesn’t want none
    hint: Check participles and count negatives.
    why: “Has took” needs “taken,” and “doesn’t want none” doubles the negative.
  - id: e5
    type: fill_in_the_blank
    ask: Choose the standard English form.
    fill: The pipes had {*frozen|froze|freezed|frozed} overnight.
    wrong:
      froze: This is the simple past.
      freezed: “Freeze” is irregular.
      frozed: This adds an ending to a past form.
    hint: Think of the form that follows “have.”
    why: '**Frozen** is the past participle.'
  - id: e6
    type: markdown_clickable_text
    ask: Choose the sentence that needs editing.
    pick: '{Our class visited the planetarium.} {*I seen Saturn through a telescope.} {Its rings were surprisingly bright.} {Nobody wanted to leave.}'
    wrong:
      Our class: “Visited” is standard.
      Its rings: The possessive and adverb are correct.
      Nobody wanted: This has just one negative.
    hint: Look for a participle without its helper.
    why: “Seen” needs a helping verb, so write “I **saw**.”
  - id: e7
    type: dynamic_selection
    ask: Which choice is standard English?
    text: This route is ___ than the highway.
    right: safer
    wrong:
      more safer: This makes the comparison twice.
      safest: This form cannot go with “than.”
      more safely: An adverb cannot describe “route.”
    hint: Mark a comparison just once.
    why: '**Safer** already means “more safe.”'
  - id: e8
    type: pairing
    ask: Match each error with its repair.
    pairs:
      ran quick: Use an adverb.
      never told nobody: Remove a negative.
      has ate: Use a participle.
      most tallest: Remove a word of comparison.
    hint: Name what is wrong before matching.
    why: The standard forms are “ran quickly,” “never told anybody,” “has eaten,” and “tallest.”
  - id: e9
    type: selection
    ask: Which sentence is standard English?
    right: I could hardly hear the speaker.
    wrong:
      I couldn’t hardly hear the speaker.: “Hardly” is already negative.
      I could hardly hear nothing.: “Hardly” and “nothing” are both negative.
      I couldn’t hear the speaker good.: “Good” cannot describe hearing.
    hint: Some negative words do not begin with n.
    why: “Hardly” is the only negative that the sentence needs.
  - id: e10
    type: fill_in_the_blank
    ask: Type the standard form of “swim.”
    fill: Before she turned twelve, Kaia had {=swum} across the lake twice.
    hint: This verb changes like “sing, sang, sung.”
    why: The past participle after “had” is **swum**.
  - id: e11
    type: text_drag_drop
    ask: Complete the sentence in standard English.
    fill: The soup smelled {*delicious}, so we ate it {*eagerly}.
    wrong:
      deliciously: The soup is not doing the sniffing.
      eager: An adjective cannot describe “ate.”
    hint: One gap describes a thing, and one describes an action.
    why: A linking verb takes the adjective **delicious**, while “ate” takes the adverb **eagerly**.
  - id: e12
    type: multi_selection
    ask: Choose the three sentences in standard English.
    right:
      - He doesn’t mind.
      - We were chosen first.
      - She has broken the record.
    wrong:
      They was ready early.: “They” takes “were.”
      The bell has rang.: “Has” needs a participle.
    hint: Check each verb against its subject and helper.
    why: “He doesn’t,” “were chosen,” and “has broken” are all standard.
  - id: e13
    type: clickable_text
    ask: Choose the word that is not standard English.
    pick: The choir had sung {*beautiful}, and the audience had risen to its feet.
    hint: Ask what each describing word describes.
    why: The word tells how they sang, so it should be **beautifully**.
  - id: e14
    type: selection
    ask: Which revision fixes every error?
    text: Me and Al hadn’t never rode a train.
    right: Al and I had never ridden a train.
    wrong:
      Al and I had never rode a train.: “Had” needs a participle.
      Al and me had never ridden a train.: “Me” cannot be a subject.
      Al and I hadn’t never ridden a train.: The double negative remains.
    hint: There are three errors to fix.
    why: The revision uses “I,” one negative, and the participle “ridden.”
allow: [Kaia]
