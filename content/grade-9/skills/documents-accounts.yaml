id: g9-documents-accounts
name: Compare accounts of human rights
strand: reading
chapter: Ideas Across Borders
order: 30
standards:
  - RI.9-10.9
  - RI.9-10.7
demo:
  - tell: Two accurate accounts can differ in **emphasis**. Note whom each makes the subject of its sentences.
    show: |-
      A: The king granted the charter.
      B: The barons forced the charter from the king.
  - tell: Separate shared fact from interpretation.
    show: 'Both: the king agreed to a charter.'
    reveal:
      Where do they differ?: A implies generosity; B stresses pressure.
  - tell: Images and charts select too. Ask what lies outside the frame.
    show: A painting shows the king alone, in golden light, holding the charter.
    reveal:
      Which account does it favor?: A, because it leaves the barons out.
assisted:
  - id: a1
    passage: g9-two-charters
    type: selection
    ask: According to Account 1, what made many Americans reluctant to hear Roosevelt’s request?
    right: Bitter memories of an earlier war
    wrong:
      Faith in the protection of two oceans: Account 1 calls the war distant but does not mention the oceans.
      Worry about the cost in hard times: Account 1 does not say that citizens objected to the expense.
      Distrust of a president’s growing power: Account 1 reports no suspicion of Roosevelt himself.
    hints:
      - Read the first paragraph.
      - Ask what was happening in the earlier year that it names.
    why: Many had “buried sons in 1918,” during the First World War, and had seen little come of it.
  - id: a2
    passage: g9-two-charters
    type: selection
    ask: On which point do the accounts agree?
    right: Eleanor Roosevelt led the drafting ably.
    wrong:
      The Declaration has been widely translated.: Neither account mentions translations.
      The drafting took longer than was planned.: Neither account mentions a schedule.
      The Declaration gave hope to colonized peoples.: Account 1 does not mention them.
    hints:
      - Find what Account 1 says about the making of the Declaration.
      - Look for the same point in Account 2’s first paragraph.
    why: One says that she “steered it patiently,” and the other credits her “skill in the chair.”
