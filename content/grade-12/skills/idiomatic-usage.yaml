id: g12-idiomatic-usage
name: Choose idiomatic prepositions and phrases
strand: language
chapter: The Copy Desk
order: 13
standards:
  - L.11-12.1.b
demo:
  - tell: Many words select a preposition by custom.
    show: averse **to**, devoid **of**, tantamount **to**
  - tell: A different preposition may give a different sense.
    show: consist **of** parts; consist **in** an essence
  - tell: In a long sentence, put the partners side by side. Check a dictionary when unsure.
    show: Her indifference, after so many years, ___ praise
    reveal:
      Which word?: "To: indifference to praise."
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which choice is idiomatic?
    text: Such silence is tantamount ___ consent.
    right: to
    wrong:
      with: “With” follows “synonymous,” but it does not follow “tantamount.”
      as: We say “the same as,” but never “tantamount as.”
      of: “Of” follows the noun in “the equivalent of,” but not this adjective.
    hints:
      - The word means equivalent.
      - Put “equal” in its place, and listen for the preposition that follows.
    why: The idiom is “tantamount to,” which works like “equal to.”
  - id: a2
    type: dynamic_selection
    ask: Which choice is idiomatic?
    text: The order prohibits the firm ___ the data.
    right: from selling
    wrong:
      to sell: An infinitive follows “forbid,” but “prohibit” takes a different pattern.
      of selling: We accuse a firm “of selling,” but “prohibit” does not take “of.”
      against selling: We warn a firm “against selling,” but “prohibit” does not take “against.”
    hints:
      - Try the sentence with “prevents” in place of “prohibits.”
      - Both verbs share a pattern.
    why: 'Like “prevent,” “prohibit” takes “from” and an -ing form: the order prohibits the firm from selling.'
