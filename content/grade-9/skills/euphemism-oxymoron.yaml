id: g9-euphemism-oxymoron
name: Interpret euphemism and oxymoron
strand: language
chapter: Words Across Cultures
order: 21
standards:
  - L.9-10.5.a
demo:
  - tell: A **euphemism** puts mild words in place of harsh ones. It may comfort, or it may conceal.
    show: |-
      “We lost Grandfather” comforts.
      “The village was pacified” conceals.
  - tell: An **oxymoron** joins contradictory words to capture a mixed truth.
    show: The rivals parted with **cordial hatred**.
  - tell: 'Interpret in two steps: state the plain meaning, then ask what the wording adds.'
    show: cordial hatred
    reveal:
      What does each word contribute?: They truly hate each other, yet they keep perfect manners.
assisted:
  - id: a1
    type: selection
    ask: What does the euphemism mean?
    text: After the scandal, the minister was **relieved of his duties**.
    right: He was dismissed.
    wrong:
      He was given a vacation.: The scandal suggests a penalty.
      He was found innocent.: Nothing clears him.
      He was given an assistant.: His duties are gone entirely.
    hints:
      - Notice the timing.
      - The phrase makes a penalty sound like a favor.
    why: He was fired.
  - id: a2
    type: markdown_clickable_text
    ask: Choose the oxymoron.
    pick: The {old general} surveyed the {smoking fields} of his {*ruinous triumph} in {deep silence}.
    wrong:
      old: These words do not contradict each other.
      smoking: These words do not contradict each other.
      deep: These words do not contradict each other.
    hints:
      - Look for a clash.
      - Which noun is normally good?
    why: A triumph that ruins joins opposites.
