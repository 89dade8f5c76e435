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
    ask: What was Roosevelt’s immediate purpose, according to Account 1?
    right: To win help for countries that were already at war
    wrong:
      To prepare the country to declare war: He asked for support for others, not a declaration.
      To set out the terms of a future peace: The freedoms served a more pressing request.
      To defend his programs for the poor: No such programs are mentioned.
    hints:
      - Read the first paragraph.
      - What did he ask of Congress?
    why: He wanted help for those fighting Hitler.
  - id: a2
    passage: g9-two-charters
    type: selection
    ask: On which point do the accounts agree?
    right: Roosevelt’s words helped shape the Declaration.
    wrong:
      Eleanor Roosevelt held the drafting commission together.: Account 2 does not mention her.
      The Declaration gave hope to colonized peoples.: Account 1 does not mention them.
      Short phrases move people more than legal ones do.: Account 2 prefers exact language.
    hints:
      - Find the Declaration in Account 1.
      - Then read Account 2’s concession.
    why: One cites the preamble; the other says he “inspired the delegates.”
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
    hint: Scan both pages for each.
    why: Account 1 stays with America, Account 2 looks abroad, and both name freedom from fear.
  - id: e2
    passage: g9-two-charters
    type: pairing
    ask: Match each contributor with a contribution.
    pairs:
      Humphrey: Gathered models for a first draft
      Chang: Resisted reliance on one faith
      Mehta: Secured wording that included women
      Latin American delegates: Urged social and economic rights
    hint: Reread the start of Account 2.
    why: Each shaped a different part of the text, from its sources to its wording.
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
    right: That two members did not vote
    wrong:
      That eight members abstained: Account 2 says this too.
      That no member voted against: Account 2 says this too.
      That forty-eight members were in favor: Account 2 says this too.
    hint: Check each bar against the last paragraph.
    why: Only the chart shows the two that did not vote.
  - id: e5
    passage: g9-two-charters
    figure: declaration-vote
    type: selection
    ask: Which fact in Account 2 limits the chart’s impression of world agreement?
    right: Many peoples had no seat at the vote.
    wrong:
      Several delegates voted under American pressure.: Account 2 reports no pressure.
      The largest nations were among those abstaining.: Account 2 does not name them.
      Many who voted yes never signed the text.: Account 2 says nothing of signing.
    hint: Who is missing from every bar?
    why: The chart counts members, and much of Africa had no seat.
  - id: e6
    passage: g9-two-charters
    type: selection
    ask: What drawback does Account 2 see in a slogan like the Four Freedoms?
    right: Its victims have no clause to cite.
    wrong:
      Its force fades with repetition.: Account 2 does not say that the phrases wore out.
      Its hearers mistake it for action.: Account 2 does not say that listeners thought the work was done.
      Its meaning shrinks in an emergency.: Account 2 does not say that the words were redefined.
    hint: Find what the confined Americans lacked.
    why: The speech gave the confined “no numbered article to hold up in protest.”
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
    hint: Count the writers.
    why: Many revising hands picture “an argument among many nations.”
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
    why: Roosevelt praised freedom from fear yet authorized confinement.
  - id: e9
    passage: g9-two-charters
    type: multi_selection
    ask: Which three statements are interpretations rather than plain facts?
    right:
      - The list’s shortness was its genius.
      - She carried her husband’s vision to the world.
      - A slogan can afford to be vague.
    wrong:
      Eight countries abstained.: The record can confirm it.
      Eleanor Roosevelt chaired the commission.: This is a matter of record.
    hint: Which could informed historians dispute?
    why: Three statements judge meaning or value.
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
    why: It turns freedom from fear into an intimate experience.
  - id: e11
    passage:
      - g9-two-charters
      - g9-mytilene
    type: selection
    ask: Which principle in Account 2 is closest to the rower’s demand about the ringleaders?
    right: The ban on arbitrary arrest
    wrong:
      The inclusion of all human beings: His demand concerns procedure, not who counts.
      The claim of colonies to independence: He does not defend the rebellion.
      The refusal to rest on one religion: He does not discuss religion.
    hint: He says “one by one, by daylight.”
    why: Individual trials, like the ban on arbitrary arrest, bind power to law.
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
    why: Movements quote the one, and Eulalia recites the other.
  - id: e13
    passage: g9-two-charters
    parts:
      - type: selection
        ask: Where does Account 2 locate the Declaration’s power?
        right: In its being the property of no single nation
        wrong:
          In its passing without one opposing vote: The vote is reported, but not given as the reason.
          In the fame of the people who wrote it: Their fame is not stressed.
          In its refusal to rely on force: Having no police is presented as a limit.
      - type: selection
        ask: Which detail best shows that power at work?
        right: Colonized peoples quoted it to their rulers.
        wrong:
          Eight countries declined to take a side.: That shows reluctance.
          It contained thirty separate articles.: That describes its form.
          It was adopted three years after the world war.: A date shows no effect.
    hint: Read the final sentence.
    why: Anyone could invoke it because it was no nation’s property.
  - id: e14
    passage: g9-two-charters
    type: collapsible_selection
    ask: Which statement best combines the two accounts?
    right: Roosevelt supplied memorable ideals, and delegates from many traditions argued them into specific rights that others could claim.
    wrong:
      Roosevelt supplied memorable ideals, and delegates from many traditions softened them until every government could safely agree.: The drafters wanted language that was harder to evade.
      Roosevelt named only familiar political rights, and delegates from many traditions were the first to add a concern with poverty.: He named freedom from want.
      Roosevelt’s ideals were discredited by his own conduct, and delegates from many traditions set them aside in order to begin afresh.: All four freedoms are in the preamble.
    hint: Check the sequence and each party’s role.
    why: The speech inspired; the delegates specified.