exercises:
  - id: e1
    type: dynamic_selection
    ask: Which choice is idiomatic?
    text: The memoir is replete ___ errors.
    right: with
    wrong:
      of: “Of” follows “full,” but “replete” does not take it.
      in: “In” follows “rich,” but “replete” does not take it.
      by: “By” would make the errors the doer of an action, and there is no action.
    hint: Put “filled” in place of “replete,” and listen for the preposition.
    why: The idiom is “replete with,” which means filled with.
  - id: e2
    type: dynamic_selection
    ask: Which choice is idiomatic?
    text: Secrecy is inimical ___ good science.
    right: to
    wrong:
      from: “From” suggests separation, but “inimical” describes harm done.
      with: “With” follows “incompatible,” but “inimical” does not take it.
      at: “At” follows “aimed” or “angry,” but not “inimical.”
    hint: Put “harmful” in place of “inimical,” and listen for the preposition.
    why: The idiom is “inimical to,” which means harmful or hostile to.
  - id: e3
    type: pairing
    ask: Match each word with its preposition.
    pairs:
      bereft: of
      impervious: to
      incumbent: upon
      commensurate: with
    hint: 'Try near synonyms: “deprived” for “bereft,” “resistant” for “impervious” and “in line” for “commensurate.”'
    why: One is bereft of hope and impervious to criticism. A duty is incumbent upon someone, and pay is commensurate with experience.
  - id: e4
    type: dynamic_selection
    ask: Which choice is idiomatic?
    text: Her small lapses do not detract ___ the achievement.
    right: from
    wrong:
      of: “Of” follows “deprive” or “rob,” but not “detract.”
      against: Lapses can count against something, but “detract” does not take “against.”
      on: Lapses can reflect on something, but “detract” does not take “on.”
    hint: “Detract” is built like “subtract.” Try that verb in a sentence.
    why: The idiom is “detract from,” which means to take something away from.
  - id: e5
    type: dynamic_selection
    ask: Which choice is idiomatic?
    text: He bought the land with a view ___ it.
    right: to developing
    wrong:
      of develop: “A view of” describes scenery, and “of” cannot take a base verb.
      for developing: “For” can show purpose elsewhere, but it does not follow “with a view.”
      at developing: We say “aimed at developing,” but “with a view” does not take “at.”
    hint: The phrase states a purpose and is built like the one that begins “with an eye.”
    why: “With a view to” means with the aim of. Its “to” is a preposition, so “developing” follows.
  - id: e6
    type: text_drag_drop
    ask: Complete the sentence.
    fill: She was absolved {*of} blame but never became inured {*to} the gossip.
    wrong:
      at: “At” follows words such as “annoyed,” but neither “absolved” nor “inured.”
      over: “Over” follows words such as “upset,” but neither “absolved” nor “inured.”
    hint: Put “cleared” in place of “absolved” and “accustomed” in place of “inured.”
    why: One is “absolved of” blame, or cleared of it, and “inured to” gossip, or hardened to it.
  - id: e7
    type: dynamic_selection
    ask: Which choice is idiomatic?
    text: These facts militate ___ a quick settlement, making one unlikely.
    right: against
    wrong:
      from: “From” follows “prevent” or “detract,” but not “militate.”
      with: “With” would put the facts on the settlement’s side.
      into: “Into” suggests movement or change, and “militate” describes neither.
    hint: The last three words tell you whether the facts help or hinder a settlement.
    why: To “militate against” something is to weigh against it and make it less likely.
  - id: e8
    type: dynamic_selection
    ask: Which choice is idiomatic?
    text: The cook, having no butter, substituted oil ___ it.
    right: for
    wrong:
      with: “With” would make the oil the thing replaced, but it is the butter that is missing.
      by: We say “replaced by,” where the old item comes first. Here the new one does.
      to: “To” follows “prefer,” but it does not follow “substitute.”
    hint: Decide which ingredient is used and which is missing, and notice which is named first.
    why: One substitutes the new thing for the old, so the cook substituted oil for butter.
  - id: e9
    type: dynamic_selection
    ask: Which choice is idiomatic?
    text: For all ___, the merger is complete.
    right: intents and purposes
    wrong:
      intensive purposes: This is a common mishearing. “Intensive” means concentrated, which makes no sense here.
      intense purposes: This sounds like the idiom, but the strength of the purposes is not the point.
      intents on purpose: “On purpose” means deliberately and belongs to a different expression.
    hint: The phrase is built like “null and void,” from two words of nearly the same meaning.
    why: “For all intents and purposes” is the fixed phrase, and it means in every practical sense.
  - id: e10
    type: dynamic_selection
    ask: Which choice is idiomatic?
    text: The senator inveighed ___ the tax for an hour.
    right: against
    wrong:
      upon: One can dwell upon a subject, but “inveigh” does not take “upon.”
      toward: One can feel hostile toward a tax, but “inveigh” does not take “toward.”
      for: “For” would show support, and to inveigh is to attack.
    hint: To inveigh is to protest bitterly. Try “railed” in its place.
    why: The idiom is “inveigh against,” which means to attack in angry words.
  - id: e11
    type: dynamic_selection
    ask: Which choice is idiomatic?
    text: The editor was given ___ over the issue.
    right: free rein
    wrong:
      free rain: “Rain” has the right sound, but the idiom has nothing to do with weather.
      freed reign: “Reign” is a monarch’s rule, but the idiom does not come from royalty.
      a free range: “Free range” describes how livestock are kept, not a person’s authority.
    hint: The image comes from riding.
    why: “Free rein” means freedom to act. A rider who loosens the reins lets the horse choose its way.
  - id: e12
    type: dynamic_selection
    ask: Which choice is idiomatic?
    text: It took years to disabuse him ___ that notion.
    right: of
    wrong:
      with: “With” would suggest giving him the notion, but he is losing it.
      to: “To” would point him toward the notion instead of freeing him.
      on: One can correct someone on a point, but “disabuse” does not take “on.”
    hint: Put “rid” in place of “disabuse,” and listen for the preposition.
    why: To “disabuse” someone “of” a notion is to rid that person of a mistaken belief.
  - id: e13
    type: dynamic_selection
    ask: Which choice is idiomatic?
    text: His preoccupation, evident in every one of the late letters, ___ his reputation wearied his friends.
    right: with
    wrong:
      of: “Preoccupation of” would introduce the person who worries, not the worry.
      for: “For” follows “concern,” but not “preoccupation.”
      to: “To” follows “devotion,” but not “preoccupation.”
    hint: Skip the words between the commas, and read the noun and the blank together.
    why: The idiom is “preoccupation with,” however many words come between its parts.
  - id: e14
    type: dynamic_selection
    ask: Which choice is idiomatic?
    text: The court’s reading is at variance ___, and cannot be derived from, the text.
    right: with
    wrong:
      to: We say “contrary to,” but “at variance” does not take “to.”
      from: “From” suits “derived,” but “at variance” needs its own preposition.
      of: “Variance of” belongs to statistics and does not express disagreement.
    hint: Skip the words between the commas, and put “at odds” in place of “at variance.”
    why: “At variance with” means in conflict with. Each of the two phrases keeps its own preposition.
