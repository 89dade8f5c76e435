id: g7-connotation
name: Choose a connotation for a purpose
strand: language
chapter: The Right Word
order: 24
standards:
  - L.7.5.c
demo:
  - tell: Words can share a **denotation**, or basic meaning, but differ in **connotation**, the feeling that they carry.
    show: an **aroma** · a **smell** · a **stench**
  - tell: Decide on your purpose before you choose.
    show: |-
      **Advertisement:** a **cozy** room
      **Complaint:** a **cramped** room
  - tell: Even approving words differ from one another.
    show: |-
      **polite:** has good manners
      **diplomatic:** avoids offense in a tricky situation
      **refined:** has elegant tastes
  - tell: A news report usually needs the neutral word.
    show: A (mob / group / throng) gathered outside.
    reveal:
      Which word passes no judgment?: “Group” is neutral, while “mob” suggests violence.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Choose the word that would help sell the jacket.
    text: 'For sale: one ___ leather jacket.'
    right: vintage
    wrong:
      outdated: “Outdated” suggests that the jacket is out of fashion, which would put buyers off.
      worn-out: “Worn-out” suggests that the jacket is no longer fit to wear.
      aging: “Aging” suggests that the jacket is getting worse.
    hints:
      - All four words mean that it is not new.
      - Find the one that makes age sound desirable.
    why: '**Vintage** suggests that age has added style and value.'
  - id: a2
    type: clickable_text
    ask: Choose the word that reveals the writer’s disapproval.
    pick: The council announced its latest {*scheme} for the waterfront on Tuesday.
    wrong:
      announced: “Announced” only reports what the council did, without judging it.
    hints:
      - Look for a word with a more neutral twin.
      - Try substituting “plan.”
    why: '**Scheme** suggests a plan that is sly or foolish.'
