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
    right: To win support for nations at war
    wrong:
      To propose a world organization: The account mentions no such proposal.
      To amend the Bill of Rights: He only echoes it.
      To announce a sale of war bonds: That came later.
    hints:
      - Read the first paragraph.
      - What did he ask of Congress?
    why: He wanted help for those fighting Hitler.
  - id: a2
    passage: g9-two-charters
    type: selection
    ask: On which point do the accounts agree?
    right: Roosevelt’s words influenced the Declaration.
    wrong:
      The Declaration was mainly American.: Account 2 disputes this.
      Roosevelt betrayed his own ideals.: Account 1 does not say so.
      The Declaration’s great weakness was its length.: Neither says so.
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
    right: They require government action.
    wrong:
      They apply to other countries.: All four apply everywhere.
      They limit the power of Congress.: Limits are the familiar kind.
      They had been rejected by voters.: No vote is mentioned.
    hint: Contrast “must not” with “must.”
    why: Ending want and fear demands more than leaving people alone.
  - id: e4
    passage: g9-two-charters
    figure: declaration-vote
    type: selection
    ask: Which information does the chart add to Account 2?
    right: Two members cast no vote of any kind.
    wrong:
      No member voted against the text.: The account says so.
      Eight members chose to abstain.: The account reports this.
      Most of the abstaining members were in Europe.: The chart shows no regions.
    hint: Check each bar against the last paragraph.
    why: Only the chart shows the two that did not vote.
  - id: e5
    passage: g9-two-charters
    figure: declaration-vote
    type: selection
    ask: Which fact in Account 2 limits the chart’s impression of world agreement?
    right: Colonized peoples were not represented.
    wrong:
      The articles numbered thirty.: Length does not affect representation.
      A Canadian prepared the first draft.: That concerns drafting.
      The vote took place in December.: The month changes nothing.
    hint: Who is missing from every bar?
    why: The chart counts members, and much of Africa had no seat.
  - id: e6
    passage: g9-two-charters
    type: selection
    ask: How do the accounts differ about the brevity of the Four Freedoms?
    right: One finds it memorable; the other, easy to evade.
    wrong:
      One finds it careless; the other, poetic.: Account 1 calls it genius.
      One finds it modest; the other, boastful.: Neither discusses modesty.
      One finds it legally binding; the other, outdated.: Neither calls it law.
    hint: Compare “genius” with “slogan.”
    why: The same shortness is a strength in one and a loophole in the other.
  - id: e7
    passage: g9-two-charters
    type: selection
    ask: Which account does this image reinforce, and how?
    text: An imagined poster shows many hands, in different sleeves, crossing out and rewriting lines on one page.
    right: Account 2, by showing authorship as debate
    wrong:
      Account 2, by showing censorship by empires: The hands are also writing.
      Account 1, by showing a speech being memorized: The text is being changed.
      Account 1, by showing ordinary American life: No such scene appears.
    hint: Count the writers.
    why: Many revising hands picture “an argument among many nations.”
  - id: e8
    passage: g9-two-charters
    type: selection
    ask: Why does Account 2 mention Japanese Americans?
    right: To show that a stated ideal did not restrain its author
    wrong:
      To explain why Japan abstained in the final vote of 1948: No such abstention is reported.
      To identify the source of the first draft: Humphrey drafted it.
      To show that the Declaration was ignored: The confinement came earlier.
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
      How many people lacked that freedom: It gives no numbers.
      Which laws would secure that freedom: It shows no laws.
      Why Congress doubted that freedom’s value: No politicians appear.
    hint: Which freedom does an empty sky suggest?
    why: It turns freedom from fear into an intimate experience.
  - id: e11
    passage:
      - g9-two-charters
      - g9-mytilene
    type: selection
    ask: Which principle in Account 2 is closest to the rower’s demand about the ringleaders?
    right: Punishment must not be arbitrary.
    wrong:
      Schooling must be free.: He says nothing of schools.
      Worship must be unrestricted.: Religion is not his subject.
      Colonies must be independent.: He wants to keep the tribute.
    hint: He says “one by one, by daylight.”
    why: Individual trials, like the ban on arbitrary arrest, bind power to law.
  - id: e12
    passage:
      - g9-two-charters
      - g9-andes
    type: selection
    ask: What do the Declaration and the judge’s ruling have in common?
    right: Both go unenforced yet are kept alive by being repeated.
    wrong:
      Both were written by the people they protect.: A visiting judge made the ruling.
      Both were canceled by a higher authority.: Neither is canceled.
      Both brought quick relief to the injured.: The village still waits.
    hint: Compare the two final paragraphs.
    why: Movements quote the one, and Eulalia recites the other.
  - id: e13
    passage: g9-two-charters
    parts:
      - type: selection
        ask: Where does Account 2 locate the Declaration’s power?
        right: In its shared ownership
        wrong:
          In its penalties: It created no court.
          In its famous chairwoman: She appears in Account 1.
          In its simple wording: Its wording is detailed.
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
      ? Roosevelt supplied a detailed legal draft, and delegates from many traditions shortened it into ideals that anyone could memorize.
      : The short list came first.
      ? Delegates from many traditions rejected Roosevelt’s ideals, and they replaced them with rights that a new world court could enforce.
      : No court was created.
      ? Delegates from many traditions supplied the ideals, and Roosevelt later borrowed them to persuade Congress to aid nations at war.
      : His speech came seven years earlier.
    hint: Check the sequence and each party’s role.
    why: The speech inspired; the delegates specified.
