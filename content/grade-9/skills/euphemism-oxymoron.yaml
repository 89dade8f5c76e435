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
      He was given a vacation.: A vacation is a reward, which is not what follows a scandal.
      He was found innocent.: An innocent minister would keep his duties.
      He was given an assistant.: An assistant would share his duties, but he has lost them altogether.
    hints:
      - What usually happens to an official after a scandal?
      - “Relieved” sounds like a favor. Ask what he is left with once his duties are gone.
    why: “Relieved of his duties” is a gentle way to say that he was dismissed. It makes a punishment sound like a kindness.
  - id: a2
    type: markdown_clickable_text
    ask: Choose the oxymoron.
    pick: The {old general} surveyed the {smoking fields} of his {*ruinous triumph} in {deep silence}.
    wrong:
      old: A general can easily be old, so these words do not clash.
      smoking: Fields may well smoke after a battle, so there is no contradiction.
      deep: “Deep” strengthens “silence” instead of opposing it.
    hints:
      - An oxymoron joins two words that seem to contradict each other.
      - Test each adjective against its noun. Does one sound bad while the other sounds good?
    why: “Ruinous triumph” is the oxymoron. A triumph is a great success, yet this one brings ruin.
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
    hint: Ask whether each phrase is a gentle name for something unpleasant or a pair of words that contradict each other.
    why: “Laid to rest,” “between jobs,” and “correctional facility” soften burial, unemployment, and prison. “Wise fool,” “living death,” and “loud hush” each join opposites.
  - id: e2
    type: pairing
    ask: Match each official phrase with its plain meaning.
    pairs:
      revenue enhancement: a tax increase
      strategic withdrawal: a retreat
      workforce adjustment: layoffs
      factual inexactness: a lie
    hint: Put each long word into everyday language, and ask what bad news the speaker is avoiding.
    why: More revenue means higher taxes, a withdrawal is a retreat, adjusting the workforce means layoffs, and an inexact “fact” is a lie.
  - id: e3
    type: selection
    ask: What does the oxymoron convey?
    text: In the capital she lived in **crowded solitude**.
    right: She was lonely among many people.
    wrong:
      She shared a room to save money.: Sharing a room explains “crowded” but ignores “solitude.”
      She alternated parties with rest.: The phrase describes two things that are true at once, not by turns.
      She had found a quiet neighborhood.: A quiet neighborhood might explain “solitude,” but it ignores “crowded.”
    hint: Look for a meaning in which both “crowded” and “solitude” are true at the same moment.
    why: She was lonely among many people. The city is crowded, but nobody in it is close to her.
  - id: e4
    type: selection
    ask: Why does the speaker use a euphemism?
    text: The nurse knelt beside the boy. “Your grandmother slipped away in the night.”
    right: To cushion painful news
    wrong:
      To hide a medical error: Nothing suggests that anyone made a mistake.
      To report an escape: This takes “slipped away” literally, but the grandmother has not run off.
      To make light of the event: Kneeling beside the boy shows that she takes the news seriously.
    hint: Work out what has really happened, and then think about who is hearing the news.
    why: “Slipped away” means “died.” The nurse chooses soft words to cushion painful news for a child.
  - id: e5
    type: dynamic_selection
    ask: Which word creates an oxymoron?
    text: The courtier bowed with ___ humility.
    right: arrogant
    wrong:
      sincere: Humility can easily be sincere, so the words do not clash.
      practiced: “Practiced” hints that he is acting, but it is not the opposite of being humble.
      quiet: Humble people are often quiet, so the words agree.
    hint: An oxymoron needs a contradiction. Say what “humility” means, and test each word against it.
    why: “Arrogant” is the opposite of humble, so “arrogant humility” is an oxymoron. It shows a man who is proud of being humble.
  - id: e6
    type: markdown_clickable_text
    ask: Choose the euphemism.
    pick: The report admits that {soldiers entered the valley}, that {*residents were encouraged to relocate} {at gunpoint}, and that {their houses were burned}.
    wrong:
      soldiers: This states plainly what the soldiers did and softens nothing.
      at gunpoint: “At gunpoint” is harsh and direct, the opposite of a euphemism.
      their: This names the destruction openly.
    hint: Which words sound much gentler than the events around them?
    why: “Encouraged to relocate” is the euphemism. People moved at gunpoint were not encouraged but driven out.
  - id: e7
    type: selection
    ask: What does the oxymoron reveal?
    text: The mother watched her son’s ship depart with **proud despair**.
    right: She admires the choice that is breaking her heart.
    wrong:
      She is too proud to admit that she will miss him.: The phrase names two feelings, but it does not say that she is hiding either.
      She is ashamed that he has failed.: Shame would contradict “proud,” and nothing says that he has failed.
      She is pretending to be sad for the crowd.: Nothing suggests an act, and an oxymoron says that both feelings are real.
    hint: Ask how one event, her son’s leaving, could cause both feelings.
    why: She admires the choice that is breaking her heart. His going makes her proud of him and, at the same time, fills her with despair.
  - id: e8
    type: selection
    ask: What is the effect of the narrator’s euphemism?
    text: My uncle had a gift for **finding things shortly before they were lost**.
    right: It exposes his thieving with mock politeness.
    wrong:
      It sincerely praises his sharp eyesight.: Sharp eyes find things that are already lost, and these were not.
      It suggests that he could tell the future.: He does not foresee the losses; they happen because of him.
      It hides his crimes from the reader.: The wording is so odd that readers are meant to see through it.
    hint: If you “find” something that its owner has not lost, what have you really done?
    why: The uncle was a thief. Calling it “a gift for finding things” exposes his stealing while pretending to be polite about it.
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
    hint: Put each remark in blunt words, and then ask why its speaker avoided them.
    why: “At peace” consoles someone after a death, “release event” dodges blame for a spill or leak, and “cozy” helps to sell a cramped apartment.
  - id: e10
    type: multi_selection
    ask: Choose the three oxymorons.
    right:
      - eloquent silence
      - cruel kindness
      - orderly chaos
    wrong:
      bitter quarrel: Quarrels are often bitter, so these words agree.
      icy stare: “Icy” is a metaphor for unfriendly, but it does not contradict “stare.”
    hint: For each phrase, ask whether the adjective names something that the noun normally cannot be.
    why: '“Eloquent silence,” “cruel kindness,” and “orderly chaos” each join opposites: speech and silence, harm and help, order and disorder.'
  - id: e11
    type: selection
    ask: Which revision removes the euphemism and keeps the facts?
    text: The regime retired several inconvenient editors to secure accommodation.
    right: The regime jailed several editors who opposed it.
    wrong:
      The regime pensioned several elderly editors.: This takes “retired” literally, but the editors were inconvenient, not old.
      The regime housed several endangered editors.: This accepts the pretense that the regime was protecting them.
      The regime detained certain difficult individuals.: “Certain difficult individuals” is still vague about who was held and why.
    hint: What kind of lodging would a regime call “secure,” and why might it find an editor “inconvenient”?
    why: “Secure accommodation” is jail, and “inconvenient” means that the editors opposed the regime. The plain version says both.
  - id: e12
    type: selection
    ask: How does the oxymoron develop the character?
    text: The retired spy filled his days with **strenuous idleness**, timing his naps and mapping his strolls.
    right: He cannot relax without making work of it.
    wrong:
      He is secretly still employed as a spy.: Timing naps and mapping strolls are not real spy missions.
      He is too weak for ordinary exercise.: “Strenuous” describes the effort that he chooses to make, not any weakness.
      He has become lazy after years of effort.: Laziness would explain “idleness” but not “strenuous.”
    hint: Look at how he goes about napping and strolling. Your answer must fit both bold words.
    why: He cannot relax without making work of it. He has nothing to do, yet he times and maps his leisure as if it were a mission.
  - id: e13
    type: selection
    ask: What does the change in wording show?
    text: At first the colonel’s diary speaks of “wastage.” By winter it says “my dead boys.”
    right: He has stopped shielding himself from the losses.
    wrong:
      He has begun to conceal the number of losses.: “My dead boys” is more open about the deaths than “wastage” is.
      He has learned the army’s official language.: “Wastage” is the official language, and he has stopped using it.
      He has started blaming the soldiers themselves.: “My” and “boys” show affection, not blame.
    hint: Which wording treats the soldiers as supplies, and which treats them as people? Notice which comes later.
    why: “Wastage” kept the deaths at a distance. By writing “my dead boys,” the colonel stops shielding himself from them.
  - id: e14
    type: selection
    ask: Which description fits the bold phrase?
    text: The emperor called the forced payments **voluntary obligations**.
    right: A euphemism that betrays itself as an oxymoron
    wrong:
      An oxymoron that honestly admits mixed feelings: The emperor is disguising force, not being honest about his feelings.
      A euphemism that consoles the bereaved: The bereaved are people in mourning, and nobody here has died.
      An exaggeration that inflates the cost: The phrase says nothing about how large the payments are.
    hint: Ask why the emperor avoids the word “forced,” and then whether an obligation can be voluntary.
    why: The phrase is a euphemism because it softens forced payment. It is also an oxymoron, since nothing can be both voluntary and required.
allow: [oxymorons]