exercises:
  - id: e1
    type: text_drag_and_sort
    ask: Sort the words by connotation.
    groups:
      Approving:
        - youthful
        - assertive
        - economical
      Disapproving:
        - childish
        - pushy
        - miserly
    hint: Ask whether you would like to be described by each word.
    why: Youthful, assertive and economical are compliments. Childish, pushy and miserly name nearly the same qualities but present them as faults.
  - id: e2
    type: dynamic_selection
    ask: Choose the word for a neutral news report.
    text: The senator ___ that the bill would pass.
    right: said
    wrong:
      boasted: This accuses the senator of pride.
      whined: This makes the senator sound childish.
      gloated: This suggests mean delight.
    hint: A reporter should not judge the speaker.
    why: '**Said** reports the statement without an attitude.'
  - id: e3
    type: dynamic_selection
    ask: Choose the most exact word.
    text: Asked which twin sang better, Ms. Roy gave a ___ answer that hurt neither.
    right: diplomatic
    wrong:
      refined: “Refined” suggests elegance, not care for people’s feelings.
      condescending: A condescending answer would talk down to the twins and hurt them both.
      blunt: A blunt answer would name the better singer and hurt the other.
    hint: Think about what her answer had to avoid, and which word names that skill.
    why: '**Diplomatic** suggests skill at avoiding offense.'
  - id: e4
    type: pairing
    ask: Match each word for looking with what it suggests.
    pairs:
      glare: anger
      gaze: admiration
      peek: secrecy
      gawk: foolish staring
    hint: Picture the face of the person who is looking.
    why: We glare in anger, gaze in admiration, peek in secret and gawk rudely or foolishly.
  - id: e5
    type: selection
    ask: What does “condescending” suggest that “polite” does not?
    text: The expert gave us a **condescending** smile.
    right: She considers herself above us.
    wrong:
      She is nervous about meeting us.: A condescending person feels sure of herself, not nervous.
      She sincerely wants to help us.: “Condescending” is a criticism, so it does not suggest sincere kindness.
      She is secretly furious with us.: A condescending person need not be angry at all.
    hint: The word contains “descend,” as if she were stepping down.
    why: A condescending person acts pleasant while looking down on others.
  - id: e6
    type: markdown_clickable_text
    ask: Choose the word that clashes with this admiring review.
    pick: The dancers were {graceful}, {*scrawny} and {poised}, and the ending was {bold}.
    wrong:
      graceful: “Graceful” praises the way that the dancers move, so it fits.
      poised: “Poised” praises their calm control, so it fits.
      bold: “Bold” praises the ending for being daring, so it fits.
    hint: Find a word that needs a kinder synonym.
    why: '**Scrawny** is insulting, whereas “slender” or “lean” would fit.'
  - id: e7
    type: text_drag_drop
    ask: Complete the letter of recommendation.
    fill: Jun is {*curious} enough to wonder how everything works and too {*persistent} to quit.
    wrong:
      nosy: “Nosy” suggests prying into other people’s business, which is no recommendation.
      pigheaded: “Pigheaded” suggests foolish stubbornness, which would count against Jun.
    hint: The letter should present each trait as a strength.
    why: '**Curious** and **persistent** are the approving names for these traits.'
  - id: e8
    type: selection
    ask: Which sentence suggests that the guest was unwelcome?
    right: He loitered in the kitchen after dinner.
    wrong:
      He remained in the kitchen after dinner.: “Remained” says only that he stayed, not how anyone felt about it.
      He relaxed in the kitchen after dinner.: “Relaxed” suggests that he was comfortable there.
      He waited in the kitchen after dinner.: “Waited” gives no hint that anyone wanted him gone.
    hint: Think about which verb appears on warning signs.
    why: “Loitered” suggests hanging around where one is not wanted.
  - id: e9
    type: multi_selection
    ask: Choose the three headlines that take a side.
    right:
      - Mayor Squanders Funds on Park
      - Mayor Caves In on Park Plan
      - Mayor Champions New Park
    wrong:
      Mayor Spends Funds on Park: “Spends” reports the action without calling it wise or wasteful.
      Mayor Discusses Park Plan: “Discusses” neither praises nor blames the mayor.
    hint: Ask whether each verb shows what the writer thinks of the mayor. Praise counts as taking a side too.
    why: “Squanders” and “caves in” criticize, while “champions” admires.
  - id: e10
    type: selection
    ask: How does the revision change the character?
    text: |-
      **Draft:** Vera **smiled** when the scores were posted.
      **Revision:** Vera **smirked** when the scores were posted.
    right: She now seems smug.
    wrong:
      She now seems relieved.: A smirk does not show worry ending.
      She now seems shy.: A smirk shows too much confidence to suggest shyness.
      She now seems overjoyed.: An overjoyed person beams, but a smirk is a small, unfriendly smile.
    hint: Imagine how her rivals would feel about that expression.
    why: A smirk is a self-satisfied smile, often at someone else’s expense, so Vera now seems smug.
  - id: e11
    type: dynamic_selection
    ask: Choose the word that offers criticism most tactfully.
    text: Your first draft is still a little ___.
    right: unpolished
    wrong:
      sloppy: This accuses the writer of carelessness.
      incompetent: This attacks the writer’s ability.
      crude: “Crude” sounds scornful, as though the draft took no skill.
    hint: Imagine hearing each word about your own work. Which would make you want to keep going?
    why: '**Unpolished** suggests promising work that needs finishing.'
  - id: e12
    type: selection
    ask: In which sentence does “simple” have a disapproving connotation?
    right: His view of the war is rather too simple.
    wrong:
      The gown was simple and elegant.: Paired with “elegant,” the word praises the gown’s good taste.
      Her simple directions saved us an hour.: Simple directions are easy to follow, so this is praise.
      We enjoyed a simple meal by the fire.: They enjoyed the meal, so the word suggests comfort.
    hint: In each sentence, ask whether the speaker is glad that the thing is simple.
    why: Applied to a view of a war, “too simple” suggests a failure to understand.
  - id: e13
    type: selection
    ask: Why might a company say that it is “streamlining” its staff rather than “slashing” it?
    right: The word makes job losses sound like an improvement.
    wrong:
      The word tells exactly how many jobs will be lost.: Neither word gives a number.
      The word admits that the decision will cause pain.: “Streamlining” sounds smooth and painless, so it admits no harm.
      The word promises that new workers will soon be hired.: Streamlining a staff means making it smaller, and no hiring is promised.
    hint: Picture something streamlined and something slashed.
    why: “Streamlining” suggests making something sleek and efficient, so it makes job losses sound like an improvement.
  - id: e14
    type: selection
    ask: Which description makes the same room seem peaceful rather than lonely?
    right: The secluded room was hushed and uncluttered.
    wrong:
      The isolated room was hushed and uncluttered.: “Isolated” suggests being cut off from people, which feels lonely.
      The secluded room was lifeless and uncluttered.: “Lifeless” makes the room seem dead rather than restful.
      The secluded room was hushed and barren.: “Barren” makes the room seem bleak and empty.
    hint: A single word with the wrong feeling can spoil the mood.
    why: “Secluded,” “hushed” and “uncluttered” all carry restful associations.
