id: g9-nuance
name: Choose among near synonyms
strand: language
chapter: Words Across Cultures
order: 22
standards:
  - L.9-10.5.b
demo:
  - tell: Near synonyms differ in **attitude**, **strength**, and **use**.
    show: resolute (admiring) · firm (neutral) · obstinate (critical)
  - tell: Let the details choose the word.
    show: He ___ the letter, hunting for one date. (skimmed / scanned / studied)
    reveal:
      Which is most exact?: “Scanned,” which means searched quickly for something.
  - tell: Check that the word’s judgment matches the writer’s.
    show: We honor her **notorious** courage.
    reveal:
      What is wrong?: “Notorious” means famous for something bad. Use “renowned.”
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which word fits most precisely?
    text: The biographer admires the queen’s ___ refusal to betray her allies.
    right: steadfast
    wrong:
      obstinate: This criticizes her.
      pigheaded: This is insulting and informal.
      rigid: This suggests a fault.
    hints:
      - Notice “admires.”
      - Find the word that praises.
    why: “Steadfast” makes firmness a virtue.
  - id: a2
    type: ordering
    ask: Order from mildest to strongest.
    order:
      - displeased
      - angry
      - enraged
    hints:
      - Imagine each face.
      - Which has lost control?
    why: Displeasure grows to anger and then to rage.
exercises:
  - id: e1
    type: text_drag_and_sort
    ask: Sort by attitude.
    groups:
      Approving:
        - thrifty
        - candid
        - confident
      Disapproving:
        - miserly
        - tactless
        - cocky
    hint: Which would you like to be called?
    why: Each pair names a similar trait with opposite judgments.
  - id: e2
    type: dynamic_selection
    ask: Which word fits most precisely?
    text: The forger became ___ for cheating widows of their savings.
    right: notorious
    wrong:
      illustrious: This implies glory.
      eminent: This implies high standing.
      esteemed: This implies respect.
    hint: What kind of fame is this?
    why: “Notorious” means known for wrongdoing.
  - id: e3
    type: pairing
    ask: Match each verb with its shade of meaning.
    pairs:
      saunter: walk at ease
      trudge: walk wearily
      skulk: move so as not to be seen
      strut: walk to be admired
    hint: Picture each walker’s mood.
    why: The verbs add leisure, fatigue, stealth, and vanity.
  - id: e4
    type: fill_in_the_blank
    ask: Choose the most precise word.
    fill: Without making any direct charge, the courtier {*insinuated|declared|proclaimed|asserted} that the general was disloyal.
    wrong:
      declared: This is a direct statement.
      asserted: This is a direct statement.
      proclaimed: This is loud and public.
    hint: He avoids saying it outright.
    why: To insinuate is to hint at something damaging.
  - id: e5
    type: clickable_text
    ask: Choose the word whose connotation clashes with the rest.
    pick: The {gracious} hostess, {beloved} for her {generous} table, greeted us with a warm {*smirk}.
    wrong:
      gracious: This suits the admiring tone.
      beloved: This suits the admiring tone.
      generous: This suits the admiring tone.
    hint: Which word is unpleasant?
    why: A smirk is smug; “smile” would fit.
  - id: e6
    type: dynamic_selection
    ask: Which word fits most precisely?
    text: She chose the hut for its ___, and she was never happier than in those unvisited months.
    right: solitude
    wrong:
      loneliness: This implies unhappiness.
      desolation: This implies misery.
      abandonment: This implies being deserted.
    hint: She enjoys being alone.
    why: “Solitude” can be welcome.
  - id: e7
    type: selection
    ask: What changes if “followers” replaces “minions”?
    text: The prophet arrived with his minions.
    right: The contempt disappears.
    wrong:
      The group seems larger.: Neither word gives a number.
      The group seems more servile.: That is the original’s suggestion.
      The tone turns hostile.: The new word is milder.
    hint: Which word sneers?
    why: “Followers” is neutral, while “minions” belittles.
  - id: e8
    type: text_drag_drop
    ask: Complete the sentence.
    fill: Her {*childlike} wonder charmed the court, but her {*childish} tantrums wearied it.
    wrong:
      childless: This means having no children.
    hint: One word praises and one blames.
    why: “Childlike” suggests innocence; “childish” suggests immaturity.
  - id: e9
    type: dynamic_selection
    ask: Which word fits most precisely?
    text: He felt more than regret at the outcome; he felt ___, knowing that he had done wrong.
    right: remorse
    wrong:
      disappointment: This involves no guilt.
      nostalgia: This is fond longing.
      dismay: This is distress without self-blame.
    hint: The feeling is moral.
    why: Remorse is pain at one’s own wrongdoing.
  - id: e10
    type: ordering
    ask: Order from least certain to most certain.
    order:
      - The evidence hints at it.
      - The evidence supports it.
      - The evidence proves it.
    hint: How much doubt remains?
    why: A hint is slight, support is substantial, and proof is final.
  - id: e11
    type: dynamic_selection
    ask: Which word fits most precisely?
    text: The aging king freely and formally ___ in favor of his daughter.
    right: abdicated
    wrong:
      deserted: This implies shameful flight.
      surrendered: This implies defeat.
      defected: This implies changing sides.
    hint: One verb is reserved for thrones.
    why: To abdicate is to give up a crown.
  - id: e12
    type: multi_selection
    ask: Choose the three words that would criticize a speech for its length.
    right:
      - long-winded
      - verbose
      - interminable
    wrong:
      comprehensive: This praises coverage.
      thorough: This praises care.
    hint: All suggest length; some approve.
    why: Three imply more words than anyone wanted.
  - id: e13
    type: selection
    ask: Which sentence suggests that the plan was brave but unwise?
    right: It was a foolhardy plan.
    wrong:
      It was a valiant plan.: This only praises.
      It was an ambitious plan.: This concerns scale.
      It was a senseless plan.: This omits the daring.
    hint: You need both ideas in one word.
    why: “Foolhardy” means bold without judgment.
  - id: e14
    type: dynamic_selection
    ask: Which word fits most precisely?
    text: The editor’s version is not merely simple but ___, ignoring every difficulty in the original.
    right: simplistic
    wrong:
      straightforward: This approves.
      lucid: This praises clarity.
      accessible: This is a merit.
    hint: The last phrase is a complaint.
    why: “Simplistic” means too simple to be true.
allow: [unvisited]