exercises:
  - id: e1
    type: text_drag_and_sort
    ask: Sort the phrases.
    groups:
      Euphemism:
        - laid to rest
        - between jobs
        - correctional facility
      Oxymoron:
        - wise fool
        - living death
        - loud hush
    hint: Does it soften or contradict?
    why: Euphemisms veil hard facts; oxymorons pair opposites.
  - id: e2
    type: pairing
    ask: Match each official phrase with its plain meaning.
    pairs:
      revenue enhancement: a tax increase
      strategic withdrawal: a retreat
      workforce adjustment: layoffs
      factual inexactness: a lie
    hint: Ask what the speaker would rather not say.
    why: Each abstraction hides unwelcome news.
  - id: e3
    type: selection
    ask: What does the oxymoron convey?
    text: In the capital she lived in **crowded solitude**.
    right: She was lonely among many people.
    wrong:
      She shared a room to save money.: This ignores “solitude.”
      She alternated parties with rest.: Both states hold at once.
      She had found a quiet neighborhood.: This ignores “crowded.”
    hint: Keep both words true.
    why: People surround her, but none is close.
  - id: e4
    type: selection
    ask: Why does the speaker use a euphemism?
    text: The nurse knelt beside the boy. “Your grandmother slipped away in the night.”
    right: To cushion painful news
    wrong:
      To hide a medical error: No error is suggested.
      To report an escape: The phrase is not literal.
      To make light of the event: Her kneeling shows care.
    hint: Consider her listener.
    why: She tells of a death gently.
  - id: e5
    type: dynamic_selection
    ask: Which word creates an oxymoron?
    text: The courtier bowed with ___ humility.
    right: arrogant
    wrong:
      sincere: This suits humility.
      practiced: This may hint at falseness but is no opposite.
      quiet: This agrees with the noun.
    hint: Find the noun’s opposite quality.
    why: “Arrogant humility” shows a man proud of being humble.
  - id: e6
    type: markdown_clickable_text
    ask: Choose the euphemism.
    pick: The report admits that {soldiers entered the valley}, that {*residents were encouraged to relocate} {at gunpoint}, and that {their houses were burned}.
    wrong:
      soldiers: This is bluntly stated.
      at gunpoint: This is bluntly stated.
      their: This is bluntly stated.
    hint: Which words clash with the violence around them?
    why: “Encouraged to relocate” means driven out.
  - id: e7
    type: selection
    ask: What does the oxymoron reveal?
    text: The mother watched her son’s ship depart with **proud despair**.
    right: She admires the choice that is breaking her heart.
    wrong:
      She is too proud to admit that she will miss him.: The phrase does not describe hiding.
      She is ashamed that he has failed.: She feels pride.
      She is pretending to be sad for the crowd.: Both feelings are real.
    hint: The two feelings share one cause.
    why: His leaving both honors and wounds her.
  - id: e8
    type: selection
    ask: What is the effect of the narrator’s euphemism?
    text: My uncle had a gift for **finding things shortly before they were lost**.
    right: It exposes his thieving with mock politeness.
    wrong:
      It sincerely praises his sharp eyesight.: The things were not yet lost.
      It suggests that he could tell the future.: The joke concerns taking.
      It hides his crimes from the reader.: We are meant to understand.
    hint: How can one find what is not lost?
    why: The delicate wording is a joke about theft.
  - id: e9
    type: table_with_dropdown
    ask: Identify the chief purpose of each euphemism.
    columns:
      - Remark
      - Purpose
    choices:
      - To console
      - To dodge blame
      - To sell
    rows:
      “She is at peace now.”: To console
      “Our factory had a release event.”: To dodge blame
      “This tiny apartment is wonderfully cozy.”: To sell
    hint: Ask who benefits.
    why: The phrases serve a mourner, a polluter, and a landlord.
  - id: e10
    type: multi_selection
    ask: Choose the three oxymorons.
    right:
      - eloquent silence
      - cruel kindness
      - orderly chaos
    wrong:
      bitter quarrel: The words agree.
      icy stare: This is a metaphor without contradiction.
    hint: The two words must oppose each other.
    why: Three phrases join opposites.
  - id: e11
    type: selection
    ask: Which revision removes the euphemism and keeps the facts?
    text: The regime retired several inconvenient editors to secure accommodation.
    right: The regime jailed several editors who opposed it.
    wrong:
      The regime pensioned several elderly editors.: This takes “retired” literally.
      The regime housed several endangered editors.: This accepts the disguise.
      The regime detained certain difficult individuals.: This is still evasive.
    hint: What kind of lodging is “secure”?
    why: The editors were imprisoned for dissent.
  - id: e12
    type: selection
    ask: How does the oxymoron develop the character?
    text: The retired spy filled his days with **strenuous idleness**, timing his naps and mapping his strolls.
    right: He cannot relax without making work of it.
    wrong:
      He is secretly still employed as a spy.: His tasks are trivial.
      He is too weak for ordinary exercise.: The strain is of his own making.
      He has become lazy after years of effort.: This ignores “strenuous.”
    hint: Look at how he naps.
    why: His old discipline invades his leisure.
  - id: e13
    type: selection
    ask: What does the change in wording show?
    text: At first the colonel’s diary speaks of “wastage.” By winter it says “my dead boys.”
    right: He has stopped shielding himself from the losses.
    wrong:
      He has begun to conceal the number of losses.: The later words are franker.
      He has learned the army’s official language.: He abandons it.
      He has started blaming the soldiers themselves.: “My” accepts a bond.
    hint: Which term keeps a distance?
    why: Dropping the euphemism marks his grief.
  - id: e14
    type: selection
    ask: Which description fits the bold phrase?
    text: The emperor called the forced payments **voluntary obligations**.
    right: A euphemism that betrays itself as an oxymoron
    wrong:
      An oxymoron that honestly admits mixed feelings: He is disguising force.
      A euphemism that consoles the bereaved: Nobody has died.
      An exaggeration that inflates the cost: No amount is given.
    hint: Consider both its purpose and its logic.
    why: It softens a tax, but its two words contradict each other.
allow: [oxymorons]
