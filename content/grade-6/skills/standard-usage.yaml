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
      goed: “Go” is an irregular verb, so it never adds -ed.
      go: The base form cannot follow “had.”
    hints:
      - Notice the helping verb.
      - “Had” needs a past participle.
    why: After “had,” a verb takes its past participle, and the past participle of “go” is **gone**.
  - id: a2
    type: fill_in_the_blank
    ask: Choose the standard English form.
    fill: The detective could not find {*anything|nothing|none|no clues} in the attic.
    wrong:
      nothing: “Not” and “nothing” are both negative, and standard English uses only one.
      none: “None” adds a second negative to “could not.”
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
      good: “Good” is an adjective, so it cannot tell how she handled something.
      real good: Both words are adjectives in formal English.
      goodly: This is not the adverb of “good.”
    hint: The word tells how she did something.
    why: The adverb **well** describes the verb.
  - id: e2
    type: clickable_text
    ask: Choose the word that is not standard English.
    pick: We should {*of} checked the tide chart before leaving.
    hint: Listen for a word that only sounds like a helping verb.
    why: “Should’ve” sounds like “should of,” but “of” is not a verb. The standard form is “should **have** checked.”
  - id: e3
    type: dynamic_selection
    ask: Which choice is standard English?
    text: Please stack ___ crates by the exit.
    right: those
    wrong:
      them: “Them” cannot point out a noun.
      them there: Some people say “them there” in conversation, but it is not used in formal writing.
      that: “That” points to one thing, and “crates” is plural.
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
      froze: “Froze” is the simple past, which does not follow “had.”
      freezed: “Freeze” is an irregular verb, so it does not add -ed.
      frozed: This adds an ending to a past form.
    hint: Think of the form that follows “have.”
    why: 'After “had,” a verb takes its past participle: freeze, froze, had **frozen**.'
  - id: e6
    type: markdown_clickable_text
    ask: Choose the sentence that needs editing.
    pick: '{Our class visited the planetarium.} {*I seen Saturn through a telescope.} {Its rings were surprisingly bright.} {Nobody wanted to leave.}'
    wrong:
      Our class: “Visited” is standard.
      Its rings: The possessive and adverb are correct.
      Nobody wanted: This has just one negative.
    hint: Check each verb. One is a form that needs “have” or “had” before it.
    why: “Seen” needs a helping verb, so write “I **saw**.”
  - id: e7
    type: dynamic_selection
    ask: Which choice is standard English?
    text: This route is ___ than the highway.
    right: safer
    wrong:
      more safer: “More” and “-er” do the same job, so this makes the comparison twice.
      safest: This form cannot go with “than.”
      more safely: An adverb cannot describe “route.”
    hint: Mark a comparison just once.
    why: Two routes are compared, so add -er just once. **Safer** already means “more safe.”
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
      I couldn’t hardly hear the speaker.: “Hardly” is already negative, so “couldn’t” makes a double negative.
      I could hardly hear nothing.: “Hardly” and “nothing” are both negative.
      I couldn’t hear the speaker good.: “Good” is an adjective, so it cannot tell how someone hears.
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
      deliciously: “Smelled deliciously” would tell how the soup did its sniffing.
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
      They was ready early.: “Was” goes with one person or thing, so it does not agree with “They.”
      The bell has rang.: “Rang” is the simple past, but “has” needs a past participle.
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
      Al and I had never rode a train.: “Rode” is the simple past, but “had” needs a past participle.
      Al and me had never ridden a train.: You would not say “Me had never ridden,” because “me” cannot be a subject.
      Al and I hadn’t never ridden a train.: “Hadn’t” and “never” still make a double negative.
    hint: 'Check three things: the pronoun, the number of negatives, and the verb after “had.”'
    why: The revision uses “I,” one negative, and the participle “ridden.”
allow: [Kaia]