exercises:
  - id: e1
    passage: g9-two-charters
    type: text_drag_and_sort
    ask: Where does each subject appear?
    groups:
      Account 1 only:
        - Paintings
        - The Bill of Rights
      Account 2 only:
        - Colonial rule
        - Free schooling
      Both:
        - Freedom from fear
    hint: Take one subject at a time and search both accounts for it, since finding it in one does not rule out the other.
    why: Only Account 1 mentions Rockwell’s paintings and the Bill of Rights. Only Account 2 mentions empires and free schooling, and both name freedom from fear.
  - id: e2
    passage: g9-two-charters
    type: pairing
    ask: Match each contributor with a contribution.
    pairs:
      Humphrey: Gathered models for a first draft
      Chang: Resisted reliance on one faith
      Mehta: Secured wording that included women
      Latin American delegates: Urged social and economic rights
    hint: Find each name in the first paragraph of Account 2, and put what that person did into your own words.
    why: Humphrey drew on many constitutions, Chang wanted “no single religion,” Mehta objected to “all men,” and Latin American delegates pressed for work, health, and education.
  - id: e3
    passage: g9-two-charters
    type: selection
    ask: Why does Account 1 call two of the freedoms “bolder”?
    right: They require governments to act.
    wrong:
      They require nations to cooperate.: The reason given does not mention agreements between nations.
      They expose failures at home.: Account 1 does not criticize conditions in America.
      They can never be fully achieved.: Account 1 does not call them impossible.
    hint: Compare them with the Bill of Rights.
    why: They imply that governments “must act” instead of merely holding back.
  - id: e4
    passage: g9-two-charters
    figure: declaration-vote
    type: selection
    ask: Which information does the chart add to Account 2?
    right: That no member voted against
    wrong:
      That eight members abstained: Account 2 says this too, and it names one of them.
      That two members did not vote: Account 2 already reports that “two did not vote.”
      That forty-eight members were in favor: Account 2 opens its report of the vote with this figure.
    hint: Check each bar against the last paragraph.
    why: Account 2 gives the other three figures, but only the chart shows that there were no votes against.
  - id: e5
    passage: g9-two-charters
    figure: declaration-vote
    type: selection
    ask: Which fact in Account 2 limits the chart’s impression of world agreement?
    right: A huge country was among those abstaining.
    wrong:
      The war’s chief losers had no seat at the vote.: Account 2 does not mention the defeated nations.
      Some supporters had segregation laws at home.: Account 2 does not discuss segregation laws.
      Some members wanted a binding treaty instead.: Account 2 mentions later treaties but no such demand.
    hint: The chart counts every member as one. What does that hide?
    why: The short bar for abstentions includes the Soviet Union, with about a sixth of the world’s land.
  - id: e6
    passage: g9-two-charters
    type: selection
    ask: Which drawback does Account 2 see in a slogan like the Four Freedoms?
    right: Its force fades with repetition.
    wrong:
      Its hearers mistake it for action.: Account 2 does not say that listeners thought the work was done.
      Its words can be stolen by enemies.: Account 2 describes no opponent borrowing the phrases.
      Its meaning shifts in translation.: Account 2 does not discuss other languages.
    hint: Think about the object to which a slogan is compared.
    why: A slogan “wears smooth with handling, like a coin,” so the more it is used, the less it says.
  - id: e7
    passage: g9-two-charters
    type: selection
    ask: Which account does this image reinforce, and how?
    text: An imagined poster shows many hands, in different sleeves, crossing out and rewriting lines on one page.
    right: Account 2, by showing a text made through argument
    wrong:
      Account 1, by showing one message spreading to many lands: The hands are changing the text, not receiving it.
      Account 2, by showing great powers striking out rights: Account 2 reports no rights being struck out.
      Account 1, by showing a long text being pared down: Account 1 describes no editing.
    hint: Notice how many people are writing and what they are doing to the page. Which account describes something like that?
    why: Many hands revising one page picture what Account 2 calls “an argument among many nations.”
  - id: e8
    passage: g9-two-charters
    type: selection
    ask: Why does Account 2 mention Japanese Americans?
    right: To show that a fine phrase did not bind its speaker
    wrong:
      To show why other nations distrusted the American delegates: No such distrust is reported.
      To show that the Declaration was broken from the start: The confinement came before the Declaration.
      To show whose testimony shaped the articles: They are not said to have testified.
    hint: What point about slogans does it support?
    why: The example shows that a slogan does not “hold anyone to anything,” since the president who praised freedom from fear authorized the confinement.
  - id: e9
    passage: g9-two-charters
    type: multi_selection
    ask: Which three statements are interpretations rather than plain facts?
    right:
      - The list’s shortness was its genius.
      - The world seemed to speak with one voice.
      - A slogan wears smooth with handling.
    wrong:
      Eight countries abstained.: The number of abstentions can be checked in the record of the vote, so it is a fact.
      Eleanor Roosevelt chaired the commission.: Who chaired the commission is a matter of record, not of opinion.
    hint: Ask of each statement whether a record could settle it or whether historians could still disagree.
    why: “Genius,” “one voice,” and “wears smooth” are the writers’ judgments. No record could prove them, as it could a vote or a job.
  - id: e10
    passage: g9-two-charters
    type: selection
    ask: What can this image convey that Account 1’s list of freedoms does not?
    text: In an imagined 1943 poster, a mother tucks in a sleeping child. Through the window, the night sky is empty of planes.
    right: How one freedom feels in a private life
    wrong:
      That freedom from fear was among the four: The list already says so.
      That the freedoms belong to people everywhere: Account 1 says this; the poster shows one home.
      What governments must do to keep the peace: The poster shows no government action.
    hint: Which freedom does an empty sky suggest?
    why: The sleeping child under an empty sky shows how freedom from fear feels in one home, while the list only names that freedom.
  - id: e11
    passage:
      - g9-two-charters
      - g9-mytilene
    type: selection
    ask: Which protection named in Account 2 is closest to the rower’s demand about the ringleaders?
    right: The right to a public hearing
    wrong:
      The right to make a defense: He does not say who may speak for the accused.
      The presumption of innocence: He speaks as though the ringleaders were guilty.
      The ban on arbitrary arrest: He does not question how they were seized.
    hint: Find how he wants the ringleaders to be tried.
    why: He wants them tried “in the marketplace, with the whole city listening.”
  - id: e12
    passage:
      - g9-two-charters
      - g9-andes
    type: selection
    ask: What do the Declaration and the judge’s ruling have in common?
    right: Both lack enforcement but are kept alive by repetition.
    wrong:
      Both were written in a language that the injured could not read.: Independence movements read and quoted the Declaration.
      Both sound generous but were designed to protect the powerful.: The ruling favors the village.
      Both were ignored at first but were finally obeyed.: The ruling is still “receiving attention.”
    hint: Compare the two final paragraphs.
    why: 'Neither is enforced: the Declaration has “no police,” and the ruling is still “receiving attention.” Yet movements keep quoting the one, and Eulalia keeps reading out the other.'
  - id: e13
    passage: g9-two-charters
    parts:
      - type: selection
        ask: Where does Account 2 locate the Declaration’s power?
        right: In its being the property of no single nation
        wrong:
          In its passing by a large majority: The vote is reported, but not given as the reason.
          In the fame of the people who wrote it: Their fame is not stressed.
          In its refusal to rely on force: Having no police is presented as a limit.
      - type: selection
        ask: Which detail best shows that power at work?
        right: Colonized peoples quoted it to their rulers.
        wrong:
          Eight countries declined to take a side.: The abstentions show reluctance to support the Declaration, not its power.
          It contained thirty separate articles.: The number of articles describes the document but shows no effect that it had.
          It was adopted three years after the world war.: The date tells when it was adopted, not what it did.
    hint: Read the last sentence of Account 2, noticing who used the Declaration and the reason after “because.”
    why: The Declaration “had never been the property of one nation,” so colonized peoples could quote it to the very empires that ruled them.
  - id: e14
    passage: g9-two-charters
    type: collapsible_selection
    ask: Which statement best combines the two accounts?
    right: Roosevelt supplied memorable ideals, and delegates from many traditions argued them into specific rights that others could claim.
    wrong:
      Roosevelt supplied memorable ideals, and delegates from many traditions softened them until every government could safely agree.: The drafters wanted more exact language, not softer language.
      Roosevelt named only familiar political rights, and delegates from many traditions were the first to add a concern with poverty.: Roosevelt had already named freedom from want, so the concern with poverty was not new.
      Roosevelt’s ideals were discredited by his own conduct, and delegates from many traditions set them aside in order to begin afresh.: The delegates did not set his ideals aside, for all four freedoms are in the preamble.
    hint: 'Check each statement in two halves: what Roosevelt gave, and what the delegates did with it.'
    why: Account 1 shows Roosevelt supplying four memorable ideals, and Account 2 shows delegates from many nations arguing them into exact rights.
