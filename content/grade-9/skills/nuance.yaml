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
      obstinate: “Obstinate” means unreasonably stubborn, which an admirer would not say.
      pigheaded: “Pigheaded” is an insult, so it clashes with “admires.”
      rigid: “Rigid” suggests that she is unable to bend, which is a fault.
    hints:
      - All four words mean “firm.” Notice how the biographer feels about the queen.
      - Ask which word you would take as a compliment.
    why: “Steadfast” means firm and loyal. It is the only choice that praises her, as “admires” requires.
  - id: a2
    type: ordering
    ask: Order from mildest to strongest.
    order:
      - displeased
      - angry
      - enraged
    hints:
      - Picture the face of someone described by each word.
      - Start with the person who might only frown, and end with the one who has lost control.
    why: “Displeased” means mildly annoyed, “angry” is stronger, and “enraged” means angry beyond control.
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
    hint: Imagine being called each word. Would you feel praised or criticized?
    why: “Thrifty,” “candid,” and “confident” praise care with money, frankness, and self-belief. “Miserly,” “tactless,” and “cocky” blame the same traits taken too far.
  - id: e2
    type: dynamic_selection
    ask: Which word fits most precisely?
    text: The forger became ___ for cheating widows of their savings.
    right: notorious
    wrong:
      illustrious: “Illustrious” means famous for great achievements, and cheating is not one.
      eminent: “Eminent” describes someone who stands high in a profession.
      esteemed: “Esteemed” means respected, and nobody respects a man for cheating widows.
    hint: Each word means “well known.” Ask what people would think of him for this deed.
    why: “Notorious” means famous for something bad, such as cheating widows.
  - id: e3
    type: pairing
    ask: Match each verb with its shade of meaning.
    pairs:
      saunter: walk at ease
      trudge: walk wearily
      skulk: move so as not to be seen
      strut: walk to be admired
    hint: Picture a tired hiker, a thief, a show-off, and someone with a free afternoon. Which verb suits each?
    why: To saunter is to stroll at ease, to trudge is to walk wearily, to skulk is to keep out of sight, and to strut is to show off.
  - id: e4
    type: fill_in_the_blank
    ask: Choose the most precise word.
    fill: Without making any direct charge, the courtier {*insinuated|declared|proclaimed|asserted} that the general was disloyal.
    wrong:
      declared: To declare something is to say it openly, but he makes no direct charge.
      asserted: To assert something is to state it firmly, which would be a direct charge.
      proclaimed: To proclaim something is to announce it loudly in public.
    hint: Reread the opening phrase, and ask how openly each verb says something.
    why: “Insinuated” means hinted at something damaging, which is how a person accuses without making a direct charge.
  - id: e5
    type: clickable_text
    ask: Choose the word whose connotation clashes with the rest.
    pick: The {gracious} hostess, {beloved} for her {generous} table, greeted us with a warm {*smirk}.
    wrong:
      gracious: “Gracious” means kind and polite, which suits the admiring tone.
      beloved: “Beloved” shows that people are fond of her, as the rest of the sentence does.
      generous: “Generous” is praise, so it fits the friendly picture.
    hint: Decide how the writer feels about the hostess, and look for a word that suggests a different feeling.
    why: A smirk is a smug, unkind smile, so it clashes with this warm picture. “Smile” would fit.
  - id: e6
    type: dynamic_selection
    ask: Which word fits most precisely?
    text: She chose the hut for its ___, and she was never happier than in those unvisited months.
    right: solitude
    wrong:
      loneliness: “Loneliness” is the pain of being alone, but she was never happier.
      desolation: “Desolation” suggests bleak misery, which nobody would choose.
      abandonment: “Abandonment” suggests being deserted by others, but she chose to be alone.
    hint: Each word has to do with being alone. Use the second half of the sentence to see how she feels about it.
    why: “Solitude” can mean being alone by choice and enjoying it, which fits her happiness.
  - id: e7
    type: selection
    ask: What changes if “followers” replaces “minions”?
    text: The prophet arrived with his minions.
    right: The contempt disappears.
    wrong:
      The group seems larger.: Neither word tells how many people there are.
      The group seems more servile.: “Servile” means slavishly obedient, which is what “minions” suggests, not “followers.”
      The tone turns hostile.: “Followers” is the milder word, so it adds no hostility.
    hint: Would you rather be called someone’s minion or someone’s follower? Ask why.
    why: The contempt disappears. “Minions” sneers at the people as mindless servants, while “followers” is neutral.
  - id: e8
    type: text_drag_drop
    ask: Complete the sentence.
    fill: Her {*childlike} wonder charmed the court, but her {*childish} tantrums wearied it.
    wrong:
      childless: “Childless” means having no children, which cannot describe wonder or tantrums.
    hint: One quality charmed the court, and the other wearied it. Which word is a compliment, and which a complaint?
    why: “Childlike” suggests innocence; “childish” suggests immaturity.
  - id: e9
    type: dynamic_selection
    ask: Which word fits most precisely?
    text: He felt more than regret at the outcome; he felt ___, knowing that he had done wrong.
    right: remorse
    wrong:
      disappointment: You can feel disappointment without having done anything wrong.
      nostalgia: Nostalgia is a fond longing for the past, not pain over it.
      dismay: Dismay is distress at bad news, but it involves no blame of oneself.
    hint: The feeling must be stronger than regret and must fit “knowing that he had done wrong.”
    why: “Remorse” is deep pain over one’s own wrongdoing, so it adds guilt to regret.
  - id: e10
    type: ordering
    ask: Order from least certain to most certain.
    order:
      - The evidence hints at it.
      - The evidence supports it.
      - The evidence proves it.
    hint: After each statement, ask how much room is left for doubt.
    why: “Hints at” leaves much doubt, “supports” leaves some, and “proves” leaves none.
  - id: e11
    type: dynamic_selection
    ask: Which word fits most precisely?
    text: The aging king freely and formally ___ in favor of his daughter.
    right: abdicated
    wrong:
      deserted: To desert is to run away from a duty, which is not done formally.
      surrendered: To surrender is to give in to an enemy, but he acts freely.
      defected: To defect is to go over to the other side.
    hint: Each verb involves giving something up. Test each against “king” and “freely and formally.”
    why: To abdicate is to give up a throne formally, as this king does for his daughter.
  - id: e12
    type: multi_selection
    ask: Choose the three words that would criticize a speech for its length.
    right:
      - long-winded
      - verbose
      - interminable
    wrong:
      comprehensive: “Comprehensive” praises a speech for covering everything.
      thorough: “Thorough” praises a speaker for taking care.
    hint: All five could describe a long speech. Which would the speaker be sorry to hear?
    why: “Long-winded” and “verbose” mean using too many words, and “interminable” means seeming never to end.
  - id: e13
    type: selection
    ask: Which sentence suggests that the plan was brave but unwise?
    right: It was a foolhardy plan.
    wrong:
      It was a valiant plan.: “Valiant” praises the bravery but does not suggest that the plan was unwise.
      It was an ambitious plan.: “Ambitious” says that the plan aimed high, not that it was dangerous or foolish.
      It was a senseless plan.: “Senseless” says that it was unwise but leaves out the bravery.
    hint: 'Test each adjective twice: does it suggest daring, and does it suggest poor judgment?'
    why: “Foolhardy” means bold in a foolish way, so it holds both ideas.
  - id: e14
    type: dynamic_selection
    ask: Which word fits most precisely?
    text: The editor’s version is not merely simple but ___, ignoring every difficulty in the original.
    right: simplistic
    wrong:
      straightforward: “Straightforward” approves of the version, but ignoring difficulties is a fault.
      lucid: “Lucid” praises writing for being clear.
      accessible: “Accessible” means easy to understand, which is a merit.
    hint: Is “ignoring every difficulty” praise or blame? The missing word must share that attitude.
    why: “Simplistic” means too simple, because it leaves out what matters. It matches the complaint that follows.
allow: [unvisited]
