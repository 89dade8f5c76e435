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
      The Declaration has been widely translated.: Neither account mentions translations of the finished text.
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
      Its meaning shifts in translation.: Account 2 does not say that the slogan changed in other languages.
    hint: Think about the object to which a slogan is compared.
    why: A slogan “wears smooth with handling, like a coin,” so the more it is used, the less it says.
  - id: e7
    passage: g9-two-charters
    type: selection
    ask: Which side of the drafting does Account 2 mention but this image leave out?
    text: An imagined poster shows many hands, in different sleeves, crossing out and rewriting lines on one page.
    right: The reliance on interpreters
    wrong:
      The exhausting hours: Account 2 does not say how long the sessions lasted.
      The pressure of a deadline: Account 2 dates the vote but mentions no deadline.
      The orders from home governments: The delegates’ countries are named, but no orders from them are reported.
    hint: The poster shows only writing. Read how Account 2 first describes the talks.
    why: The poster shows hands working directly on one page, but the argument needed someone “to carry each speech into another language.”
  - id: e8
    passage: g9-two-charters
    type: selection
    ask: Which weakness of slogans does Account 2 illustrate by mentioning Japanese Americans?
    right: They give way in an emergency.
    wrong:
      They leave unclear who is included.: The account blames panic, not doubt about whom the words covered.
      They give victims nowhere to appeal.: The example says nothing about victims trying to appeal.
      They draw attention from wrongs at home.: The account does not say that the slogan distracted anyone.
    hint: Read the words that introduce the example, and notice when it happened.
    why: The example shows that a slogan does not “stand up to a crisis,” since freedom from fear was set aside “in the panic after Pearl Harbor.”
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
    ask: Which criticism does Account 1 make of Rockwell’s pictures that could also apply to this poster?
    text: In an imagined 1943 poster, a mother tucks in a sleeping child. Through the window, the night sky is empty of planes.
    right: It makes a struggle look already won.
    wrong:
      It makes a worldwide promise look local.: Account 1 notes that the scenes were American but does not call that a fault.
      It leaves the work of government unseen.: Account 1 says that governments must act but does not ask the pictures to show it.
      It puts feeling in the place of argument.: Account 1 does not object to an appeal to feeling.
    hint: Find the paintings’ “one fault,” and compare it with the poster’s sky.
    why: Rockwell’s calm “suggested there was nothing left to fight for,” and so does a sky empty of planes in the middle of a war.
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
    ask: Neither the Declaration nor the judge’s ruling comes with a way to enforce it. In both passages, how do people keep the words alive?
    right: By putting them on display
    wrong:
      By teaching them to children: Schools appear in both passages, but nobody is shown teaching the words to children.
      By translating them for neighbors: Eulalia translates the engineer’s promise, and neither passage says that the finished document was translated.
      By reciting them on anniversaries: Eulalia reads every morning, and Account 2 mentions no anniversary.
    hint: Compare the two final paragraphs, and follow what happens to the copies.
    why: Copies of the Declaration “went up in public buildings,” and the villagers nailed their ruling “to the church door.”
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
    ask: Taken together, what do the accounts show that Roosevelt and the Declaration’s drafters had in common?
    right: Both labored over their wording.
    wrong:
      Both were dismissed as dreamers.: Both met resistance, but neither account reports that charge.
      Both were answering Nazi crimes.: Account 1 mentions Hitler, but Account 2 does not give this as the drafters’ motive.
      Both gave up a demand to win support.: Neither account names a demand that was dropped.
    hint: 'Test each statement twice: against the address in Account 1 and against the articles in Account 2.'
    why: Roosevelt’s address took “seven drafts to get right,” and the delegates “rewrote their text again and again.”
