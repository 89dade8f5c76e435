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
      with: It does not follow this adjective.
      as: It does not follow this adjective.
      of: It does not mark equivalence.
    hints:
      - The word means equivalent.
      - It takes the same partner.
    why: The idiom is “tantamount to.”
  - id: a2
    type: dynamic_selection
    ask: Which choice is idiomatic?
    text: The order prohibits the firm ___ the data.
    right: from selling
    wrong:
      to sell: That follows “forbid.”
      of selling: That follows “accuse.”
      against selling: That follows “warn.”
    hints:
      - Think of “prevent.”
      - Both verbs share a pattern.
    why: One prohibits someone from acting.
exercises:
  - id: e1
    type: dynamic_selection
    ask: Which choice is idiomatic?
    text: The memoir is replete ___ errors.
    right: with
    wrong:
      of: That follows “full.”
      in: That follows “rich.”
      by: It marks an agent.
    hint: Think of “filled.”
    why: The idiom is “replete with.”
  - id: e2
    type: dynamic_selection
    ask: Which choice is idiomatic?
    text: Secrecy is inimical ___ good science.
    right: to
    wrong:
      from: It marks separation.
      with: It marks accompaniment.
      at: It marks a target.
    hint: Think of “harmful.”
    why: The idiom is “inimical to.”
  - id: e3
    type: pairing
    ask: Match each word with its preposition.
    pairs:
      bereft: of
      impervious: to
      incumbent: upon
      commensurate: with
    hint: Try each in a sentence.
    why: We say bereft of, impervious to, incumbent upon and commensurate with.
  - id: e4
    type: dynamic_selection
    ask: Which choice is idiomatic?
    text: Her small lapses do not detract ___ the achievement.
    right: from
    wrong:
      of: Not used with this verb.
      against: Not used with this verb.
      on: Not used with this verb.
    hint: Something is taken away.
    why: The idiom is “detract from.”
  - id: e5
    type: dynamic_selection
    ask: Which choice is idiomatic?
    text: He bought the land with a view ___ it.
    right: to developing
    wrong:
      of develop: A base verb cannot follow.
      for developing: Not this idiom.
      at developing: That follows “aimed.”
    hint: The phrase expresses purpose.
    why: “With a view to” takes a gerund.
  - id: e6
    type: text_drag_drop
    ask: Complete the sentence.
    fill: She was absolved {*of} blame but never became inured {*to} the gossip.
    wrong:
      at: Neither word takes it.
      over: Neither word takes it.
    hint: Think of “cleared” and “accustomed.”
    why: The idioms are “absolved of” and “inured to.”
  - id: e7
    type: dynamic_selection
    ask: Which choice is idiomatic?
    text: These facts militate ___ a quick settlement, making one unlikely.
    right: against
    wrong:
      from: Not used with this verb.
      with: Not used with this verb.
      into: Not used with this verb.
    hint: The facts are an obstacle.
    why: To militate against is to weigh against.
  - id: e8
    type: dynamic_selection
    ask: Which choice is idiomatic?
    text: The cook, having no butter, substituted oil ___ it.
    right: for
    wrong:
      with: That would reverse the roles.
      by: That follows “replaced.”
      to: Not used with this verb.
    hint: The new item is named first.
    why: One substitutes the new for the old.
  - id: e9
    type: dynamic_selection
    ask: Which choice is idiomatic?
    text: For all ___, the merger is complete.
    right: intents and purposes
    wrong:
      intensive purposes: This is a mishearing.
      intense purposes: This is a mishearing.
      intents on purpose: This garbles the pair.
    hint: The phrase pairs near synonyms.
    why: The fixed phrase means “in effect.”
  - id: e10
    type: dynamic_selection
    ask: Which choice is idiomatic?
    text: The senator inveighed ___ the tax for an hour.
    right: against
    wrong:
      upon: Not used with this verb.
      toward: Not used with this verb.
      for: The verb is hostile.
    hint: The verb means to protest bitterly.
    why: The idiom is “inveigh against.”
  - id: e11
    type: dynamic_selection
    ask: Which choice is idiomatic?
    text: The editor was given ___ over the issue.
    right: free rein
    wrong:
      free rain: This is a homophone.
      freed reign: The image is not royal.
      a free range: That describes livestock.
    hint: The image comes from riding.
    why: A loose rein lets a horse choose its way.
  - id: e12
    type: dynamic_selection
    ask: Which choice is idiomatic?
    text: It took years to disabuse him ___ that notion.
    right: of
    wrong:
      with: It would supply the notion.
      to: It marks direction.
      on: It marks a topic.
    hint: Think of “rid.”
    why: One disabuses a person of an error.
  - id: e13
    type: dynamic_selection
    ask: Which choice is idiomatic?
    text: His preoccupation, evident in every one of the late letters, ___ his reputation wearied his friends.
    right: with
    wrong:
      of: The noun does not take it.
      for: The noun does not take it.
      to: The noun does not take it.
    hint: Skip the interruption.
    why: The idiom is “preoccupation with.”
  - id: e14
    type: dynamic_selection
    ask: Which choice is idiomatic?
    text: The court’s reading is at variance ___, and cannot be derived from, the text.
    right: with
    wrong:
      to: Not this idiom.
      from: That belongs to the second phrase.
      of: Not this idiom.
    hint: Think of “at odds.”
    why: The idiom is “at variance with.”
